#include "core/sessions/GameSession.h"

#include "core/family/NextStep.h"
#include "core/games/Catalogue.h"
#include "core/play/TurnModel.h"
#include "core/sessions/Rematch.h"
#include "core/tournament/Referee.h"

namespace recre {
namespace {

GameSession::Mode modeOf(LaunchRequest::Source source)
{
    if (source == LaunchRequest::Source::Replay)
        return GameSession::Mode::Replay;
    if (source == LaunchRequest::Source::TournamentGame)
        return GameSession::Mode::TournamentGame;
    return source == LaunchRequest::Source::Trial ? GameSession::Mode::Trial : GameSession::Mode::Play;
}

} // namespace

GameSession::GameSession(LaunchRequest request, Storage& storage, Calendar today)
    : m_storage(storage), m_today(std::move(today)), m_mode(modeOf(request.source)), m_profile(request.profile),
      m_handle(request.handle), m_participants(request.game.participants), m_tournament(std::move(request.tournament)),
      m_model(std::move(request.model)), m_variant(m_model->game().variant(m_model->setup())),
      m_deal(m_model->game().dealKey(m_model->setup())),
      m_hasSingleDeal(m_model->game().hasSingleDeal(m_model->setup())), m_hasBegun(m_model->moveCount() > 0),
      m_awaitsPerson(isPersonToMove())
{
    if (m_mode == Mode::Replay)
        watchReplay();
    else
        watchPlay();
}

bool GameSession::offersPreviousGame() const
{
    constexpr std::chrono::seconds offerDuration{10};
    return m_followsAbandon && m_abandoned && !m_model->isOver() &&
           (!m_hasBegun || m_model->record().playTime < offerDuration);
}

const Record& GameSession::record()
{
    if (m_clock)
        m_clock->flush();
    return m_model->record();
}

void GameSession::pause()
{
    if (m_clock && m_clock->isRunning()) {
        m_clock->stop();
        store();
    }
}

bool GameSession::canReseat() const
{
    return m_mode == Mode::Play && m_model->setup().personCount() > 1;
}

bool GameSession::canGiveInPlace(int seat, std::optional<ProfileId> profile) const
{
    const bool namesGuest = m_participants[seat].isGuest() && profile && !m_participants.seatOf(*profile);
    return !m_hasBegun || (namesGuest && !m_model->record().counted);
}

void GameSession::giveSeat(int seat, std::optional<ProfileId> profile)
{
    if (!canReseat() || !canGiveInPlace(seat, profile))
        return;
    m_participants.give(seat, profile);
    m_storage.choices().save(m_profile, seating());
    checkDeal();
    m_hasNotedSeenDeal = false;
    noteWhatWasShown();
    readSeries();
    storeChange();
    emit participantsChanged();
}

void GameSession::resetSeries()
{
    m_storage.series().reset(seating());
    m_series = {};
    emit changed();
}

bool GameSession::handles(const SaveRevision& version) const
{
    return version.key == m_handle.key || version == m_handle.origin;
}

bool GameSession::hasSeenDeal(ProfileId profile, OwnGame ownGame) const
{
    // A designed puzzle has no other deal, so its solution is treated as forgotten the next day.
    const bool isForgottenOvernight = m_hasSingleDeal && !m_model->setup().challengeDay.isValid();
    const auto seenDeals = readOrEmpty([&] { return m_storage.seenDeals().find(profile, m_deal); });
    return std::ranges::any_of(seenDeals, [&](const SeenDeal& seenDeal) {
        const bool isIgnored = ownGame == OwnGame::Ignored && seenDeal.source == m_model->record().id;
        return !isIgnored && (!isForgottenOvernight || seenDeal.day == m_today());
    });
}

void GameSession::checkDeal(OwnGame ownGame)
{
    const auto knowsDeal = [&](const Participant& participant) {
        return participant.profile && hasSeenDeal(*participant.profile, ownGame);
    };
    if (isStored() && !m_model->record().counted && std::ranges::any_of(m_participants, knowsDeal))
        markDealKnown();
}

void GameSession::markDealKnown()
{
    m_isDealKnown = true;
    m_model->markAssisted();
}

void GameSession::checkDealOfFile()
{
    checkDeal(OwnGame::Counted);
    // A file with a known id holds somebody else's moves, or is a way to take back one's own.
    if (m_hasBegun && readOrEmpty([&] { return m_storage.games().isKnown(m_model->record().id); }))
        markDealKnown();
    storeChange();
}

void GameSession::noteSeenDeal(const QUuid& source)
{
    for (const ProfileId owner : m_handle.owners(m_participants))
        m_storage.seenDeals().add(owner, {m_deal, source, m_today()});
}

void GameSession::noteWhatWasShown()
{
    // A deal seen twice is noted with no game id, so that no game of it is exempt, not even this one.
    if (m_mode != Mode::Trial && m_model->hasRevealedDeal() && !std::exchange(m_hasNotedSeenDeal, true))
        noteSeenDeal(m_isDealKnown ? QUuid() : m_model->record().id);
}

void GameSession::readSeries()
{
    if (hasSeries())
        m_series = readOrEmpty([&] { return m_storage.series().find(seating()); });
}

void GameSession::store()
{
    if (!isStored() || !m_hasBegun || m_model->isOver())
        return;
    if (std::exchange(m_hasChanged, false))
        m_storage.games().save(m_handle, {record(), m_participants});
    else
        m_storage.games().savePlayTime(m_handle, record().playTime);
}

void GameSession::storeChange()
{
    m_hasChanged = true;
    store();
}

void GameSession::abandon()
{
    pause();
    if (isStored() && m_hasBegun && !m_model->isOver())
        m_storage.games().abandon(m_handle);
}

void GameSession::watchPlay()
{
    m_clock.emplace(*m_model);
    connect(&*m_clock, &PlayClock::secondPassed, this, [this] {
        if (m_model->isRealTime())
            store();
        emit changed();
    });
    connect(m_model.get(), &GameModel::moved, this, &GameSession::onMoved);
    connect(m_model.get(), &GameModel::rebuilt, this, &GameSession::onRebuilt);
    connect(m_model.get(), &GameModel::helpAsked, this, &GameSession::onHelpAsked);
    connect(m_model.get(), &GameModel::finished, this, &GameSession::onFinished);
    if (m_model->isOver())
        m_summary = makeSummary();
}

void GameSession::watchReplay()
{
    if (m_participants.seatOf(m_profile))
        return;
    m_wouldGiveDealAway = !hasSeenDeal(m_profile, OwnGame::Counted);
    const auto noteWatching = [this] {
        if (m_model->cursor() > 0 && !std::exchange(m_hasNotedSeenDeal, true)) {
            m_wouldGiveDealAway = false;
            m_storage.seenDeals().add(m_profile, {m_deal, {}, m_today()});
            emit changed();
        }
    };
    connect(m_model.get(), &GameModel::moved, this, noteWatching);
    connect(m_model.get(), &GameModel::rebuilt, this, noteWatching);
}

void GameSession::onMoved()
{
    m_hasBegun = std::exchange(m_awaitsPerson, isPersonToMove()) || m_hasBegun;
    m_hasChanged = true;
    noteWhatWasShown();
    if (!m_model->isRealTime())
        store();
}

void GameSession::onRebuilt()
{
    m_awaitsPerson = isPersonToMove();
    m_summary = m_model->isOver() ? std::optional(makeSummary()) : std::nullopt;
    if (isStored() && m_model->isOver())
        m_storage.games().remove(m_handle);
    storeChange();
    emit changed();
}

void GameSession::onHelpAsked(Help help)
{
    m_model->markAssisted();
    if (help == Help::Undo)
        return;
    m_model->markRevealed();
    noteWhatWasShown();
    storeChange();
}

void GameSession::onFinished()
{
    // Another window may have shown the deal meanwhile.
    checkDeal();
    m_summary = makeSummary();
    m_model->markCounted();
    if (isStored()) {
        if (m_summary->hadEnded)
            m_storage.games().remove(m_handle);
        else
            count();
    }
    emit changed();
    emit finished();
}

void GameSession::count()
{
    std::vector<Performance> performances;
    performances.reserve(m_participants.size());
    for (int seat = 0; seat < m_participants.size(); ++seat)
        performances.push_back(m_model->performance(seat));
    std::optional<Tournament> tournament = m_tournament;
    if (tournament)
        tournament->settle(referee::scoresOf(*m_model));
    const auto readTreasures = [this] { return readOrEmpty([this] { return treasuresBySeat(); }); };
    const std::map<int, Treasures> before = readTreasures();
    m_storage.results().add(m_handle, {record(), m_participants}, performances, tournament);
    for (const auto& [seat, treasures] : before.empty() ? before : readTreasures())
        m_summary.value().rewards[seat] = treasures.rewardSince(before.at(seat));
    readSeries();

    // The daily challenge counts until it is first won, even when it is opened by its game code.
    const auto isChallengeOf = [this](Audience audience) {
        const Setup challenge = dailyChallenge(m_today(), audience).setup;
        return m_deal == gameOf(challenge).dealKey(challenge);
    };
    const bool winsChallenge = m_summary.value().performance.isWin() &&
                               (isChallengeOf(Audience::Readers) || isChallengeOf(Audience::SmallChild));
    if (m_model->hasRevealedDeal() || winsChallenge)
        noteSeenDeal({});
    if (canReseat()) {
        for (const ProfileId owner : m_handle.owners(m_participants))
            m_storage.choices().saveRematch(owner, rematchOf(seating()), m_today());
    }
}

std::map<int, Treasures> GameSession::treasuresBySeat() const
{
    std::map<int, Treasures> bySeat;
    for (int seat = 0; seat < m_participants.size(); ++seat) {
        if (const auto profile = m_participants[seat].profile)
            bySeat.emplace(seat, Treasures(m_storage, *profile));
    }
    return bySeat;
}

bool GameSession::isPersonToMove() const
{
    const auto* turns = dynamic_cast<const TurnModel*>(m_model.get());
    return turns == nullptr || turns->player(turns->seatToMove()).isPerson();
}

GameSummary GameSession::makeSummary() const
{
    const Setup& setup = m_model->setup();
    GameSummary summary{.performance = m_model->performance(setup.personCount() > 0 ? setup.firstPerson() : 0)};
    if (!isStored())
        return summary;
    summary.hadEnded = m_model->record().counted;
    try {
        summary.step = stepFor(summary);
        summary.previousBest = m_storage.standings().find(std::nullopt, setup).best;
    } catch (const ReadError&) {
        // With the earlier games unknown, no record is announced.
        return summary;
    }
    const auto score = summary.performance.score;
    if (!score || m_model->record().assisted || summary.hadEnded)
        return summary;
    summary.equalsRecord = summary.previousBest && summary.previousBest->performance.score == score;
    summary.setsRecord =
        !summary.previousBest || beats(*score, summary.previousBest->performance.score.value_or(0), m_variant.ranking);
    return summary;
}

std::optional<DifficultyStep> GameSession::stepFor(const GameSummary& summary) const
{
    const Setup& setup = m_model->setup();
    const auto profile = m_participants[setup.firstPerson()].profile;
    if (m_mode != Mode::Play || !profile || setup.challengeDay.isValid())
        return std::nullopt;
    std::vector<Result> latest = m_storage.results().history(*profile, setup.game, m_variant.key, poorGamesInARow);
    // This ending replaces the one that was undone.
    if (summary.hadEnded && !latest.empty())
        latest.pop_back();
    latest.push_back({.performance = summary.performance, .assisted = m_model->record().assisted});
    const std::vector<Profile> player = m_storage.profiles().cached({*profile});
    return stepAfter(setup, latest, player.empty() ? Audience::Readers : player.front().audience);
}

} // namespace recre
