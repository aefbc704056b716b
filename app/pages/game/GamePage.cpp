#include "app/pages/game/GamePage.h"

#include "app/games/board/BoardView.h"
#include "app/kit/services/DailyWork.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Dialog.h"
#include "app/pages/game/EndPanel.h"
#include "app/pages/game/GameArea.h"
#include "app/pages/game/GameBar.h"
#include "app/pages/game/InputRouter.h"
#include "app/pages/game/ReplayBar.h"
#include "app/pages/game/WaitingBar.h"
#include "core/games/SavedGame.h"
#include "core/play/UserError.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>

namespace recre {

GamePage::GamePage(const Frontend& frontend, Frontends all, GameSession::Mode mode, Services& services)
    : m_frontend(frontend), m_hue(frontend.description().hue), m_mode(mode), m_services(services),
      m_bar(new GameBar(frontend, mode, *this, services)),
      m_replayBar(mode == GameSession::Mode::Replay ? new ReplayBar : nullptr),
      m_gameArea(new GameArea(m_hue, all, *this, services, m_replayBar))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.8, 1.4, 0.6});
    setSpacing(column, 0.8);
    column->addWidget(m_bar);
    column->addWidget(m_gameArea, 1);

    m_gameArea->view().setAccessibleName(tr("Plateau de %1").arg(frontend.game().title()));
    setFocusProxy(&m_gameArea->view());
    connect(&services.preferences, &Preferences::changed, this, &GamePage::applySettings);
    connect(&m_bar->waitingBar(), &WaitingBar::chosen, this,
            [this](ProfileId person) { seat(m_services.profiles.attendance().withFirst({person})); });
    connect(&m_gameArea->endPanel(), &EndPanel::nextTurnRequested, this,
            [this] { seat(m_services.profiles.attendance().afterTurnOf(m_presenter->session().participants())); });
}

GamePage::~GamePage()
{
    // While the widgets that it talks to are still whole.
    if (m_presenter != nullptr) {
        m_presenter->disconnect(this);
        m_presenter->setActive(false);
        m_gameArea->view().setGameScene(nullptr);
    }
}

void GamePage::begin(std::shared_ptr<GameSession> session)
{
    noteWhoPlays(*session);
    if (m_presenter != nullptr && m_presenter->sharedSession() == session) {
        refresh();
        return;
    }
    auto* presenter = new GamePresenter(m_frontend, std::move(session), m_services, this);
    if (GamePresenter* previous = std::exchange(m_presenter, presenter)) {
        previous->disconnect(this);
        previous->setActive(false);
        // One of its own buttons or keys may have led here.
        previous->deleteLater();
    }

    connect(presenter, &GamePresenter::changed, this, &GamePage::refresh);
    connect(presenter, &GamePresenter::seatChosen, this, [this](int seat, std::optional<ProfileId> profile) {
        if (!refusesForWork(std::nullopt, profile))
            begin(m_services.sessions.reseat(m_presenter->sharedSession(), seat, profile));
    });
    connect(presenter, &GamePresenter::boostChosen, this, [this](int seat, bool isBoosted) {
        GameSession& current = m_presenter->session();
        const Setup setup = m_frontend.game().withBoost(current.model().setup(), seat, isBoosted);
        if (!refusesForWork(std::nullopt))
            begin(m_services.sessions.rearrange(current, {setup, current.participants()}));
    });
    connect(presenter, &GamePresenter::participantsChanged, this, &GamePage::applySettings);
    connect(&presenter->texts(), &GameTexts::happened, this, announce);
    connect(&presenter->texts(), &GameTexts::tipChanged, this, &GamePage::refresh);
    connect(&presenter->model(), &GameModel::finished, presenter, [this] {
        m_endGuard.setRemainingTime(std::chrono::milliseconds(700));
        if (!isWordless())
            DailyWork::tellProgress(m_services, m_presenter->session());
        if (isWordless() && m_services.preferences.settings().speaksScreens && !m_services.preferences.settings().muted)
            m_services.voice.say(spokenSentence());
    });
    m_told.clear();
    if (auto* replay = qobject_cast<ReplayDriver*>(&presenter->driver()))
        m_replayBar->attach(*replay, presenter->model());
    applySettings();
    if (m_isOnScreen)
        activate();
}

bool GamePage::can(Command command) const
{
    const GameModel& model = m_presenter->model();
    const bool allowsHelp = m_presenter->session().allowsHelp();
    const bool isAtHome = m_mode == GameSession::Mode::Play;
    // A small child reaches no other page, and can restart only a puzzle.
    const bool isForChild = command == Command::Hint || command == Command::Pause ||
                            (command == Command::NewGame && model.isOver()) ||
                            (command == Command::Restart && m_frontend.game().traits().maxSeats == 1);
    if (isWordless() && !isForChild)
        return false;
    switch (command) {
    case Command::NewGame:
        return allowsHelp;
    case Command::Restart:
        return allowsHelp && model.moveCount() > 0;
    case Command::TakeBack:
        return m_presenter->session().abandoned().has_value();
    case Command::SwapSeats:
        return allowsHelp && model.setup().seatCount() > 1;
    case Command::SetUp:
    case Command::Options:
        return isAtHome;
    case Command::Edit:
        return isAtHome && m_frontend.description().hasEditor;
    case Command::Save:
        return m_mode != GameSession::Mode::TournamentGame;
    case Command::Replay:
        // In a tournament, the next player gets the same puzzle.
        return (isAtHome || (m_mode == GameSession::Mode::TournamentGame && model.setup().seatCount() > 1)) &&
               model.isOver() && model.cursor() > 0;
    case Command::CopyCode:
        return m_gameArea->code().has_value();
    case Command::Undo:
        // A win against somebody else cannot be taken back.
        return allowsHelp && !(model.isOver() && model.setup().personCount() > 1) &&
               (model.canUndo() || undoTakesBack());
    case Command::Redo:
        return allowsHelp && model.offersUndo() && model.canRedo();
    case Command::Hint:
        return allowsHelp && m_presenter->canHint();
    case Command::Solve:
        return allowsHelp && m_presenter->texts().offersSolution() && !model.isOver();
    case Command::Pause: {
        const auto* ticks = qobject_cast<TickDriver*>(&m_presenter->driver());
        return ticks != nullptr && ticks->state() != TickDriver::State::Ready && !model.isOver();
    }
    }
    return false;
}

void GamePage::run(Command command)
{
    if (!can(command))
        return;
    GameModel& model = m_presenter->model();
    GameSession& session = m_presenter->session();
    const bool playsAgain = command == Command::NewGame || command == Command::Restart;
    if ((playsAgain && refusesForWork(model.setup())) ||
        (command == Command::SwapSeats && refusesForWork(std::nullopt)))
        return;
    switch (command) {
    case Command::NewGame:
        announce(tr("Nouvelle partie"));
        return begin(m_services.sessions.rematch(session));
    case Command::Restart:
        announce(tr("La partie recommence."));
        return begin(m_services.sessions.restart(session));
    case Command::TakeBack:
        return m_services.navigator.resume(session.abandoned().value());
    case Command::SwapSeats:
        return begin(m_services.sessions.swapSeats(session));
    case Command::SetUp:
    case Command::Options:
        return m_services.navigator.setUp(model.game(), {.opensOptions = command == Command::Options});
    case Command::Edit:
        return m_services.navigator.edit(model.game(), model.setup());
    case Command::Save:
        return askWhereToSave();
    case Command::Replay:
        return m_services.navigator.replay({session.record(), session.participants()});
    case Command::CopyCode:
        return QGuiApplication::clipboard()->setText(m_gameArea->code().value_or(QString()));
    case Command::Undo:
        if (undoTakesBack())
            return run(Command::TakeBack);
        announce(tr("Coup annulé."));
        return model.undo();
    case Command::Redo:
        announce(tr("Coup rétabli."));
        return model.redo();
    case Command::Hint:
        // Asked for again, it is said again.
        m_told.removeAll(m_presenter->texts().tip().text);
        return m_presenter->hint();
    case Command::Solve:
        return m_presenter->toggleSolution();
    case Command::Pause:
        m_gameArea->view().setFocus();
        m_presenter->scene().act({.action = Intent::Action::Pause});
    }
}

bool GamePage::act(const Intent& intent)
{
    // Thumbs are still busy when a game ends.
    if (intent.pad && !m_endGuard.hasExpired())
        return true;
    if (intent.presses(Intent::Action::Pause))
        m_gameArea->view().setFocus();
    if (InputRouter* controls = m_presenter->controls()) {
        if (controls->welcome(intent) || (isOnBoard() && controls->pass(intent)))
            return true;
    } else if ((isOnBoard() || !intent.pad) && m_replayBar->act(intent)) {
        return true;
    }
    // A direction that was held in play does not lead off the board.
    return actOffBoard(intent) || (intent.pad && intent.phase == Intent::Phase::Repeat && isOnBoard());
}

bool GamePage::isWordless() const
{
    return m_presenter->isWordless();
}

QString GamePage::spokenSentence() const
{
    return m_presenter->model().isOver() ? m_presenter->texts().ending().title : m_frontend.description().tagline;
}

void GamePage::resizeEvent(QResizeEvent* /*event*/)
{
    m_bar->refresh(*m_presenter);
}

void GamePage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), backdropOf(m_hue, painter));
}

void GamePage::showEvent(QShowEvent* /*event*/)
{
    m_isOnScreen = true;
    if (m_presenter->model().moveCount() == 0)
        announce(m_presenter->texts().gameInfo().goal);
    activate();
}

void GamePage::hideEvent(QHideEvent* /*event*/)
{
    m_isOnScreen = false;
    m_told.clear();
    m_presenter->setActive(false);
}

void GamePage::keyPressEvent(QKeyEvent* event)
{
    const auto intent = Intent::of(*event, m_services.preferences.settings().keys);
    event->setAccepted(intent && act(*intent));
}

void GamePage::keyReleaseEvent(QKeyEvent* event)
{
    keyPressEvent(event);
}

bool GamePage::actOffBoard(const Intent& intent)
{
    using enum Intent::Action;
    const bool isOver = m_presenter->session().summary().has_value();
    for (const auto& [action, command] :
         {std::pair{Undo, Command::Undo}, {Hint, Command::Hint}, {SetUp, Command::SetUp}}) {
        if (intent.presses(action)) {
            run(command);
            return true;
        }
    }
    const bool wantsMainButton =
        intent.pad ? intent.presses(Pause) || (intent.presses(Confirm) && isOnBoard()) : intent.presses(Confirm);
    if (isOver && wantsMainButton)
        m_gameArea->endPanel().pressMainButton();
    else if (!isOver && !isOnBoard() && intent.presses(Back))
        m_gameArea->view().setFocus(Qt::TabFocusReason);
    else
        return false;
    return true;
}

bool GamePage::refusesForWork(const std::optional<Setup>& setup, std::optional<ProfileId> newcomer)
{
    std::vector<ProfileId> people = m_presenter->session().participants().profiles();
    if (newcomer)
        people.push_back(*newcomer);
    const QString refusal = DailyWork::refusal(m_services, people, setup);
    if (!refusal.isEmpty())
        m_services.navigator.say(refusal, Tone::Warning);
    return !refusal.isEmpty();
}

void GamePage::noteWhoPlays(const GameSession& session)
{
    // Whoever has a seat is here, however they got it.
    const Attendance before = m_services.profiles.attendance();
    const Attendance now = before.withFirst(session.participants().profiles()).withFirst({session.profile()});
    if (m_mode == GameSession::Mode::Play && now.people().size() > before.people().size())
        m_services.profiles.setAttendance(now);
}

void GamePage::seat(const Attendance& attendance)
{
    const Setup setup = m_presenter->model().setup();
    const bool hasSpareSeat = setup.personCount() < m_frontend.game().traits().maxSeats;
    m_services.profiles.setAttendance(attendance);
    if (setup.challengeDay.isValid())
        m_services.navigator.openChallenge();
    else if (hasSpareSeat)
        m_services.navigator.playDeal(
            setup); // Such a game came from a code or a file, which the next player wants too.
    else
        m_services.navigator.openForFirst(m_frontend.game());
}

bool GamePage::isOnBoard() const
{
    const QWidget* focused = window()->focusWidget();
    return focused == &m_gameArea->view() || (focused != nullptr && focused == m_gameArea->view().focusProxy());
}

void GamePage::activate()
{
    m_presenter->driver().setRefreshRate(screen()->refreshRate());
    m_presenter->setActive(true);
    m_gameArea->view().setFocus();
    tellNews();
}

void GamePage::refresh()
{
    m_gameArea->refresh();
    m_bar->refresh(*m_presenter);
    tellNews();
    emit commandsChanged();
}

void GamePage::tellNews()
{
    if (!m_isOnScreen)
        return;
    for (const QString& fact : m_gameArea->facts()) {
        if (!m_told.contains(fact))
            announce(fact);
        m_told << fact;
    }
    m_told = m_gameArea->facts();
}

void GamePage::applySettings()
{
    m_gameArea->brief(*m_presenter);
    refresh();
}

bool GamePage::undoTakesBack() const
{
    return m_presenter->session().offersPreviousGame() && !m_presenter->session().hasBegun();
}

void GamePage::askWhereToSave()
{
    const QString name = m_frontend.game().id() + '-' + QDate::currentDate().toString(Qt::ISODate) + ".recre";
    const FileRequest request{FileRequest::Kind::Save, tr("Enregistrer la partie"), tr("Parties de Récré (*.recre)"),
                              name};
    Record record = m_presenter->session().record();
    if (m_mode == GameSession::Mode::Replay)
        record.cursor = static_cast<int>(record.moves.size());
    askForFile(request, this, [this, record](const QString& path) {
        try {
            SavedGame::save(record, path);
            m_services.navigator.say(tr("La partie est enregistrée dans « %1 ».").arg(QFileInfo(path).fileName()),
                                     Tone::News);
        } catch (const UserError& error) {
            m_services.navigator.say(error.saving(path).sentence(), Tone::Failure);
        }
    });
}

} // namespace recre
