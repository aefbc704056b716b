#include "app/shell/PageStack.h"

#include "app/pages/child/ChildHomePage.h"
#include "app/pages/profiles/PlayersPage.h"
#include "app/pages/tournament/TournamentPage.h"
#include "app/pages/treasures/TreasuresPage.h"
#include "app/pages/welcome/WelcomePage.h"
#include "core/play/ReplayDriver.h"

#include <QApplication>

namespace recre {

PageStack::PageStack(Frontends frontends, ExchangeScheduler& exchanges, Services& services)
    : m_frontends(frontends), m_exchanges(exchanges), m_services(services)
{
    // Ticking a face may change which home page is the right one. Queued, as the face is on the page to replace.
    connect(
        &services.profiles, &Profiles::changed, this,
        [this] {
            const bool mustChoose = m_services.profiles.awaitsPlayer() && m_services.profiles.isClass();
            if (isHome() && (current()->isWordless() != m_services.profiles.isChildScreen() || mustChoose))
                showHome();
        },
        Qt::QueuedConnection);
}

void PageStack::showHome()
{
    Profiles& profiles = m_services.profiles;
    profiles.reload();
    if (profiles.awaitsPlayer() && profiles.isClass()) {
        showPlayers();
    } else if (profiles.isChildScreen()) {
        if (!m_childHome)
            m_childHome = adopt(new ChildHomePage(m_frontends, m_services));
        bringToFront(m_childHome);
    } else {
        if (!m_home) {
            m_home = adopt(new HomePage(m_frontends, m_services));
            connect(m_home, &HomePage::codeRequested, this, &PageStack::codeRequested);
        }
        bringToFront(m_home);
    }
}

void PageStack::showWelcome()
{
    showPassing(new WelcomePage(m_services));
}

void PageStack::showAdults(AdultsTab tab)
{
    auto* page = new AdultsPage(m_frontends, m_exchanges, m_services);
    page->open(tab);
    m_adults = page;
    showPassing(page);
    // The other pages are built again later: the adult may erase what they hold, or change what they offer.
    dropGames();
    for (Page* other :
         std::initializer_list<Page*>{std::exchange(m_family, nullptr), std::exchange(m_tournament, nullptr)}) {
        if (other != nullptr)
            discard(other);
    }
}

void PageStack::showPlayers()
{
    if (!m_players)
        m_players = adopt(new PlayersPage(m_services));
    bringToFront(m_players);
}

void PageStack::showFamily(FamilyTab tab)
{
    if (!m_family)
        m_family = adopt(new FamilyPage(m_frontends, m_services));
    m_family->open(tab);
    bringToFront(m_family);
}

void PageStack::showTreasures(ProfileId person)
{
    showPassing(new TreasuresPage(person, m_frontends, m_services));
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
        page = new GamePage(frontendOf(game), m_frontends, GameSession::Mode::Play, m_services);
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
    auto* page = new GamePage(frontendOf(session->model().game()), m_frontends, session->mode(), m_services);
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

void PageStack::showFullScreenButtons(bool areShown)
{
    if (std::exchange(m_showsFullScreenButtons, areShown) == areShown)
        return;
    for (FullScreenButton* button : findChildren<FullScreenButton*>())
        button->setVisible(areShown);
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
    if (page != nullptr && page == m_adults)
        return [tab = m_adults->tab()](PageStack& pages) { pages.showAdults(tab); };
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
    if (m_passing)
        discard(std::exchange(m_passing, nullptr));
    if (m_setup && (page->game() != m_setup->game() || page == m_games[page->game()].play))
        discard(std::exchange(m_setup, nullptr));
    page->enter();
    page->setFocus();
    const Settings& settings = m_services.preferences.settings();
    m_services.voice.say(page->isWordless() && settings.speaksScreens && !settings.muted ? page->spokenSentence()
                                                                                         : QString());
    emit commandsChanged();
}

void PageStack::showPassing(Page* page)
{
    bringToFront(adopt(page));
    m_passing = page;
}

bool PageStack::isHome() const
{
    return current() != nullptr && (current() == m_home || current() == m_childHome);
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
