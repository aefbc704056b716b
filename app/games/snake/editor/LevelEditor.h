#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/games/snake/editor/Document.h"
#include "app/kit/widgets/TopBar.h"
#include "core/games/snake/editing/DraftFile.h"

class QMenu;

namespace recre::snake {

/// The page of the Snake level editor. It opens, tests and saves a Document, and keeps a draft so that no work is lost.
class LevelEditor : public EditorPage {
    Q_OBJECT

public:
    /// If `document` is not null, the editor continues with it and with its existing draft.
    LevelEditor(Services& services, const std::shared_ptr<Document>& document);
    ~LevelEditor() override;

    void edit(const std::optional<Setup>& setup) override;
    std::shared_ptr<QObject> work() const override { return m_document; }
    bool can(Command command) const override;
    void run(Command command) override;
    const Game* game() const override;
    void confirmLeaving(const std::function<void()>& leave) override;
    Wording wording() const override { return {tr("&Nouveau niveau"), tr("Tous les nive&aux")}; }
    void goBack() override;

    const Document& document() const { return *m_document; }

private:
    TopBar* createBar();
    QMenu* createNewMenu();
    void open(EditorState work);
    void openFile(const QString& path);
    void replaceWith(const EditorState& work);
    void save();
    void tryOut(SeatType player);
    void follow();
    void keepDraft();

    Services& m_services;
    LevelLibrary m_library;
    std::shared_ptr<Document> m_document;
    QWidget* m_editorPanel;
    std::map<Command, Button*> m_buttons;
    std::vector<Button*> m_trials;
    QTimer m_nextDraft;
    /// Where unsaved work is stored. Set from opening a level until leaving it.
    std::optional<DraftFile> m_draft;
};

} // namespace recre::snake
