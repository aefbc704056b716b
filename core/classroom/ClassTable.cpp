#include "core/classroom/ClassTable.h"

#include "core/decks/DeckLibrary.h"
#include "core/storage/Storage.h"

#include <QCollator>

#include <numeric>

namespace recre {
namespace {

std::vector<ClassTable::Pair> pairsInWords(const AskedDeck& subject)
{
    std::vector<FacePair> faces = subject.deck.questions();
    std::vector<ClassTable::Pair> pairs;
    pairs.reserve(faces.size());
    for (FacePair& pair : faces) {
        // A photo that has no word is known by its number.
        if (subject.deck.kind == Deck::Kind::Photos)
            pair[0].number = pair[1].number = static_cast<int>(pairs.size());
        if (subject.way == quiz::Way::Backward)
            std::ranges::reverse(pair);
        pairs.push_back({quiz::shownText(pair[0]), quiz::shownText(pair[1])});
    }
    return pairs;
}

void useDecksOf(const std::vector<DeckLibrary::Entry>& library, std::vector<AskedDeck>& subjects)
{
    for (const DeckLibrary::Entry& entry : library) {
        for (AskedDeck& subject : subjects) {
            if (subject.deck.identity() == entry.deck.identity())
                subject.deck = entry.deck;
        }
    }
}

} // namespace

ClassTable ClassTable::read(Storage& storage, const AskedDeck& subject, QDate day,
                            const std::optional<std::vector<ProfileId>>& onlyPupils)
{
    std::vector<Profile> profiles = storage.profiles().withoutPlaceholder();
    if (onlyPupils)
        std::erase_if(profiles, [&](const Profile& other) { return std::ranges::count(*onlyPupils, other.id) == 0; });
    ClassTable table = of(subject, std::move(profiles), storage.knowledge().byProfile(subject, day));
    table.day = day;
    return table;
}

ClassTable ClassTable::of(const AskedDeck& subject, std::vector<Profile> profiles,
                          std::map<ProfileId, DeckKnowledge> knowledge)
{
    // The system's locale may be C, which puts Élodie after Zoé.
    QCollator alphabet(QLocale::French);
    alphabet.setNumericMode(true);
    std::ranges::stable_sort(profiles, alphabet, &Profile::name);

    ClassTable table{.subject = subject, .pairs = pairsInWords(subject)};
    table.pupils.reserve(profiles.size());
    for (const Profile& profile : profiles) {
        Pupil pupil{profile, std::move(knowledge[profile.id])};
        pupil.known = pupil.knowledge.count(PairState::Known);
        for (const int pair : toReview(pupil))
            ++table.pairs.at(pair).missedBy;
        table.pupils.push_back(std::move(pupil));
    }
    return table;
}

std::vector<int> ClassTable::missedFirst() const
{
    std::vector<int> order(pairs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [this](int pair) { return pairs[pair].missedBy; });
    return order;
}

std::vector<int> ClassTable::mostMissed() const
{
    constexpr std::size_t mostListed = 5;
    std::vector<int> missed = toReview();
    missed.resize(std::min(missed.size(), mostListed));
    while (!missed.empty() && 2 * pairs[missed.back()].missedBy < pairs[missed.front()].missedBy)
        missed.pop_back();
    return missed;
}

std::vector<int> ClassTable::toReview() const
{
    std::vector<int> missed = missedFirst();
    std::erase_if(missed, [this](int pair) { return pairs[pair].missedBy == 0; });
    return missed;
}

std::vector<int> ClassTable::toReview(const Pupil& pupil)
{
    std::vector<int> missed;
    for (const auto& [pair, known] : pupil.knowledge.pairs) {
        if (known.state() == PairState::ToReview)
            missed.push_back(pair);
    }
    return missed;
}

std::vector<AskedDeck> withPresentDecks(std::vector<AskedDeck> played, const QString& decksFolder)
{
    useDecksOf(DeckLibrary(decksFolder).decks(), played);
    return played;
}

std::vector<AskedDeck> subjectsToFollow(Storage& storage, const QString& decksFolder)
{
    const std::vector<DeckLibrary::Entry> library = DeckLibrary(decksFolder).decks();
    std::vector<AskedDeck> subjects;
    QSet<QString> listed;
    const auto add = [&](const AskedDeck& subject) {
        if (!listed.contains(subject.deck.identity()))
            subjects.push_back(subject);
        listed << subject.deck.identity();
    };
    std::ranges::for_each(storage.knowledge().subjects(), add);
    useDecksOf(library, subjects);
    for (const DeckLibrary::Entry& entry : library)
        add({entry.deck});
    for (const Deck& deck : Deck::builtIn())
        add({deck});
    return subjects;
}

} // namespace recre
