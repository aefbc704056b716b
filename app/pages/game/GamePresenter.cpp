#include "app/pages/game/GamePresenter.h"

#include "app/pages/game/InputRouter.h"
#include "core/play/ReplayDriver.h"
#include "core/play/TurnDriver.h"

namespace recre {

Expression expressionAfter(Outcome outcome)
{
    return outcome == Outcome::Won    ? Expression::Proud
           : outcome == Outcome::Lost ? Expression::Dismayed
                                      : Expression::Thinking;
}

GamePresenter::GamePresenter(const Frontend& frontend, std::shared_ptr<GameSession> session, Services& services,
                             QObject* parent)
    : QObject(parent), m_services(services), m_winTune(frontend.description().winTune), m_session(std::move(session)),
      m_presentation(frontend.present(model(), services)),
      m_driver(m_session->mode() == GameSession::Mode::Replay ? new ReplayDriver(model(), &scene())
                                                              : scene().takeControl())
{
    connect(m_driver, &Driver::frameDue, &scene(), &GameScene::setPhase);
    connect(m_driver, &Driver::stateChanged, this, &GamePresenter::onDriverChanged);
    connect(&model(), &GameModel::rebuilt, this, &GamePresenter::changed);
    connect(&texts(), &GameTexts::statusChanged, this, &GamePresenter::changed);
    // A real-time game moves too often for this: its GameTexts emit statusChanged() when needed.
    if (!model().isRealTime())
        connect(&model(), &GameModel::moved, this, &GamePresenter::changed);
    connect(m_session.get(), &GameSession::changed, this, &GamePresenter::changed);
    connect(m_session.get(), &GameSession::finished, this, &GamePresenter::onFinished);
    connect(m_session.get(), &GameSession::participantsChanged, this, &GamePresenter::nameParticipants);
    connect(&services.profiles, &Profiles::changed, this, &GamePresenter::nameParticipants);
    if (m_session->mode() != GameSession::Mode::Replay)
        m_controls = new InputRouter(*this, services.inputs);
    connect(&services.inputs, &InputAssignment::changed, this, &GamePresenter::participantsChanged);
    nameParticipants();
    texts().begin();
}

void GamePresenter::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_driver->setActive(active);
    if (!active)
        m_session->pause();
}

bool GamePresenter::isWordless() const
{
    return m_session->mode() == GameSession::Mode::Play && m_services.profiles.isChildScreen();
}

std::vector<ProfileId> GamePresenter::waiting() const
{
    if (m_session->mode() != GameSession::Mode::Play || !m_session->isStored())
        return {};
    return m_services.profiles.attendance().waitingFor(m_session->participants());
}

Status GamePresenter::status() const
{
    Status status = texts().status();
    const Series& series = m_session->series();
    for (int seat = 0; seat < std::ssize(status.seats); ++seat) {
        SeatLine& line = status.seats[seat];
        QStringList details{m_labels[seat].detail, model().game().handicapName(model().setup(), seat), line.detail,
                            model().player(seat).isPerson() ? challengeText() : QString()};
        const int wins = series.winsOf(m_session->participants()[seat]);
        if (line.counters.empty() && m_session->hasSeries())
            line.counters = {{QString::number(wins), tr("victoires", nullptr, wins)}};
        else if (wins > 0)
            details << tr("%n victoires", nullptr, wins);
        details.removeAll(QString());
        line.detail = details.join(" · ");
        if (isWordless()) {
            line.detail.clear();
            line.counters.resize(
                model().starScale() && !model().isRealTime() ? 0 : std::min<std::size_t>(1, line.counters.size()));
        }
    }
    return status;
}

Celebration GamePresenter::celebration() const
{
    const GameSummary& summary = m_session->summary().value();
    if (summary.setsRecord && summary.previousBest)
        return Celebration::Record;
    bool hasPersonLed = false;
    bool hasLoser = model().setup().seatCount() == 1;
    for (int seat = 0; seat < model().setup().seatCount(); ++seat) {
        const bool hasLost = model().performance(seat).outcome == Outcome::Lost;
        hasPersonLed = hasPersonLed || (!hasLost && model().player(seat).isPerson());
        hasLoser = hasLoser || hasLost;
    }
    return hasPersonLed && hasLoser ? Celebration::Win : Celebration::None;
}

std::optional<Pad> GamePresenter::padOf(int seat) const
{
    return m_controls != nullptr ? m_services.inputs.padOf(m_session->participants()[seat]) : std::nullopt;
}

std::vector<KeySet> GamePresenter::keysOf(int seat) const
{
    return m_controls != nullptr ? recre::keysOf(seat, m_session->participants(), m_services) : std::vector<KeySet>();
}

bool GamePresenter::canHint() const
{
    const auto* turns = qobject_cast<TurnDriver*>(m_driver);
    return texts().offersHints() && turns != nullptr && turns->awaitsPerson();
}

void GamePresenter::hint()
{
    if (!texts().isHintAMove())
        emit model().helpAsked(Help::Hint);
    m_services.sounds.play(Sound::Hint);
    texts().giveHint();
}

void GamePresenter::toggleSolution()
{
    if (auto* turns = qobject_cast<TurnDriver*>(m_driver))
        turns->setDemonstrating(!turns->isDemonstrating());
}

QString GamePresenter::challengeText() const
{
    const QDate day = model().setup().challengeDay;
    if (!day.isValid())
        return {};
    return tr("Défi du %1 %2")
        .arg(day.day() == 1 ? tr("1er") : QString::number(day.day()), QLocale().monthName(day.month()));
}

void GamePresenter::nameParticipants()
{
    const auto& tournament = m_session->tournament();
    m_labels = tournament ? ParticipantLabel::atNextTournamentGame(*tournament, m_services.profiles)
                          : ParticipantLabel::allOf(m_session->participants(), m_services.profiles);
    QStringList names;
    for (const ParticipantLabel& participant : m_labels)
        names << participant.name;
    scene().setLabels(m_labels);
    if (m_controls != nullptr)
        scene().welcome(m_session->participants());
    texts().setNames(names);
    emit participantsChanged();
}

void GamePresenter::onDriverChanged()
{
    if (m_driver->isHalted())
        m_session->pause();
    emit changed();
}

void GamePresenter::onFinished()
{
    const bool isDraw = !model().winner() && model().setup().seatCount() > 1;
    const std::array tunes{isDraw ? Sound::Draw : Sound::Lose, m_winTune, Sound::Fanfare};
    m_services.sounds.play(tunes.at(static_cast<std::size_t>(celebration())));
}

} // namespace recre
