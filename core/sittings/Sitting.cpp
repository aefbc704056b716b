#include "core/sittings/Sitting.h"

#include "core/family/NextStep.h"
#include "core/games/Catalogue.h"
#include "core/play/TurnModel.h"
#include "core/sittings/Rematch.h"
#include "core/tournament/Referee.h"

namespace recre {
namespace {

Sitting::Mode modeOf(Plan::Source source)
{
    if (source == Plan::Source::Replay)
        return Sitting::Mode::Replay;
    if (source == Plan::Source::Bout)
        return Sitting::Mode::Bout;
    return source == Plan::Source::Trial ? Sitting::Mode::Trial : Sitting::Mode::Play;
}

} // namespace

Sitting::Sitting(Plan plan, Storage& storage, Calendar today)
    : m_storage(storage), m_today(std::move(today)), m_mode(modeOf(plan.source)), m_profile(plan.profile),
      m_hold(plan.hold), m_roster(plan.game.roster), m_tournament(std::move(plan.tournament)),
      m_model(std::move(plan.model)), m_variant(m_model->game().variant(m_model->setup())),
      m_deal(m_model->game().dealKey(m_model->setup())),
      m_hasSingleDeal(m_model->game().hasSingleDeal(m_model->setup())), m_hasBegun(m_model->moveCount() > 0),
      m_awaitsPerson(isPersonToMove())
{
    if (m_mode == Mode::Replay)
        watchReplay();
    else
        watchPlay();
}

bool Sitting::mayBeSlip() const
{
    constexpr std::chrono::seconds whileItMayBe{10};
    return m_followsAbandon && m_abandoned && !m_model->isOver() &&
           (!m_hasBegun || m_model->record().playTime < whileItMayBe);
}

const Record& Sitting::record()
{
    if (m_clock)
        m_clock->flush();
    return m_model->record();
}

void Sitting::pause()
{
    if (m_clock && m_clock->isRunning()) {
        m_clock->stop();
        store();
    }
}

bool Sitting::canReseat() const
{
    return m_mode == Mode::Play && m_model->setup().personCount() > 1;
}

bool Sitting::canGiveInPlace(int seat, std::optional<ProfileId> profile) const
{
    const bool namesGuest = m_roster[seat].isGuest() && profile && !m_roster.seatOf(*profile);
    return !m_hasBegun || (namesGuest && !m_model->record().counted);
}

void Sitting::giveSeat(int seat, std::optional<ProfileId> profile)
{
    if (!canReseat() || !canGiveInPlace(seat, profile))
        return;
    m_roster.give(seat, profile);
    m_storage.choices().save(m_profile, seating());
    checkDeal();
    m_hasNotedSighting = false;
    noteWhatWasShown();
    readSeries();
    storeChange();
    emit rosterChanged();
}

void Sitting::resetSeries()
{
    m_storage.series().reset(seating());
    m_series = {};
    emit changed();
}

bool Sitting::holds(const Version& version) const
{
    return version.key == m_hold.key || version == m_hold.origin;
}

bool Sitting::knows(ProfileId profile, Excuse excuse) const
{
    // A designed puzzle has no other deal to offer, so its solution is taken for forgotten overnight.
    const bool isForgottenOvernight = m_hasSingleDeal && !m_model->setup().challengeDay.isValid();
    const auto sightings = readOrEmpty([&] { return m_storage.seenDeals().find(profile, m_deal); });
    return std::ranges::any_of(sightings, [&](const Sighting& sighting) {
        const bool isExcused = excuse == Excuse::OwnId && sighting.source == m_model->record().id;
        return !isExcused && (!isForgottenOvernight || sighting.day == m_today());
    });
}

void Sitting::checkDeal(Excuse excuse)
{
    const auto knowsIt = [&](const Sitter& sitter) { return sitter.profile && knows(*sitter.profile, excuse); };
    if (isStored() && !m_model->record().counted && std::ranges::any_of(m_roster, knowsIt))
        markKnown();
}

void Sitting::markKnown()
{
    m_isDealKnown = true;
    m_model->markAssisted();
}

void Sitting::checkFile()
{
    checkDeal(Excuse::None);
    // It is then somebody else's moves, or a way to take back one's own.
    if (m_hasBegun && readOrEmpty([&] { return m_storage.games().isKnown(m_model->record().id); }))
        markKnown();
    storeChange();
}

void Sitting::noteSighting(const QUuid& source)
{
    for (const ProfileId keeper : m_hold.keepers(m_roster))
        m_storage.seenDeals().add(keeper, {m_deal, source, m_today()});
}

void Sitting::noteWhatWasShown()
{
    // A second look at a deal, even under the same id, leaves no game of it unharmed.
    if (m_mode != Mode::Trial && m_model->hasGivenDealAway() && !std::exchange(m_hasNotedSighting, true))
        noteSighting(m_isDealKnown ? QUuid() : m_model->record().id);
}

void Sitting::readSeries()
{
    if (hasSeries())
        m_series = readOrEmpty([&] { return m_storage.series().find(seating()); });
}

void Sitting::store()
{
    if (!isStored() || !m_hasBegun || m_model->isOver())
        return;
    if (std::exchange(m_hasChanged, false))
        m_storage.games().save(m_hold, {record(), m_roster});
    else
        m_storage.games().savePlayTime(m_hold, record().playTime);
}

void Sitting::storeChange()
{
    m_hasChanged = true;
    store();
}

void Sitting::abandon()
{
    pause();
    if (isStored() && m_hasBegun && !m_model->isOver())
        m_storage.games().abandon(m_hold);
}

void Sitting::watchPlay()
{
    m_clock.emplace(*m_model);
    connect(&*m_clock, &PlayClock::secondPassed, this, [this] {
        if (m_model->isRealTime())
            store();
        emit changed();
    });
    connect(m_model.get(), &GameModel::moved, this, &Sitting::onMoved);
    connect(m_model.get(), &GameModel::rebuilt, this, &Sitting::onRebuilt);
    connect(m_model.get(), &GameModel::helpAsked, this, &Sitting::onHelpAsked);
    connect(m_model.get(), &GameModel::finished, this, &Sitting::onFinished);
    if (m_model->isOver())
        m_verdict = judge();
}

void Sitting::watchReplay()
{
    if (m_roster.seatOf(m_profile))
        return;
    m_isSecret = !knows(m_profile, Excuse::None);
    const auto noteWatching = [this] {
        if (m_model->cursor() > 0 && !std::exchange(m_hasNotedSighting, true)) {
            m_isSecret = false;
            m_storage.seenDeals().add(m_profile, {m_deal, {}, m_today()});
            emit changed();
        }
    };
    connect(m_model.get(), &GameModel::moved, this, noteWatching);
    connect(m_model.get(), &GameModel::rebuilt, this, noteWatching);
}

void Sitting::onMoved()
{
    m_hasBegun = std::exchange(m_awaitsPerson, isPersonToMove()) || m_hasBegun;
    m_hasChanged = true;
    noteWhatWasShown();
    if (!m_model->isRealTime())
        store();
}

void Sitting::onRebuilt()
{
    m_awaitsPerson = isPersonToMove();
    m_verdict = m_model->isOver() ? std::optional(judge()) : std::nullopt;
    if (isStored() && m_model->isOver())
        m_storage.games().remove(m_hold);
    storeChange();
    emit changed();
}

void Sitting::onHelpAsked(Help help)
{
    m_model->markAssisted();
    if (help == Help::Undo)
        return;
    m_model->markRevealed();
    noteWhatWasShown();
    storeChange();
}

void Sitting::onFinished()
{
    // Another window may have shown the deal meanwhile.
    checkDeal();
    m_verdict = judge();
    m_model->markCounted();
    if (isStored()) {
        if (m_verdict->hadEnded)
            m_storage.games().remove(m_hold);
        else
            count();
    }
    emit changed();
    emit finished();
}

void Sitting::count()
{
    std::vector<Performance> performances;
    performances.reserve(m_roster.size());
    for (int seat = 0; seat < m_roster.size(); ++seat)
        performances.push_back(m_model->performance(seat));
    std::optional<Tournament> tournament = m_tournament;
    if (tournament)
        tournament->settle(referee::scoresOf(*m_model));
    const auto readAlbums = [this] { return readOrEmpty([this] { return albums(); }); };
    const std::map<int, Album> before = readAlbums();
    m_storage.results().add(m_hold, {record(), m_roster}, performances, tournament);
    for (const auto& [seat, album] : before.empty() ? before : readAlbums()) {
        if (auto earned = album.earnedSince(before.at(seat)); !earned.empty())
            m_verdict.value().stickers[seat] = std::move(earned);
    }
    readSeries();

    // The challenge is measured until it is first won, be it under its code.
    const auto isChallengeOf = [this](Audience audience) {
        const Setup challenge = dailyChallenge(m_today(), audience);
        return m_deal == gameOf(challenge).dealKey(challenge);
    };
    if (m_model->hasGivenDealAway() || isChallengeOf(Audience::Readers) || isChallengeOf(Audience::SmallChild))
        noteSighting({});
    if (canReseat()) {
        for (const ProfileId keeper : m_hold.keepers(m_roster))
            m_storage.choices().saveRematch(keeper, rematchOf(seating()), m_today());
    }
}

std::map<int, Album> Sitting::albums() const
{
    std::map<int, Album> bySeat;
    for (int seat = 0; seat < m_roster.size(); ++seat) {
        if (const auto profile = m_roster[seat].profile)
            bySeat.emplace(seat, Album(m_storage, *profile));
    }
    return bySeat;
}

bool Sitting::isPersonToMove() const
{
    const auto* turns = dynamic_cast<const TurnModel*>(m_model.get());
    return turns == nullptr || turns->player(turns->seatToMove()).isPerson();
}

Verdict Sitting::judge() const
{
    const Setup& setup = m_model->setup();
    Verdict verdict{.performance = m_model->performance(setup.personCount() > 0 ? setup.firstPerson() : 0)};
    if (!isStored())
        return verdict;
    verdict.hadEnded = m_model->record().counted;
    try {
        verdict.step = stepFor(verdict);
        verdict.record = m_storage.standings().find(std::nullopt, setup).best;
    } catch (const ReadError&) {
        // With the earlier games unknown, no record is announced.
        return verdict;
    }
    const auto score = verdict.performance.score;
    if (!score || m_model->record().assisted || verdict.hadEnded)
        return verdict;
    verdict.equalsRecord = verdict.record && verdict.record->performance.score == score;
    verdict.setsRecord =
        !verdict.record || beats(*score, verdict.record->performance.score.value_or(0), m_variant.ranking);
    return verdict;
}

std::optional<Step> Sitting::stepFor(const Verdict& verdict) const
{
    const Setup& setup = m_model->setup();
    const auto profile = m_roster[setup.firstPerson()].profile;
    if (m_mode != Mode::Play || !profile)
        return std::nullopt;
    std::vector<Result> latest = m_storage.results().history(*profile, setup.game, m_variant.key, poorGamesInARow);
    // This ending stands for the one that it undid.
    if (verdict.hadEnded && !latest.empty())
        latest.pop_back();
    latest.push_back({.performance = verdict.performance, .assisted = m_model->record().assisted});
    return stepAfter(setup, latest);
}

} // namespace recre
