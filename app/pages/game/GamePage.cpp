#include "app/pages/game/GamePage.h"

#include "app/games/board/BoardView.h"
#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Dialog.h"
#include "app/pages/game/EndPanel.h"
#include "app/pages/game/GameBar.h"
#include "app/pages/game/ReplayBar.h"
#include "app/pages/game/SidePanel.h"
#include "core/games/SavedGame.h"
#include "core/play/Refusal.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>

namespace recre {

GamePage::GamePage(const Frontend& frontend, Sitting::Mode mode, Services& services)
    : m_frontend(frontend), m_hue(frontend.description().hue), m_mode(mode), m_services(services),
      m_bar(new GameBar(frontend, mode, *this, services)), m_view(new BoardView),
      m_side(new SidePanel(m_hue, *this, services))
{
    auto* board = new Panel;
    setMargins(board->column(), QMarginsF() + 0.7);
    board->column()->addWidget(m_view, 1);
    if (mode == Sitting::Mode::Replay)
        m_replayBar = board->add<ReplayBar>();

    auto* grid = new QGridLayout(this);
    setMargins(grid, {1.4, 1, 1.4, 1.4});
    setSpacing(grid, 1);
    grid->addWidget(m_bar, 0, 0, 1, 2);
    grid->addWidget(board, 1, 0);
    grid->addWidget(m_side, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    m_view->setAccessibleName(tr("Plateau de %1").arg(frontend.game().title()));
    setFocusProxy(m_view);
    connect(m_side->endPanel(), &EndPanel::againRequested, this, [this] { run(Command::NewGame); });
    connect(&services.preferences, &Preferences::changed, this, &GamePage::applySettings);
}

GamePage::~GamePage()
{
    // While the widgets that it talks to are still whole.
    if (m_session != nullptr) {
        m_session->disconnect(this);
        m_session->setActive(false);
        m_view->setGameScene(nullptr);
    }
}

void GamePage::begin(std::shared_ptr<Sitting> sitting)
{
    if (m_session != nullptr && m_session->sharedSitting() == sitting) {
        refresh();
        return;
    }
    auto* session = new Session(m_frontend, std::move(sitting), m_services, this);
    if (Session* previous = std::exchange(m_session, session)) {
        previous->disconnect(this);
        previous->setActive(false);
        // One of its own buttons or keys may have led here.
        previous->deleteLater();
    }

    connect(session, &Session::changed, this, &GamePage::refresh);
    connect(session, &Session::seatChosen, this, [this](int seat, std::optional<ProfileId> profile) {
        begin(m_services.sittings.reseat(m_session->sharedSitting(), seat, profile));
    });
    connect(session, &Session::sittersChanged, this, &GamePage::applySettings);
    connect(&session->commentary(), &Commentary::tipChanged, this, [this] {
        m_side->showTip(m_session->commentary().tip());
        announce();
    });
    m_view->setGameScene(&session->scene());
    if (auto* replay = qobject_cast<ReplayDriver*>(&session->driver()))
        m_replayBar->attach(*replay, session->model());
    applySettings();
    if (m_isOnScreen)
        activate();
}

bool GamePage::can(Command command) const
{
    const GameModel& model = m_session->model();
    const bool isPlayed = m_mode != Sitting::Mode::Replay;
    const bool isAtHome = m_mode == Sitting::Mode::Play;
    switch (command) {
    case Command::NewGame:
        return isPlayed;
    case Command::Restart:
        return isPlayed && model.moveCount() > 0;
    case Command::TakeBack:
        return m_session->sitting().abandoned().has_value();
    case Command::SwapSeats:
        return isPlayed && model.setup().seatCount() > 1;
    case Command::Options:
        return isAtHome;
    case Command::Levels:
        return isAtHome && !m_frontend.description().lobbyName.isEmpty();
    case Command::Edit:
        return isAtHome && m_frontend.description().hasEditor;
    case Command::Save:
        return true;
    case Command::Replay:
        return isAtHome && model.isOver() && model.cursor() > 0;
    case Command::CopyCode:
        return m_side->code().has_value();
    case Command::Undo:
        return isPlayed && (model.canUndo() || undoTakesBack());
    case Command::Redo:
        return isPlayed && model.offersUndo() && model.canRedo();
    case Command::Hint:
        return m_session->canHint();
    case Command::Solve:
        return isPlayed && m_session->commentary().offersSolution() && !model.isOver();
    }
    return false;
}

void GamePage::run(Command command)
{
    if (!can(command))
        return;
    GameModel& model = m_session->model();
    Sitting& sitting = m_session->sitting();
    switch (command) {
    case Command::NewGame:
        return begin(m_services.sittings.rematch(sitting));
    case Command::Restart:
        return begin(m_services.sittings.restart(sitting));
    case Command::TakeBack:
        return m_services.navigator.resume(sitting.abandoned().value());
    case Command::SwapSeats:
        return begin(m_services.sittings.swapSeats(sitting));
    case Command::Options:
        return askForOptions();
    case Command::Levels:
        return m_services.navigator.showLobby(model.game());
    case Command::Edit:
        return m_services.navigator.edit(model.game(), model.setup());
    case Command::Save:
        return askWhereToSave();
    case Command::Replay:
        return m_services.navigator.replay({sitting.record(), sitting.roster()});
    case Command::CopyCode:
        return QGuiApplication::clipboard()->setText(m_side->code().value_or(QString()));
    case Command::Undo:
        return undoTakesBack() ? run(Command::TakeBack) : model.undo();
    case Command::Redo:
        return model.redo();
    case Command::Hint:
        return m_session->hint();
    case Command::Solve:
        return m_session->toggleSolution();
    }
}

void GamePage::paintEvent(QPaintEvent* event)
{
    if (!theme().outlinesPanels())
        QPainter(this).fillRect(event->rect(), theme().tint(m_hue));
}

void GamePage::showEvent(QShowEvent* /*event*/)
{
    m_isOnScreen = true;
    activate();
}

void GamePage::hideEvent(QHideEvent* /*event*/)
{
    m_isOnScreen = false;
    m_session->setActive(false);
}

void GamePage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_replayBar != nullptr && (key == Qt::Key_Space || isEnter(*event)))
        m_replayBar->togglePlaying();
    else if (m_replayBar != nullptr && (key == Qt::Key_Left || key == Qt::Key_Right))
        m_replayBar->step(key == Qt::Key_Left ? -1 : 1);
    else if (isEnter(*event) && m_session->sitting().verdict())
        m_side->endPanel()->pressMainButton();
    else
        Page::keyPressEvent(event);
}

void GamePage::activate()
{
    m_session->driver().setRefreshRate(screen()->refreshRate());
    m_session->setActive(true);
    m_view->setFocus();
}

void GamePage::refresh()
{
    m_side->refresh(*m_session);
    m_bar->refresh(*m_session);
    announce();
    emit commandsChanged();
}

void GamePage::announce()
{
    // Qt 6.4 cannot make a screen reader speak, but a change to what holds the focus is spoken.
    if (m_view->accessibleDescription() != m_side->announcement())
        m_view->setAccessibleDescription(m_side->announcement());
}

void GamePage::applySettings()
{
    // Queued, as a change of page clears the banner.
    if (!m_view->setOpenGl(m_services.preferences.settings().openGl && m_session->model().isRealTime()))
        QMetaObject::invokeMethod(this, &GamePage::giveUpOpenGl, Qt::QueuedConnection);
    m_side->brief(*m_session);
    refresh();
}

void GamePage::giveUpOpenGl()
{
    Settings settings = m_services.preferences.settings();
    settings.openGl = false;
    m_services.preferences.setSettings(settings);
    m_services.navigator.say(tr("OpenGL n’est pas disponible sur cet ordinateur : le jeu est dessiné sans lui."),
                             Tone::Warning);
}

bool GamePage::undoTakesBack() const
{
    return m_session->sitting().mayBeSlip() && !m_session->sitting().hasBegun();
}

void GamePage::askForOptions()
{
    auto* dialog = new Dialog(tr("Personnaliser %1").arg(m_frontend.game().title()), tr("Jouer"), this);
    OptionsForm* form = m_frontend.createOptionsForm(m_session->model().setup(), m_services);
    dialog->content()->addWidget(form);
    form->focusFirstField();
    dialog->onAction([this, form, untouched = form->setup()] {
        const Setup setup = form->setup();
        m_frontend.game().start(setup); // A refusal shows in the dialog.
        m_services.navigator.play(setup, setup == untouched ? Sittings::Match::Kind : Sittings::Match::Options);
    });
    dialog->open();
}

void GamePage::askWhereToSave()
{
    const QString name = m_frontend.game().id() + '-' + QDate::currentDate().toString(Qt::ISODate) + ".recre";
    const FileRequest request{FileRequest::Kind::Save, tr("Enregistrer la partie"), tr("Parties de Récré (*.recre)"),
                              name};
    Record record = m_session->sitting().record();
    if (m_mode == Sitting::Mode::Replay)
        record.cursor = static_cast<int>(record.moves.size());
    askForFile(request, this, [this, record](const QString& path) {
        try {
            SavedGame::save(record, path);
            m_services.navigator.say(tr("La partie est enregistrée dans « %1 ».").arg(QFileInfo(path).fileName()),
                                     Tone::News);
        } catch (const Refusal& refusal) {
            m_services.navigator.say(refusal.saving(path).sentence(), Tone::Failure);
        }
    });
}

} // namespace recre
