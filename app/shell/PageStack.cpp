#include "app/shell/PageStack.h"

#include "app/pages/profiles/PlayersPage.h"
#include "app/pages/tournament/TournamentPage.h"
#include "core/play/ReplayDriver.h"

#include <QApplication>

namespace recre {

PageStack::PageStack(Frontends frontends, Services& services) : m_frontends(frontends), m_services(services) {}

void PageStack::showHome()
{
    if (!m_home) {
        m_home = adopt(new HomePage(m_frontends, m_services));
        connect(m_home, &HomePage::codeRequested, this, &PageStack::codeRequested);
        connect(m_home, &HomePage::settingsRequested, this, &PageStack::settingsRequested);
    }
    bringToFront(m_home);
}

void PageStack::showPlayers()
{
    if (!m_players)
        m_players = adopt(new PlayersPage(m_services.profiles));
    bringToFront(m_players);
}

void PageStack::showFamily(FamilyTab tab)
{
    if (!m_family)
        m_family = adopt(new FamilyPage(m_frontends, m_services));
    m_family->open(tab);
    bringToFront(m_family);
}

void PageStack::showTournament()
{
    if (!m_tournament)
        m_tournament = adopt(new TournamentPage(m_frontends, m_services));
    bringToFront(m_tournament);
}

void PageStack::showSetUp(const Game& game, const SetUpRequest& request)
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

void PageStack::showEditor(const Game& game, const std::optional<Setup>& setup)
{
    QPointer<EditorPage>& editor = m_games[&game].editor;
    if (!editor)
        editor = adopt(frontendOf(game).createEditor(m_services, nullptr));
    bringToFront(editor);
    editor->edit(setup);
}

void PageStack::showSession(const std::shared_ptr<GameSession>& session)
{
    if (session->mode() != GameSession::Mode::Play) {
        showTemporary(session);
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

SetupPage& PageStack::setupPageOf(const Game& game)
{
    if (m_setup && m_setup->game() == &game)
        return *m_setup;
    if (m_setup)
        discard(m_setup);
    m_beforeSetup = current() == m_games[&game].play ? current() : nullptr;
    m_setup = adopt(new SetupPage(frontendOf(game), m_services));
    return *m_setup;
}

void PageStack::showTemporary(const std::shared_ptr<GameSession>& session)
{
    auto* page = new GamePage(frontendOf(session->model().game()), session->mode(), m_services);
    page->begin(session);
    Page* host = m_temporary ? m_beforeTemporary.data() : current();
    bringToFront(adopt(page));
    m_temporary = page;
    m_beforeTemporary = host;
    // The solution of a grid that the viewer may yet want to play waits behind its warning.
    if (auto* replay = qobject_cast<ReplayDriver*>(&page->presenter().driver()))
        replay->setPlaying(session->model().cursor() == 0 && !(session->wouldRevealDeal() && session->hasSingleDeal()));
}

void PageStack::leave(const std::function<void()>& then)
{
    // Behind a trial stands an editor, which may hold unsaved work.
    Page* page = m_temporary && m_beforeTemporary ? m_beforeTemporary.data() : current();
    if (page != nullptr)
        page->confirmLeaving(then);
    else
        then();
}

void PageStack::dropGames()
{
    for (auto& [game, pages] : m_games) {
        if (pages.play && pages.play != current())
            discard(std::exchange(pages.play, nullptr));
    }
}

void PageStack::closeGames()
{
    if (current()->game() != nullptr)
        m_services.navigator.goHome();
    dropGames();
}

void PageStack::refresh()
{
    if (m_setup && current() == m_setup)
        m_setup->start(m_setup->seating());
    else if (current()->game() == nullptr)
        current()->enter();
}

PageStack::Bookmark PageStack::bookmark() const
{
    if (!m_temporary)
        return bookmarkOf(current());
    return [showHost = bookmarkOf(m_beforeTemporary),
            session = m_temporary->presenter().sharedSession()](PageStack& pages) {
        showHost(pages);
        pages.showSession(session);
    };
}

const Frontend& PageStack::frontendOf(const Game& game) const
{
    return recre::frontendOf(game, m_frontends);
}

bool PageStack::eventFilter(QObject* watched, QEvent* event)
{
    // When a double click changes the page, its second half must not play on whatever is now under the pointer.
    const bool isSecondHalf = event->type() == QEvent::MouseButtonDblClick;
    if (!watched->isWidgetType() || (!isSecondHalf && event->type() != QEvent::MouseButtonPress))
        return false;
    qApp->removeEventFilter(this);
    return isSecondHalf;
}

PageStack::Bookmark PageStack::bookmarkOf(Page* page) const
{
    const Game* game = page != nullptr ? page->game() : nullptr;
    if (page != nullptr && page == m_players)
        return &PageStack::showPlayers;
    if (page != nullptr && page == m_family)
        return [tab = m_family->tab()](PageStack& pages) { pages.showFamily(tab); };
    if (game == nullptr)
        return page != nullptr && page == m_tournament ? &PageStack::showTournament : &PageStack::showHome;
    if (const auto* played = qobject_cast<GamePage*>(page))
        return [session = played->presenter().sharedSession()](PageStack& pages) { pages.showSession(session); };
    if (const auto* editor = dynamic_cast<EditorPage*>(page)) {
        return [game, work = editor->work()](PageStack& pages) {
            EditorPage* next = pages.frontendOf(*game).createEditor(pages.m_services, work);
            pages.bringToFront(pages.m_games[game].editor = pages.adopt(next));
        };
    }
    return [game, seating = dynamic_cast<SetupPage&>(*page).seating()](PageStack& pages) {
        pages.setupPageOf(*game).start(seating);
        pages.bringToFront(&pages.setupPageOf(*game));
    };
}

void PageStack::bringToFront(Page* page)
{
    qApp->installEventFilter(this);
    // A hidden page must not decide how small the window can be.
    if (current() != nullptr)
        current()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCurrentWidget(page);
    if (m_temporary)
        discard(std::exchange(m_temporary, nullptr));
    if (m_setup && (page->game() != m_setup->game() || page == m_games[page->game()].play))
        discard(std::exchange(m_setup, nullptr));
    page->enter();
    page->setFocus();
    emit commandsChanged();
}

void PageStack::goBack()
{
    if (m_temporary && m_beforeTemporary)
        bringToFront(m_beforeTemporary);
    else if (current() == m_setup && m_beforeSetup)
        bringToFront(m_beforeSetup);
    else
        m_services.navigator.goHome();
}

void PageStack::discard(Page* page)
{
    removeWidget(page);
    page->deleteLater();
}

} // namespace recre
