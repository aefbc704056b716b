#include "app/shell/Pages.h"

#include "app/records/RecordsPage.h"
#include "core/play/ReplayDriver.h"

namespace recre {

Pages::Pages(Frontends frontends, Services& services) : m_frontends(frontends), m_services(services) {}

void Pages::showHome()
{
    if (!m_home) {
        m_home = adopt(new HomePage(m_frontends, m_services));
        emit homeCreated(m_home);
    }
    bringToFront(m_home);
}

void Pages::showRecords()
{
    if (!m_records)
        m_records = adopt(new RecordsPage(m_frontends, m_services));
    bringToFront(m_records);
}

void Pages::showLobby(const Game& game)
{
    QPointer<Page>& lobby = m_games[&game].lobby;
    if (!lobby)
        lobby = adopt(frontendOf(game).createLobby(m_services));
    bringToFront(lobby);
}

void Pages::showEditor(const Game& game, const std::optional<Setup>& setup)
{
    QPointer<EditorPage>& editor = m_games[&game].editor;
    if (!editor)
        editor = adopt(frontendOf(game).createEditor(m_services));
    bringToFront(editor);
    editor->edit(setup);
}

void Pages::showGame(std::unique_ptr<GameModel> model)
{
    QPointer<GamePage>& page = m_games[&model->game()].play;
    const bool isNew = !page;
    if (isNew)
        page = new GamePage(frontendOf(model->game()), Session::Mode::Play, m_services);
    page->begin(std::move(model));
    bringToFront(isNew ? adopt(page.data()) : page.data());
}

bool Pages::returnToGame(const Game& game, const QString& slot, QDate challengeDay)
{
    GamePage* page = m_games[&game].play;
    if (page == nullptr)
        return false;
    const GameModel& model = page->session().model();
    const bool isInProgress = page->session().isStored() && !model.isOver() && model.moveCount() > 0;
    if (!isInProgress || slotOf(model.setup()) != slot || model.setup().challengeDay != challengeDay)
        return false;
    bringToFront(page);
    return true;
}

void Pages::showGuest(std::unique_ptr<GameModel> model, Session::Mode mode)
{
    auto* page = new GamePage(frontendOf(model->game()), mode, m_services);
    page->begin(std::move(model));
    Page* host = m_guest ? m_host.data() : current();
    bringToFront(adopt(page));
    m_guest = page;
    m_host = host;
    if (auto* replay = qobject_cast<ReplayDriver*>(&page->session().driver()))
        replay->setPlaying(true);
}

void Pages::leave(const std::function<void()>& then)
{
    // Behind a trial stands an editor, which may hold unsaved work.
    Page* page = m_guest && m_host ? m_host.data() : current();
    if (page != nullptr)
        page->confirmLeaving(then);
    else
        then();
}

void Pages::dropGames()
{
    for (auto& [game, pages] : m_games) {
        if (pages.play && pages.play != current()) {
            discard(pages.play);
            pages.play.clear();
        }
    }
}

const Frontend& Pages::frontendOf(const Game& game) const
{
    return **std::ranges::find(m_frontends, &game, [](const Frontend* frontend) { return &frontend->game(); });
}

void Pages::bringToFront(Page* page)
{
    // A hidden page must not decide how small the window can be.
    if (current() != nullptr)
        current()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCurrentWidget(page);
    if (m_guest)
        discard(std::exchange(m_guest, nullptr));
    page->enter();
    page->setFocus();
    emit commandsChanged();
}

void Pages::goBack()
{
    if (m_guest && m_host)
        bringToFront(m_host);
    else
        m_services.navigator.goHome();
}

void Pages::discard(Page* page)
{
    removeWidget(page);
    page->deleteLater();
}

} // namespace recre
