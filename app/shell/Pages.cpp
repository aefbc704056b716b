#include "app/shell/Pages.h"

#include "app/pages/profiles/PlayersPage.h"
#include "app/pages/tournament/TournamentPage.h"
#include "core/play/ReplayDriver.h"

#include <QApplication>

namespace recre {

Pages::Pages(Frontends frontends, Services& services) : m_frontends(frontends), m_services(services) {}

void Pages::showHome()
{
    if (!m_home) {
        m_home = adopt(new HomePage(m_frontends, m_services));
        connect(m_home, &HomePage::codeRequested, this, &Pages::codeRequested);
        connect(m_home, &HomePage::settingsRequested, this, &Pages::settingsRequested);
    }
    bringToFront(m_home);
}

void Pages::showPlayers()
{
    if (!m_players)
        m_players = adopt(new PlayersPage(m_services.profiles));
    bringToFront(m_players);
}

void Pages::showFamily(FamilyTab tab)
{
    if (!m_family)
        m_family = adopt(new FamilyPage(m_frontends, m_services));
    m_family->open(tab);
    bringToFront(m_family);
}

void Pages::showTournament()
{
    if (!m_tournament)
        m_tournament = adopt(new TournamentPage(m_frontends, m_services));
    bringToFront(m_tournament);
}

void Pages::showSetUp(const Game& game, const SetUpRequest& request)
{
    SetupPage& page = setupPageOf(game);
    Seating seating = m_beforeSetup && m_beforeSetup == current() ? m_games[&game].play->presenter().session().seating()
                                                                  : page.seating();
    if (request.change)
        seating.setup = request.change(seating.setup);
    page.start(seating);
    bringToFront(&page);
    if (request.opensOptions)
        page.run(Command::Options);
}

void Pages::showEditor(const Game& game, const std::optional<Setup>& setup)
{
    QPointer<EditorPage>& editor = m_games[&game].editor;
    if (!editor)
        editor = adopt(frontendOf(game).createEditor(m_services, nullptr));
    bringToFront(editor);
    editor->edit(setup);
}

void Pages::showSession(const std::shared_ptr<GameSession>& session)
{
    if (session->mode() != GameSession::Mode::Play) {
        showGuest(session);
        return;
    }
    const Game& game = session->model().game();
    QPointer<GamePage>& page = m_games[&game].play;
    const bool isNew = !page;
    if (isNew)
        page = new GamePage(frontendOf(game), GameSession::Mode::Play, m_services);
    page->begin(session);
    bringToFront(isNew ? adopt(page.data()) : page.data());
}

SetupPage& Pages::setupPageOf(const Game& game)
{
    if (m_setup && m_setup->game() == &game)
        return *m_setup;
    if (m_setup)
        discard(m_setup);
    m_beforeSetup = current() == m_games[&game].play ? current() : nullptr;
    m_setup = adopt(new SetupPage(frontendOf(game), m_services));
    return *m_setup;
}

void Pages::showGuest(const std::shared_ptr<GameSession>& session)
{
    auto* page = new GamePage(frontendOf(session->model().game()), session->mode(), m_services);
    page->begin(session);
    Page* host = m_guest ? m_host.data() : current();
    bringToFront(adopt(page));
    m_guest = page;
    m_host = host;
    // The solution of a grid that the viewer may yet want to play waits behind its warning.
    if (auto* replay = qobject_cast<ReplayDriver*>(&page->presenter().driver()))
        replay->setPlaying(session->model().cursor() == 0 && !(session->wouldRevealDeal() && session->hasSingleDeal()));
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
        if (pages.play && pages.play != current())
            discard(std::exchange(pages.play, nullptr));
    }
}

void Pages::closeGames()
{
    if (current()->game() != nullptr)
        m_services.navigator.goHome();
    dropGames();
}

void Pages::refresh()
{
    if (m_setup && current() == m_setup)
        m_setup->start(m_setup->seating());
    else if (current()->game() == nullptr)
        current()->enter();
}

Pages::Bookmark Pages::bookmark() const
{
    if (!m_guest)
        return bookmarkOf(current());
    return [showHost = bookmarkOf(m_host), session = m_guest->presenter().sharedSession()](Pages& pages) {
        showHost(pages);
        pages.showSession(session);
    };
}

const Frontend& Pages::frontendOf(const Game& game) const
{
    return recre::frontendOf(game, m_frontends);
}

bool Pages::eventFilter(QObject* watched, QEvent* event)
{
    // When a double click changes the page, its second half must not play on whatever is now under the pointer.
    const bool isSecondHalf = event->type() == QEvent::MouseButtonDblClick;
    if (!watched->isWidgetType() || (!isSecondHalf && event->type() != QEvent::MouseButtonPress))
        return false;
    qApp->removeEventFilter(this);
    return isSecondHalf;
}

Pages::Bookmark Pages::bookmarkOf(Page* page) const
{
    const Game* game = page != nullptr ? page->game() : nullptr;
    if (page != nullptr && page == m_players)
        return &Pages::showPlayers;
    if (page != nullptr && page == m_family)
        return [tab = m_family->tab()](Pages& pages) { pages.showFamily(tab); };
    if (game == nullptr)
        return page != nullptr && page == m_tournament ? &Pages::showTournament : &Pages::showHome;
    if (const auto* played = qobject_cast<GamePage*>(page))
        return [session = played->presenter().sharedSession()](Pages& pages) { pages.showSession(session); };
    if (const auto* editor = dynamic_cast<EditorPage*>(page)) {
        return [game, work = editor->work()](Pages& pages) {
            EditorPage* next = pages.frontendOf(*game).createEditor(pages.m_services, work);
            pages.bringToFront(pages.m_games[game].editor = pages.adopt(next));
        };
    }
    return [game, seating = dynamic_cast<SetupPage&>(*page).seating()](Pages& pages) {
        pages.setupPageOf(*game).start(seating);
        pages.bringToFront(&pages.setupPageOf(*game));
    };
}

void Pages::bringToFront(Page* page)
{
    qApp->installEventFilter(this);
    // A hidden page must not decide how small the window can be.
    if (current() != nullptr)
        current()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCurrentWidget(page);
    if (m_guest)
        discard(std::exchange(m_guest, nullptr));
    if (m_setup && (page->game() != m_setup->game() || page == m_games[page->game()].play))
        discard(std::exchange(m_setup, nullptr));
    page->enter();
    page->setFocus();
    emit commandsChanged();
}

void Pages::goBack()
{
    if (m_guest && m_host)
        bringToFront(m_host);
    else if (current() == m_setup && m_beforeSetup)
        bringToFront(m_beforeSetup);
    else
        m_services.navigator.goHome();
}

void Pages::discard(Page* page)
{
    removeWidget(page);
    page->deleteLater();
}

} // namespace recre
