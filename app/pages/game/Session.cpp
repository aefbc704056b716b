#include "app/pages/game/Session.h"

#include "app/pages/game/Controls.h"
#include "core/play/ReplayDriver.h"
#include "core/play/TurnDriver.h"

namespace recre {

Session::Session(const Frontend& frontend, std::shared_ptr<Sitting> sitting, Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_sitting(std::move(sitting)),
      m_presentation(frontend.present(model(), services)),
      m_driver(m_sitting->mode() == Sitting::Mode::Replay ? new ReplayDriver(model(), &scene()) : scene().takeControl())
{
    connect(m_driver, &Driver::frameDue, &scene(), &GameScene::setPhase);
    connect(m_driver, &Driver::stateChanged, this, &Session::onDriverChanged);
    connect(&model(), &GameModel::rebuilt, this, &Session::changed);
    connect(&commentary(), &Commentary::statusChanged, this, &Session::changed);
    // A real-time game says for itself which of its many moves are worth a word.
    if (!model().isRealTime())
        connect(&model(), &GameModel::moved, this, &Session::changed);
    connect(m_sitting.get(), &Sitting::changed, this, &Session::changed);
    connect(m_sitting.get(), &Sitting::finished, this, &Session::onFinished);
    connect(m_sitting.get(), &Sitting::rosterChanged, this, &Session::nameSitters);
    connect(&services.profiles, &Profiles::changed, this, &Session::nameSitters);
    if (m_sitting->mode() != Sitting::Mode::Replay)
        m_controls = new Controls(*this, services.hands);
    connect(&services.hands, &Hands::changed, this, &Session::sittersChanged);
    nameSitters();
    commentary().begin();
}

void Session::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_driver->setActive(active);
    if (!active)
        m_sitting->pause();
}

Status Session::status() const
{
    Status status = commentary().status();
    const Series& series = m_sitting->series();
    for (int seat = 0; seat < std::ssize(status.seats); ++seat) {
        SeatLine& line = status.seats[seat];
        QStringList details{m_sitters[seat].detail, model().game().handicapName(model().setup(), seat), line.detail};
        const int wins = series.winsOf(m_sitting->roster()[seat]);
        if (line.counters.empty() && m_sitting->hasSeries())
            line.counters = {{QString::number(wins), tr("victoires", nullptr, wins)}};
        else if (wins > 0)
            details << tr("%n victoires", nullptr, wins);
        details.removeAll(QString());
        line.detail = details.join(" · ");
    }
    return status;
}

bool Session::isTriumph() const
{
    const Verdict& verdict = m_sitting->verdict().value();
    bool hasPersonLed = false;
    bool hasLoser = model().setup().seatCount() == 1;
    for (int seat = 0; seat < model().setup().seatCount(); ++seat) {
        const bool hasLost = model().performance(seat).outcome == Outcome::Lost;
        hasPersonLed = hasPersonLed || (!hasLost && model().player(seat).isPerson());
        hasLoser = hasLoser || hasLost;
    }
    return (hasPersonLed && hasLoser) || (verdict.setsRecord && verdict.record);
}

std::optional<Pad> Session::padOf(int seat) const
{
    return m_controls != nullptr ? m_services.hands.padOf(m_sitting->roster()[seat]) : std::nullopt;
}

std::vector<KeySet> Session::keysOf(int seat) const
{
    return m_controls != nullptr ? recre::keysOf(seat, m_sitting->roster(), m_services) : std::vector<KeySet>();
}

bool Session::canHint() const
{
    const auto* turns = qobject_cast<TurnDriver*>(m_driver);
    return commentary().offersHints() && turns != nullptr && turns->awaitsPerson();
}

void Session::hint()
{
    emit model().helpAsked(Help::Hint);
    m_services.sounds.play(Sound::Hint);
    commentary().giveHint();
}

void Session::toggleSolution()
{
    if (auto* turns = qobject_cast<TurnDriver*>(m_driver))
        turns->setDemonstrating(!turns->isDemonstrating());
}

void Session::nameSitters()
{
    const auto& tournament = m_sitting->tournament();
    m_sitters = tournament ? SitterLabel::atNextBout(*tournament, m_services.profiles)
                           : SitterLabel::allOf(m_sitting->roster(), m_services.profiles);
    QStringList names;
    for (const SitterLabel& sitter : m_sitters)
        names << sitter.name;
    scene().setSitters(m_sitters);
    if (m_controls != nullptr)
        scene().welcome(m_sitting->roster());
    commentary().setNames(names);
    emit sittersChanged();
}

void Session::onDriverChanged()
{
    if (m_driver->isHalted())
        m_sitting->pause();
    emit changed();
}

void Session::onFinished()
{
    const bool isDraw = !model().winner() && model().setup().seatCount() > 1;
    m_services.sounds.play(isTriumph() ? Sound::Win : isDraw ? Sound::Draw : Sound::Lose);
}

} // namespace recre
