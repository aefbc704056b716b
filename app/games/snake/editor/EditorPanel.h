#pragma once

#include "app/games/snake/editor/EditorView.h"
#include "app/games/snake/editor/ProblemsPanel.h"
#include "app/games/snake/editor/Toolbox.h"

namespace recre::snake {

/// The body of LevelEditor: the grid, the tools, the settings and the list of problems.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditorPanel(Document& document, QWidget* parent = nullptr);

private:
    QWidget* createBoard(QHBoxLayout* shapeRow);
    QWidget* createSide();
    void askForSettings();
    void showLevel();
    void showCursor(Cell cell);
    QString contentsOf(Cell cell) const;

    Document& m_document;
    EditorView* m_view;
    Toolbox* m_toolbox = nullptr;
    ProblemsPanel* m_problems;
    Label* m_name;
    Label* m_summary;
    Label* m_place;
};

} // namespace recre::snake
