#include "app/pages/game/Session.h"

#include "core/play/ReplayDriver.h"
#include "core/play/TurnDriver.h"

namespace recre {
namespace {

bool isOnlyDeal(const Game& game, const Setup& setup)
{
    return setup.challengeDay.isValid() || game.next(setup, setup.seed + 1) == setup;
}

} // namespace

Session::Session(const Frontend& frontend, std::unique_ptr<GameModel> model, Mode mode, Services& services,
                 QObject* parent)
    : QObject(parent), m_services(services), m_profile(services.profiles.current().id), m_mode(mode),
      m_model(std::move(model)), m_variant(m_model->game().variant(m_model->setup())),
      m_hasSingleDeal(isOnlyDeal(m_model->game(), m_model->setup())),
      m_presentation(frontend.present(*m_model, services)),
      m_driver(mode == Mode::Replay ? new ReplayDriver(*m_model, &scene()) : scene().takeControl())
{
    if (mode != Mode::Replay)
        watchPlay();
    connect(m_driver, &Driver::frameDue, &scene(), &GameScene::setPhase);
    connect(m_driver, &Driver::stateChanged, this, &Session::onDriverChanged);
    connect(m_model.get(), &GameModel::rebuilt, this, &Session::changed);
    connect(&commentary(), &Commentary::statusChanged, this, &Session::changed);
    // A real-time game says for itself which of its many moves are worth a word.
    if (!m_model->isRealTime())
        connect(m_model.get(), &GameModel::moved, this, &Session::changed);
    commentary().begin();
}

void Session::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_driver->setActive(active);
    if (!active)
        stopClock();
}

const Record& Session::record()
{
    if (m_clock)
        m_clock->flush();
    return m_model->record();
}

bool Session::canHint() const
{
    const auto* turns = qobject_cast<TurnDriver*>(m_driver);
    return commentary().offersHints() && turns != nullptr && turns->awaitsPerson();
}

void Session::hint()
{
    m_model->markHinted();
    m_services.sounds.play(Sound::Hint);
    commentary().giveHint();
}

void Session::toggleSolution()
{
    if (auto* turns = qobject_cast<TurnDriver*>(m_driver))
        turns->setDemonstrating(!turns->isDemonstrating());
}

void Session::watchPlay()
{
    m_clock = std::make_unique<PlayClock>(*m_model);
    if (m_model->isOver())
        m_verdict = judge();
    connect(m_clock.get(), &PlayClock::secondPassed, this, &Session::changed);
    connect(m_model.get(), &GameModel::finished, this, &Session::onFinished);
    connect(m_model.get(), &GameModel::rebuilt, this, &Session::onRebuilt);
    connect(m_model.get(), &GameModel::assistanceChanged, this, &Session::store);
    if (m_model->isRealTime())
        connect(m_clock.get(), &PlayClock::secondPassed, this, &Session::store);
    else
        connect(m_model.get(), &GameModel::moved, this, &Session::store);
}

void Session::onDriverChanged()
{
    if (m_driver->isHalted())
        stopClock();
    emit changed();
}

void Session::stopClock()
{
    if (m_clock && m_clock->isRunning()) {
        m_clock->stop();
        store();
    }
}

void Session::onFinished()
{
    m_verdict = judge();
    const bool isFirstEnding = !m_model->record().counted;
    m_model->markCounted();
    if (isStored() && isFirstEnding)
        m_services.storage.finish(m_profile, record(), m_verdict->performance);
    else if (isStored())
        m_services.storage.discard(m_profile, m_model->setup());

    const auto winner = m_model->winner();
    const bool beatsRecord = m_verdict->setsRecord && m_verdict->record;
    if ((winner && m_model->player(*winner).isPerson()) || beatsRecord) {
        m_services.sounds.play(Sound::Win);
        scene().celebrate();
    } else {
        m_services.sounds.play(!winner && m_model->setup().seatCount() > 1 ? Sound::Draw : Sound::Lose);
    }
    if (isFirstEnding)
        emit counted();
    emit changed();
}

void Session::onRebuilt()
{
    m_verdict = m_model->isOver() ? std::optional(judge()) : std::nullopt;
    if (isStored() && m_model->isOver())
        m_services.storage.discard(m_profile, m_model->setup());
    store();
}

Verdict Session::judge() const
{
    Verdict verdict{.performance = m_model->performance()};
    if (!isStored())
        return verdict;
    verdict.record = m_services.storage.standing(std::nullopt, m_model->game().id(), m_variant.key).best;
    const auto score = verdict.performance.score;
    if (!score || m_model->record().assisted || m_model->record().counted)
        return verdict;
    verdict.equalsRecord = verdict.record && verdict.record->performance.score == score;
    verdict.setsRecord =
        !verdict.record || beats(*score, verdict.record->performance.score.value_or(0), m_variant.ranking);
    return verdict;
}

void Session::store()
{
    if (isStored() && !m_model->isOver() && (m_model->moveCount() > 0 || m_model->record().assisted))
        m_services.storage.keep(m_profile, record());
}

} // namespace recre
