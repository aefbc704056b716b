#include "app/pages/tournament/TournamentPage.h"

#include "app/kit/theme/Material.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/EqualPanes.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/tournament/Diplomas.h"
#include "app/pages/tournament/Scoreboard.h"
#include "app/pages/tournament/TournamentForm.h"
#include "app/pages/tournament/TournamentGamePanel.h"
#include "app/pages/tournament/TournamentPodium.h"
#include "core/tournament/Referee.h"

#include <QMenu>
#include <QPaintEvent>
#include <QStackedLayout>
#include <QtConcurrentRun>

namespace recre {

TournamentPage::TournamentPage(Frontends frontends, Services& services)
    : m_services(services), m_bar(new TopBar(tr("Accueil"), tr("Tournoi"))),
      m_more(m_bar->addRight(new Button(tr("Un imprévu ?"), Glyph::Sliders), 1)), m_parts(new QStackedLayout),
      m_form(new TournamentForm(frontends, services)), m_scoreboard(new Scoreboard),
      m_puzzleMoves(new Label(TextRole::Body)), m_tournamentGame(new TournamentGamePanel(frontends, services)),
      m_verdict(new Label(TextRole::Display)), m_podium(new TournamentPodium), m_tieBreak(new Label(TextRole::Body)),
      m_standingsView(createStandingsView()), m_ending(createEnding())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.8, 1.4, 0.8});
    setSpacing(column, 0.6);
    column->addWidget(m_bar);
    column->addLayout(m_parts, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_standingsView, m_ending})
        m_parts->addWidget(part);

    m_bar->backButton()->onClick([this] { goBack(); });
    m_more->setMenu(new QMenu(m_more));
    connect(m_more->menu(), &QMenu::aboutToShow, this, &TournamentPage::fillMenu);
    connect(m_form, &TournamentForm::confirmed, this, [this](const Tournament::Terms& terms) {
        m_services.sessions.keep(Tournament(terms, static_cast<int>(m_services.sessions.newSeed())));
        enter();
    });
    m_tournamentGame->playButton().onClick([this] { m_services.navigator.playTournamentGame(m_tournament.value()); });
    connect(&services.inputs, &InputAssignment::changed, this, [this] {
        if (m_tournament && isVisible())
            m_tournamentGame->present(*m_tournament);
    });

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(1500));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_cancellation = {};
        m_botGame.setFuture(QtConcurrent::run(referee::playOut, m_tournament.value().next().setup, m_cancellation));
    });
    connect(&m_botGame, &QFutureWatcherBase::finished, this, [this] {
        if (!m_cancellation.isRequested())
            change([this](Tournament& tournament) { tournament.settle(m_botGame.result()); });
    });
}

TournamentPage::~TournamentPage()
{
    cancelBotGame();
}

void TournamentPage::enter()
{
    cancelBotGame();
    const auto before = std::exchange(m_tournament, std::nullopt);
    std::optional<Tournament> ended;
    const bool isRead = m_services.navigator.attempt([&] {
        ended = m_services.storage.tournaments().ended(0);
        m_tournament = m_services.storage.tournaments().underWay();
    });
    // A tournament that cannot be read back could not be played.
    m_form->setEnabled(isRead);
    if (ended && before && ended->id() == before->id()) {
        m_tournament.reset();
        showEnding(*ended);
    } else if (m_tournament) {
        m_scoreboard->present(*m_tournament, m_services.profiles);
        m_puzzleMoves->setOptionalText(m_scoreboard->puzzleMoves());
        m_tournamentGame->present(*m_tournament);
        showPart(m_standingsView);
        announce((m_tournament->revision() > 0 ? m_scoreboard->accessibleName() + ' ' : QString()) +
                 m_tournamentGame->sentence());
        scheduleBotGame();
    } else {
        m_form->reset();
        showPart(m_form);
    }
}

bool TournamentPage::act(const Intent& intent)
{
    if (m_form->isVisible())
        return m_form->act(intent);
    if (!m_tournament || !intent.presses(Intent::Action::Pause))
        return false;
    m_tournamentGame->playButton().click();
    return true;
}

void TournamentPage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), backdropOf(Hue::Violet, painter));
}

void TournamentPage::showEvent(QShowEvent* event)
{
    // The window is restored after being minimised, which does not call enter().
    if (event->spontaneous())
        scheduleBotGame();
}

void TournamentPage::hideEvent(QHideEvent* /*event*/)
{
    cancelBotGame();
}

QWidget* TournamentPage::createStandingsView()
{
    auto* standings = new Panel;
    standings->add<Label>(TextRole::Title, tr("Classement"));
    standings->column()->addWidget(m_scoreboard, 1);
    standings->column()->addWidget(m_puzzleMoves);
    standings->add<Label>(
        TextRole::Quiet,
        tr("Chaque jeu rapporte jusqu’à %1 points. À égalité, le plus de victoires l’emporte.").arg(Round::worth));
    auto* split = new EqualPanes(standings, m_tournamentGame);
    split->setFocusProxy(&m_tournamentGame->playButton());
    return split;
}

QWidget* TournamentPage::createEnding()
{
    Button* family =
        (new Button(m_services.profiles.isClass() ? tr("Notre classe") : tr("Notre famille")))->onClick([this] {
            m_services.navigator.showFamily(FamilyTab::Overview);
        });
    Button* again = (new Button(tr("Nouveau tournoi")))->onClick([this] { enter(); });
    Button* diplomas = (new Button(tr("Diplômes…"), Glyph::Printer))->onClick([this] {
        m_services.navigator.attempt([this] {
            if (const auto ended = m_services.storage.tournaments().ended(0))
                (new Diplomas(*ended, m_services.profiles, this))->open();
        });
    });
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(family);
    buttons->addWidget(diplomas);
    buttons->addWidget(again);
    buttons->addStretch();

    auto* panel = new Panel;
    panel->column()->addWidget(m_verdict);
    panel->column()->addWidget(m_podium, 1);
    panel->column()->addWidget(m_tieBreak);
    panel->column()->addLayout(buttons);
    connect(m_podium, &TournamentPodium::placeRevealed, this,
            [this](int earlier) { m_services.sounds.play(Sound::Point, 0, 2 * earlier); });
    connect(m_podium, &TournamentPodium::winnerRevealed, this, [this] {
        m_verdict->setText(m_podium->verdict());
        m_tieBreak->setText(m_podium->tieBreak());
        m_services.sounds.play(Sound::Fanfare);
    });
    m_verdict->setWordWrap(true);
    for (Label* label : {m_verdict, m_tieBreak})
        label->setAlignment(Qt::AlignCenter);
    panel->setFocusProxy(family);
    return panel;
}

void TournamentPage::fillMenu()
{
    QMenu* menu = m_more->menu();
    menu->clear();
    if (!m_tournament)
        return;
    const auto offer = [this, menu](const QString& entry, const QString& effect, const QString& action,
                                    const auto& changing) {
        return menu->addAction(withoutMnemonic(entry) + "…", this, [=, this] {
            cancelBotGame();
            Dialog* question = Dialog::confirm(entry, effect, action, this, [=, this] { change(changing); });
            connect(question, &Dialog::rejected, this, &TournamentPage::scheduleBotGame);
        });
    };
    offer(tr("Passer cette partie"), tr("Elle ne rapportera de point à personne."), tr("Passer"),
          [](Tournament& tournament) { tournament.settle(); });
    for (int entrant = 0;
         const ParticipantLabel& label : ParticipantLabel::allOf(m_tournament->participants(), m_services.profiles)) {
        if (!m_tournament->entrants()[entrant].hasLeft) {
            offer(tr("%1 s’en va").arg(label.name), tr("Ses points restent au classement, et les autres continuent."),
                  tr("Continuer"), [entrant](Tournament& tournament) { tournament.leave(entrant); })
                ->setIcon(drawnIcon(label.face));
        }
        ++entrant;
    }
    offer(
        tr("Arrêter le tournoi"),
        tr("Seuls les jeux terminés comptent pour le podium. Pour le reprendre plus tard, revenez plutôt à l’accueil."),
        tr("Arrêter"), &Tournament::stop);
}

void TournamentPage::change(const std::function<void(Tournament&)>& action)
{
    if (auto changed = m_tournament) {
        action(*changed);
        m_services.sessions.keep(*changed);
        enter();
    }
}

void TournamentPage::showPart(QWidget* part)
{
    m_parts->setCurrentWidget(part);
    m_more->setVisible(part == m_standingsView);
    m_bar->fit();
    setFocusProxy(part);
    setFocus();
}

void TournamentPage::showEnding(const Tournament& tournament)
{
    m_podium->present(tournament, m_services.profiles);
    m_verdict->setText(tr("Et le tournoi est gagné par…"));
    m_tieBreak->clear();
    m_tieBreak->setHidden(m_podium->tieBreak().isEmpty());
    showPart(m_ending);
    m_podium->reveal();
    announce(m_podium->verdict() + ' ' + m_podium->accessibleName() + ' ' + m_podium->tieBreak());
}

void TournamentPage::scheduleBotGame()
{
    if (m_tournament && m_tournament->next().setup.personCount() == 0)
        m_pause.start();
}

void TournamentPage::cancelBotGame()
{
    m_pause.stop();
    m_cancellation.request();
}

} // namespace recre
