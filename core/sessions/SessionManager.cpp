#include "core/sessions/SessionManager.h"

#include "core/games/Catalogue.h"
#include "core/sessions/QuizDeal.h"
#include "core/sessions/Rematch.h"
#include "core/sessions/WorkDeal.h"

namespace recre {
namespace {

using Place = UnfinishedGame::Place;
using Source = LaunchRequest::Source;

template <typename Predicate>
std::optional<UnfinishedGame> firstOf(const std::vector<UnfinishedGame>& games, Predicate isWanted)
{
    const auto found = std::ranges::find_if(games, isWanted);
    return found == games.end() ? std::nullopt : std::optional(*found);
}

bool matches(const Setup& waiting, const Setup& wanted, SessionManager::Match match)
{
    const auto optionsOf = [match](const Setup& setup) {
        return match == SessionManager::Match::Deal ? setup.options : gameOf(setup).dealt(setup, 0).options;
    };
    const bool isAlike = optionsOf(waiting) == optionsOf(wanted) && waiting.players == wanted.players;
    return match == SessionManager::Match::Kind ||
           (isAlike && (match == SessionManager::Match::Options || waiting.seed == wanted.seed));
}

bool isInFrontFor(const std::vector<ProfileId>& people, const UnfinishedGame& kept, const Game& game)
{
    // A player who has given their seat to a guest still owns the game.
    const bool isTheirs =
        std::ranges::is_permutation(kept.profiles, people) || (kept.profiles.empty() && people.size() == 1);
    return kept.game == game.id() && kept.place == Place::InFront && !kept.challengeDay.isValid() && isTheirs;
}

bool isWaitingAs(const Setup& setup, const UnfinishedGame& kept)
{
    return kept.game == setup.game && kept.challengeDay == setup.challengeDay && kept.place != Place::Abandoned &&
           kept.kind == kindOf(setup);
}

bool isFor(const LaunchRequest& request, const SeatAssignment& company)
{
    return request.game.participants.participantsKey() == company.participantsKey();
}

} // namespace

SessionManager::SessionManager(Storage& storage, Calendar today) : m_storage(storage), m_today(std::move(today)) {}

void SessionManager::storeAll()
{
    for (const auto& session : live()) {
        if (session->m_hasChanged)
            session->store();
    }
}

std::vector<UnfinishedGame> SessionManager::waiting(ProfileId profile)
{
    storeAll();
    return readOrEmpty([&] { return m_storage.games().list(profile); });
}

std::vector<ProfileId> SessionManager::peopleFor(ProfileId profile, int seats) const
{
    return m_attendance().withFirst({profile}).first(seats);
}

std::vector<UnfinishedGame> SessionManager::waitingWithCompany(ProfileId profile)
{
    std::vector<UnfinishedGame> games;
    const Attendance here = m_attendance().withFirst({profile});
    for (const ProfileId person : here.people())
        std::ranges::move(waiting(person), std::back_inserter(games));
    return games;
}

std::optional<UnfinishedGame> SessionManager::inFront(ProfileId profile, const std::vector<UnfinishedGame>& waiting,
                                                      const Game& game) const
{
    const Attendance here = m_attendance().withFirst({profile});
    return firstOf(waiting, [&](const UnfinishedGame& kept) {
        return isInFrontFor(here.withFirst(kept.profiles).first(game.traits().maxSeats), kept, game) &&
               std::ranges::all_of(kept.profiles, std::bind_front(&Attendance::has, &here));
    });
}

std::optional<UnfinishedGame> SessionManager::challengeOf(const std::vector<UnfinishedGame>& waiting,
                                                          const Setup& challenge)
{
    return firstOf(waiting, [&challenge](const UnfinishedGame& kept) { return isWaitingAs(challenge, kept); });
}

std::vector<std::pair<UnfinishedGame, Seating>> SessionManager::latest(ProfileId profile, const Game& game, int count)
{
    std::vector<std::pair<UnfinishedGame, Seating>> games;
    for (const UnfinishedGame& kept : waiting(profile)) {
        if (kept.game != game.id() || std::ssize(games) == count)
            continue;
        if (const auto resumed = readOrEmpty([&] { return m_storage.games().load(kept.version.key, profile); }))
            games.push_back({kept, {resumed->game.record.setup, resumed->game.participants}});
    }
    return games;
}

QStringList SessionManager::resumableKinds(ProfileId profile, const Game& game, const SeatAssignment& company)
{
    QStringList kinds;
    for (const UnfinishedGame& kept : waiting(profile)) {
        if (kept.game != game.id() || kept.place == Place::Abandoned || kept.challengeDay.isValid())
            continue;
        if (const auto request = readOrEmpty([&] { return resume(profile, kept.version); });
            request && isFor(*request, company))
            kinds << kept.kind;
    }
    return kinds;
}

std::optional<LaunchRequest> SessionManager::resume(ProfileId profile, const SaveRevision& version)
{
    if (const auto session = findLiveSession(profile, version)) {
        return LaunchRequest{.source = Source::Waiting,
                             .profile = profile,
                             .game = {{.setup = session->model().setup()}, session->participants()},
                             .handle = {profile, version},
                             .live = session};
    }
    auto resumed = m_storage.games().load(version.key, profile);
    if (!resumed)
        return std::nullopt;
    return LaunchRequest{
        .source = Source::Waiting, .profile = profile, .game = std::move(resumed->game), .handle = resumed->handle};
}

LaunchRequest SessionManager::homeCard(ProfileId profile, const Game& game, const std::function<Setup()>& nextSetup)
{
    const std::vector<ProfileId> people = peopleFor(profile, game.traits().maxSeats);
    if (const auto kept =
            firstOf(waiting(profile), [&](const UnfinishedGame& other) { return isInFrontFor(people, other, game); })) {
        if (auto request = resume(profile, kept->version))
            return std::move(*request);
        m_storage.games().abandon({profile, kept->version});
    }
    const auto isTheirs = [&people](const Seating& seating) {
        return std::ranges::is_permutation(seating.participants.profiles(), people);
    };
    if (const auto rematch = readOrEmpty([&] { return m_storage.choices().rematch(profile, game.id(), today()); });
        rematch && isTheirs(*rematch))
        return {.profile = profile, .game = {{.setup = dealtAnew(*rematch).setup}, rematch->participants}};

    const Setup setup = nextSetup();
    const auto last = readOrEmpty([&] { return m_storage.choices().last(profile, game.id()); });
    const bool wasChosenForThem = last && last->setup.players == setup.players && isTheirs(*last);
    if (wasChosenForThem && setup.personCount() > 1)
        return choose(profile, {setup, last->participants});
    if (people.size() == 1 && setup.personCount() <= 1)
        return choose(profile, setup);

    // This is not stored as a choice, so that each finds their own again when alone.
    const Seating seating = adaptedTo(people, setup);
    auto request = findWaiting(profile, seating.setup, Match::Kind, seating.participants);
    return request
               ? std::move(*request)
               : LaunchRequest{.profile = profile, .game = {{.setup = dealtAnew(seating).setup}, seating.participants}};
}

LaunchRequest SessionManager::choose(ProfileId profile, const Setup& setup)
{
    if (auto request = findWaiting(profile, setup, Match::Kind)) {
        request->source = Source::Choice;
        return std::move(*request);
    }
    const Seating seating = dealtAnew(seatingFor(profile, setup));
    return {.source = Source::Choice, .profile = profile, .game = {{.setup = seating.setup}, seating.participants}};
}

LaunchRequest SessionManager::choose(ProfileId profile, const Seating& seating, Match match)
{
    auto request = findWaiting(profile, seating.setup, match, seating.participants);
    if (!request)
        request =
            LaunchRequest{.profile = profile, .game = {{.setup = dealtAnew(seating).setup}, seating.participants}};
    request->source = Source::Choice;
    return std::move(*request);
}

LaunchRequest SessionManager::deal(ProfileId profile, const Setup& setup)
{
    auto request = findWaiting(profile, setup, Match::Deal);
    return request ? std::move(*request) : newGameRequest(profile, setup, Source::Deal);
}

LaunchRequest SessionManager::challenge(ProfileId profile, Audience audience)
{
    return deal(profile, dailyChallenge(today(), audience).setup);
}

LaunchRequest SessionManager::tournamentGame(ProfileId profile, const Tournament& tournament)
{
    const Tournament::NextGame nextGame = tournament.next();
    LaunchRequest request{.source = Source::TournamentGame,
                          .profile = profile,
                          .game = {{.setup = nextGame.setup, .id = nextGame.id}, nextGame.participants},
                          .tournament = tournament};
    if (auto resumed = m_storage.games().loadById(nextGame.id, profile)) {
        request.game.record = std::move(resumed->game.record);
        request.handle = resumed->handle;
    }
    request.handle.isTournamentGame = true;
    return request;
}

LaunchRequest SessionManager::file(ProfileId profile, const QString& path)
{
    return {.source = Source::File, .profile = profile, .path = path};
}

LaunchRequest SessionManager::trial(ProfileId profile, const Setup& setup)
{
    return newGameRequest(profile, gameOf(setup).dealt(setup, newSeed()), Source::Trial);
}

LaunchRequest SessionManager::replay(ProfileId profile, SeatedGame game)
{
    game.record.cursor = 0;
    return {.source = Source::Replay, .profile = profile, .game = std::move(game)};
}

std::shared_ptr<GameSession> SessionManager::begin(LaunchRequest request)
{
    request.load(today());
    if (request.source == Source::File)
        resolveFileRequest(request);
    const Source source = request.source;
    const ProfileId profile = request.profile;
    const auto origin = request.handle.origin;
    auto session = request.live;
    if (!session) {
        session = std::make_shared<GameSession>(std::move(request), m_storage, m_today);
        m_live.push_back(session);
        if (m_finishListener)
            QObject::connect(session.get(), &GameSession::finished, m_finishListener);
    }
    if (!session->isStored() || source == Source::TournamentGame)
        return session;

    if (origin)
        m_storage.games().bringForward(origin->key, profile);
    if (source == Source::Choice) {
        m_storage.choices().save(profile, session->seating());
        m_storage.games().setOthersAside(profile, session->model().setup());
    }
    if (source == Source::File)
        session->checkDealOfFile();
    else
        session->checkDeal();
    session->readSeries();
    const auto abandoned =
        firstOf(readOrEmpty([&] { return m_storage.games().list(profile); }), [&session](const UnfinishedGame& kept) {
            return kept.game == session->model().game().id() && kept.place == Place::Abandoned;
        });
    session->m_abandoned = abandoned ? std::optional(abandoned->version) : std::nullopt;
    session->m_followsAbandon = false;
    return session;
}

void SessionManager::abandonUnloadable(const LaunchRequest& request)
{
    if (request.handle.isTournamentGame)
        m_storage.games().remove(request.handle);
    else if (request.handle.origin)
        m_storage.games().abandon(request.handle);
}

std::shared_ptr<GameSession> SessionManager::restart(GameSession& session)
{
    return replace(session, session.seating());
}

std::shared_ptr<GameSession> SessionManager::rematch(GameSession& session)
{
    // Until the day's work is done, each of its rounds is followed by another.
    if (const auto work = workPlayedIn(session.model().setup(), session.profile(), m_storage);
        work && work->isPending())
        return replace(session,
                       {newRoundOf(*work, session.profile(), newSeed(), m_storage, today()), session.participants()});
    return session.hasSingleDeal() ? restart(session) : replace(session, dealtAnew(rematchOf(session.seating())));
}

std::shared_ptr<GameSession> SessionManager::swapSeats(GameSession& session)
{
    return rearrange(session, rotated(session.seating()));
}

std::shared_ptr<GameSession> SessionManager::rearrange(GameSession& session, Seating seating)
{
    // With other seats or a boost, the challenge becomes an ordinary game.
    seating.setup.challengeDay = {};
    if (session.isStored())
        m_storage.choices().save(session.profile(), seating);
    // A class that shares a code keeps its deal, unless some of it was seen.
    return replace(session, session.model().moveCount() > 0 ? dealtAnew(seating) : seating);
}

std::shared_ptr<GameSession> SessionManager::reseat(const std::shared_ptr<GameSession>& session, int seat,
                                                    std::optional<ProfileId> profile)
{
    SeatAssignment participants = session->participants();
    participants.give(seat, profile);
    const Seating seating =
        reseated(session->seating(), participants, readOrEmpty([&] { return m_storage.profiles().all(); }));
    if (seating.participants == session->participants() || !session->canReseat())
        return session;
    if (session->canGiveInPlace(seat, profile) && (session->hasBegun() || seating.setup == session->model().setup())) {
        session->giveSeat(seat, profile);
        return session;
    }
    session->pause();
    return begin({.source = Source::Choice,
                  .profile = session->profile(),
                  .game = {{.setup = dealtAnew(seating).setup}, seating.participants}});
}

std::vector<std::shared_ptr<GameSession>> SessionManager::live()
{
    std::erase_if(m_live, [](const auto& session) { return session.expired(); });
    std::vector<std::shared_ptr<GameSession>> sessions;
    sessions.reserve(m_live.size());
    for (const auto& session : m_live)
        sessions.push_back(session.lock());
    return sessions;
}

std::shared_ptr<GameSession> SessionManager::findLiveSession(ProfileId profile, const SaveRevision& version)
{
    for (const auto& session : live()) {
        const QDate day = session->model().setup().challengeDay;
        if (session->handles(version) && session->profile() == profile && (!day.isValid() || day == today()) &&
            !session->model().isOver())
            return session;
    }
    return nullptr;
}

std::optional<LaunchRequest> SessionManager::findWaiting(ProfileId profile, const Setup& setup, Match match,
                                                         const std::optional<SeatAssignment>& company)
{
    for (const UnfinishedGame& kept : waiting(profile)) {
        if (!isWaitingAs(setup, kept))
            continue;
        auto request = resume(profile, kept.version);
        if (request && matches(request->game.record.setup, setup, match) && (!company || isFor(*request, *company)))
            return request;
    }
    return std::nullopt;
}

LaunchRequest SessionManager::newGameRequest(ProfileId profile, const Setup& setup, Source source)
{
    return {.source = source, .profile = profile, .game = {{.setup = setup}, seatingFor(profile, setup).participants}};
}

Seating SessionManager::seatingFor(ProfileId profile, const Setup& setup)
{
    if (setup.personCount() < 2)
        return {setup, SeatAssignment(setup.players, {profile})};

    const std::vector<ProfileId> people = peopleFor(profile, setup.personCount());
    const SeatAssignment participants(setup.players, {people.begin(), people.end()});
    const auto last = readOrEmpty([&] { return m_storage.choices().last(profile, setup.game); });
    if (!last || last->setup.players != setup.players)
        return {setup, participants};
    if (std::ranges::is_permutation(last->participants.profiles(), people))
        return {setup, last->participants};
    return reseated({setup, last->participants}, participants, readOrEmpty([&] { return m_storage.profiles().all(); }));
}

Seating SessionManager::adaptedTo(const std::vector<ProfileId>& people, const Setup& setup)
{
    const Game& game = gameOf(setup);
    const std::vector<SeatType> players =
        people.size() == 1 ? game.classic().players : std::vector<SeatType>(people.size());
    Seating seating =
        reseated({game.withPlayers(setup, players), {}}, SeatAssignment(players, {people.begin(), people.end()}),
                 readOrEmpty([&] { return m_storage.profiles().all(); }));
    seating.setup =
        readOrEmpty([&] { return std::optional(withOwnDecks(seating, m_storage)); }).value_or(seating.setup);
    return seating;
}

void SessionManager::resolveFileRequest(LaunchRequest& request)
{
    const Record& record = request.game.record;
    if (request.model->isOver()) {
        request.source = Source::Replay;
        request.game.participants = SeatAssignment(record.setup.players);
        request.model->seek(0);
        return;
    }
    // If the file matches a stored game, resume that game with its participants rather than open a duplicate.
    for (const UnfinishedGame& kept : waiting(request.profile)) {
        const auto stored = kept.id == record.id
                                ? readOrEmpty([&] { return m_storage.games().load(kept.version.key, request.profile); })
                                : std::nullopt;
        if (!stored || stored->game.record.moves != record.moves || stored->game.record.cursor != record.cursor)
            continue;
        // The file's model is kept, as loading again may take seconds.
        const Record& twin = stored->game.record;
        request.model->addPlayTime(twin.playTime - record.playTime);
        if (twin.assisted)
            request.model->markAssisted();
        if (twin.counted)
            request.model->markCounted();
        request.source = Source::Waiting;
        request.game.participants = stored->game.participants;
        request.handle = stored->handle;
        request.live = findLiveSession(request.profile, kept.version);
        return;
    }
}

std::shared_ptr<GameSession> SessionManager::replace(GameSession& session, const Seating& seating)
{
    const bool losesGame = session.hasBegun() ? !session.model().isOver() : session.offersPreviousGame();
    session.abandon();
    auto next = begin({.source = session.mode() == GameSession::Mode::Play ? Source::Deal : Source::Trial,
                       .profile = session.profile(),
                       .game = {{.setup = seating.setup}, seating.participants}});
    next->m_followsAbandon = losesGame;
    return next;
}

Seating SessionManager::dealtAnew(Seating seating)
{
    seating.setup = gameOf(seating.setup).dealt(seating.setup, newSeed());
    seating.setup = readOrEmpty([&] {
                        return std::optional(withChosenRounds(seating, m_storage, today()));
                    }).value_or(seating.setup);
    return seating;
}

} // namespace recre
