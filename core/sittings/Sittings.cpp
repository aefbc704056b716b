#include "core/sittings/Sittings.h"

#include "core/games/Catalogue.h"
#include "core/sittings/Rematch.h"

namespace recre {
namespace {

using Place = WaitingGame::Place;
using Source = Plan::Source;

template <typename Predicate>
std::optional<WaitingGame> firstOf(const std::vector<WaitingGame>& games, Predicate isWanted)
{
    const auto found = std::ranges::find_if(games, isWanted);
    return found == games.end() ? std::nullopt : std::optional(*found);
}

bool matches(const Setup& waiting, const Setup& wanted, Sittings::Match match)
{
    const bool isAlike = waiting.options == wanted.options && waiting.players == wanted.players;
    return match == Sittings::Match::Kind ||
           (isAlike && (match == Sittings::Match::Options || waiting.seed == wanted.seed));
}

bool isFor(const Plan& plan, const Roster& company)
{
    return plan.game.roster.companyKey() == company.companyKey();
}

} // namespace

Sittings::Sittings(Storage& storage, Calendar today) : m_storage(storage), m_today(std::move(today)) {}

void Sittings::storeAll()
{
    for (const auto& sitting : live()) {
        if (sitting->m_hasChanged)
            sitting->store();
    }
}

std::vector<WaitingGame> Sittings::waiting(ProfileId profile)
{
    storeAll();
    return readOrEmpty([&] { return m_storage.games().list(profile); });
}

std::optional<WaitingGame> Sittings::inFront(const std::vector<WaitingGame>& waiting, const Game& game)
{
    return firstOf(waiting, [&game](const WaitingGame& kept) {
        return kept.game == game.id() && kept.place == Place::InFront && !kept.challengeDay.isValid();
    });
}

std::optional<WaitingGame> Sittings::challengeOf(const std::vector<WaitingGame>& waiting, QDate day)
{
    return firstOf(
        waiting, [day](const WaitingGame& kept) { return kept.challengeDay == day && kept.place != Place::Abandoned; });
}

std::vector<std::pair<WaitingGame, Seating>> Sittings::latest(ProfileId profile, const Game& game, int count)
{
    std::vector<std::pair<WaitingGame, Seating>> games;
    for (const WaitingGame& kept : waiting(profile)) {
        if (kept.game != game.id() || std::ssize(games) == count)
            continue;
        if (const auto resumed = readOrEmpty([&] { return m_storage.games().load(kept.version.key, profile); }))
            games.push_back({kept, {resumed->game.record.setup, resumed->game.roster}});
    }
    return games;
}

QStringList Sittings::resumableKinds(ProfileId profile, const Game& game, const Roster& company)
{
    QStringList kinds;
    for (const WaitingGame& kept : waiting(profile)) {
        if (kept.game != game.id() || kept.place == Place::Abandoned || kept.challengeDay.isValid())
            continue;
        if (const auto plan = readOrEmpty([&] { return resume(profile, kept.version); }); plan && isFor(*plan, company))
            kinds << kept.kind;
    }
    return kinds;
}

std::optional<Plan> Sittings::resume(ProfileId profile, const Version& version)
{
    if (const auto sitting = liveAt(profile, version)) {
        return Plan{.source = Source::Waiting,
                    .profile = profile,
                    .game = {{.setup = sitting->model().setup()}, sitting->roster()},
                    .hold = {profile, version},
                    .live = sitting};
    }
    auto resumed = m_storage.games().load(version.key, profile);
    if (!resumed)
        return std::nullopt;
    return Plan{.source = Source::Waiting, .profile = profile, .game = std::move(resumed->game), .hold = resumed->hold};
}

std::optional<Plan> Sittings::resumeInFront(ProfileId profile, const Game& game)
{
    const auto kept = inFront(waiting(profile), game);
    auto plan = kept ? resume(profile, kept->version) : std::nullopt;
    if (kept && !plan)
        m_storage.games().abandon({profile, kept->version});
    return plan;
}

std::optional<Plan> Sittings::continueSeries(ProfileId profile, const Game& game)
{
    const auto seating = readOrEmpty([&] { return m_storage.choices().rematch(profile, game.id(), today()); });
    if (!seating)
        return std::nullopt;
    return Plan{.profile = profile, .game = {{.setup = dealtAnew(*seating).setup}, seating->roster}};
}

Plan Sittings::choose(ProfileId profile, const Setup& setup)
{
    if (auto plan = findWaiting(profile, setup, Match::Kind)) {
        plan->source = Source::Choice;
        return std::move(*plan);
    }
    return fresh(profile, gameOf(setup).dealt(seatingFor(profile, setup).setup, newSeed()), Source::Choice);
}

Plan Sittings::choose(ProfileId profile, const Seating& seating, Match match)
{
    auto plan = findWaiting(profile, seating.setup, match, seating.roster);
    if (!plan)
        plan = Plan{.profile = profile, .game = {{.setup = dealtAnew(seating).setup}, seating.roster}};
    plan->source = Source::Choice;
    return std::move(*plan);
}

Plan Sittings::deal(ProfileId profile, const Setup& setup)
{
    auto plan = findWaiting(profile, setup, Match::Deal);
    return plan ? std::move(*plan) : fresh(profile, setup, Source::Deal);
}

Plan Sittings::challenge(ProfileId profile, Audience audience)
{
    return deal(profile, dailyChallenge(today(), audience));
}

Plan Sittings::bout(ProfileId profile, const Tournament& tournament)
{
    const Tournament::Fixture fixture = tournament.next();
    Plan plan{.source = Source::Bout,
              .profile = profile,
              .game = {{.setup = fixture.setup, .id = fixture.id}, fixture.roster},
              .tournament = tournament};
    if (auto resumed = m_storage.games().loadById(fixture.id, profile)) {
        plan.game.record = std::move(resumed->game.record);
        plan.hold = resumed->hold;
    }
    plan.hold.isBout = true;
    return plan;
}

Plan Sittings::file(ProfileId profile, const QString& path)
{
    return {.source = Source::File, .profile = profile, .path = path};
}

Plan Sittings::trial(ProfileId profile, const Setup& setup)
{
    return fresh(profile, gameOf(setup).dealt(setup, newSeed()), Source::Trial);
}

Plan Sittings::replay(ProfileId profile, SeatedGame game)
{
    game.record.cursor = 0;
    return {.source = Source::Replay, .profile = profile, .game = std::move(game)};
}

std::shared_ptr<Sitting> Sittings::begin(Plan plan)
{
    plan.load(today());
    if (plan.source == Source::File)
        placeFile(plan);
    const Source source = plan.source;
    const ProfileId profile = plan.profile;
    const auto origin = plan.hold.origin;
    auto sitting = plan.live;
    if (!sitting) {
        sitting = std::make_shared<Sitting>(std::move(plan), m_storage, m_today);
        m_live.push_back(sitting);
    }
    if (!sitting->isStored() || source == Source::Bout)
        return sitting;

    if (origin)
        m_storage.games().bringForward(origin->key, profile);
    if (source == Source::Choice) {
        m_storage.choices().save(profile, sitting->seating());
        m_storage.games().setOthersAside(profile, sitting->model().setup());
    }
    if (source == Source::File)
        sitting->checkFile();
    else
        sitting->checkDeal();
    sitting->readSeries();
    const auto abandoned =
        firstOf(readOrEmpty([&] { return m_storage.games().list(profile); }), [&sitting](const WaitingGame& kept) {
            return kept.game == sitting->model().game().id() && kept.place == Place::Abandoned;
        });
    sitting->m_abandoned = abandoned ? std::optional(abandoned->version) : std::nullopt;
    sitting->m_followsAbandon = false;
    return sitting;
}

void Sittings::giveUp(const Plan& plan)
{
    if (plan.hold.isBout)
        m_storage.games().remove(plan.hold);
    else if (plan.hold.origin)
        m_storage.games().abandon(plan.hold);
}

std::shared_ptr<Sitting> Sittings::restart(Sitting& sitting)
{
    Seating seating = sitting.seating();
    if (const QDate day = seating.setup.challengeDay; day.isValid())
        seating.setup =
            dailyChallenge(today(), seating.setup == dailyChallenge(day) ? Audience::Readers : Audience::SmallChild);
    return replace(sitting, seating);
}

std::shared_ptr<Sitting> Sittings::rematch(Sitting& sitting)
{
    return sitting.hasSingleDeal() ? restart(sitting) : replace(sitting, dealtAnew(rematchOf(sitting.seating())));
}

std::shared_ptr<Sitting> Sittings::swapSeats(Sitting& sitting)
{
    return rearrange(sitting, rotated(sitting.seating()));
}

std::shared_ptr<Sitting> Sittings::rearrange(Sitting& sitting, const Seating& seating)
{
    if (sitting.isStored())
        m_storage.choices().save(sitting.profile(), seating);
    // A class that shares a code keeps its deal, unless some of it was seen.
    return replace(sitting, sitting.model().moveCount() > 0 ? dealtAnew(seating) : seating);
}

std::shared_ptr<Sitting> Sittings::reseat(const std::shared_ptr<Sitting>& sitting, int seat,
                                          std::optional<ProfileId> profile)
{
    Roster roster = sitting->roster();
    roster.give(seat, profile);
    const Seating seating =
        reseated(sitting->seating(), roster, readOrEmpty([&] { return m_storage.profiles().all(); }));
    if (seating.roster == sitting->roster() || !sitting->canReseat())
        return sitting;
    if (sitting->canGiveInPlace(seat, profile) && (sitting->hasBegun() || seating.setup == sitting->model().setup())) {
        sitting->giveSeat(seat, profile);
        return sitting;
    }
    sitting->pause();
    return begin({.source = Source::Choice,
                  .profile = sitting->profile(),
                  .game = {{.setup = dealtAnew(seating).setup}, seating.roster}});
}

std::vector<std::shared_ptr<Sitting>> Sittings::live()
{
    std::erase_if(m_live, [](const auto& sitting) { return sitting.expired(); });
    std::vector<std::shared_ptr<Sitting>> sittings;
    sittings.reserve(m_live.size());
    for (const auto& sitting : m_live)
        sittings.push_back(sitting.lock());
    return sittings;
}

std::shared_ptr<Sitting> Sittings::liveAt(ProfileId profile, const Version& version)
{
    for (const auto& sitting : live()) {
        const QDate day = sitting->model().setup().challengeDay;
        if (sitting->holds(version) && sitting->profile() == profile && (!day.isValid() || day == today()) &&
            !sitting->model().isOver())
            return sitting;
    }
    return nullptr;
}

std::optional<Plan> Sittings::findWaiting(ProfileId profile, const Setup& setup, Match match,
                                          const std::optional<Roster>& company)
{
    const QString kind = kindOf(setup);
    for (const WaitingGame& kept : waiting(profile)) {
        if (kept.game != setup.game || kept.kind != kind || kept.place == Place::Abandoned ||
            kept.challengeDay != setup.challengeDay)
            continue;
        auto plan = resume(profile, kept.version);
        if (plan && matches(plan->game.record.setup, setup, match) && (!company || isFor(*plan, *company)))
            return plan;
    }
    return std::nullopt;
}

Plan Sittings::fresh(ProfileId profile, const Setup& setup, Source source)
{
    return {.source = source, .profile = profile, .game = {{.setup = setup}, rosterFor(profile, setup)}};
}

Seating Sittings::seatingFor(ProfileId profile, const Setup& setup)
{
    const Roster roster = rosterFor(profile, setup);
    const auto last = setup.personCount() > 1
                          ? readOrEmpty([&] { return m_storage.choices().last(profile, setup.game); })
                          : std::nullopt;
    if (!last || last->setup.players != setup.players)
        return {setup, roster};
    return reseated({setup, last->roster}, roster, readOrEmpty([&] { return m_storage.profiles().all(); }));
}

Roster Sittings::rosterFor(ProfileId profile, const Setup& setup)
{
    if (setup.personCount() < 2)
        return Roster(setup.players, {profile});
    auto people = readOrEmpty([&] { return m_storage.choices().companions(profile); });
    const auto last = readOrEmpty([&] { return m_storage.choices().last(profile, setup.game); });
    if (last && last->setup.players == setup.players && std::ranges::is_permutation(last->roster.people(), people))
        return last->roster;
    if (std::ssize(people) != setup.personCount() || std::ranges::count(people, profile) > 0) {
        std::erase(people, profile);
        people.insert(people.begin(), profile);
    }
    return Roster(setup.players, people);
}

void Sittings::placeFile(Plan& plan)
{
    const Record& record = plan.game.record;
    if (plan.model->isOver()) {
        plan.source = Source::Replay;
        plan.game.roster = Roster(record.setup.players);
        plan.model->seek(0);
        return;
    }
    // The very game that is stored goes on, with its people, rather than beside itself.
    for (const WaitingGame& kept : waiting(plan.profile)) {
        const auto stored = kept.id == record.id
                                ? readOrEmpty([&] { return m_storage.games().load(kept.version.key, plan.profile); })
                                : std::nullopt;
        if (!stored || stored->game.record.moves != record.moves || stored->game.record.cursor != record.cursor)
            continue;
        // Its model is kept, as loading again may take seconds.
        const Record& twin = stored->game.record;
        plan.model->addPlayTime(twin.playTime - record.playTime);
        if (twin.assisted)
            plan.model->markAssisted();
        if (twin.counted)
            plan.model->markCounted();
        plan.source = Source::Waiting;
        plan.game.roster = stored->game.roster;
        plan.hold = stored->hold;
        plan.live = liveAt(plan.profile, kept.version);
        return;
    }
}

std::shared_ptr<Sitting> Sittings::replace(Sitting& sitting, const Seating& seating)
{
    const bool losesGame = sitting.hasBegun() ? !sitting.model().isOver() : sitting.mayBeSlip();
    sitting.abandon();
    auto next = begin({.source = sitting.mode() == Sitting::Mode::Play ? Source::Deal : Source::Trial,
                       .profile = sitting.profile(),
                       .game = {{.setup = seating.setup}, seating.roster}});
    next->m_followsAbandon = losesGame;
    return next;
}

Seating Sittings::dealtAnew(Seating seating)
{
    seating.setup = gameOf(seating.setup).dealt(seating.setup, newSeed());
    return seating;
}

} // namespace recre
