#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/games/snake/editor/Document.h"
#include "app/kit/widgets/TopBar.h"
#include "core/games/snake/editing/DraftSlot.h"

class QMenu;

namespace recre::snake {

/// The editor's page: opens, tries and saves a document, and sees that no work is lost.
class LevelEditor : public EditorPage {
    Q_OBJECT

public:
    /// With a document, it goes on with that one and with the draft that it left.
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
    /// From opening a level to leaving it.
    std::optional<DraftSlot> m_draft;
};

} // namespace recre::snake
