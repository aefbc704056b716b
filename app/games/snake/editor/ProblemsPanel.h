#pragma once

#include "app/kit/widgets/Panel.h"
#include "core/games/snake/level/LevelChecks.h"

namespace recre {
class Label;
}

namespace recre::snake {

/// The editor's panel that says that the level is ready, or what is wrong with it.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setProblems(const std::vector<Problem>& problems);

signals:
    void cellRequested(recre::Cell cell);

private:
    Label* m_title;
    Label* m_text;
    QWidget* m_goToButton;
    std::vector<Cell> m_cells;
    std::size_t m_shownCount = 0;
};

} // namespace recre::snake
