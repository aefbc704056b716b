// Five computers act at random, and then must agree. RECRE_SEEDS=500 makes it run longer.

#include "core/games/snake/ShippedLevels.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/core/sharing/SchoolComputer.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

namespace {

constexpr std::array classLists{"MARTIN Léa\nROY Tom\nDURAND Zoé\nBLANC Ali",
                                "MARTIN Léa\nROY Tom\nBLANC Ali\nDURAND Zoé\nMARCHAND Léa"};

/// The names, classes, faces, decks, levels, results and games in progress that a computer shows.
QStringList stateOf(const SchoolComputer& computer)
{
    QStringList lines = computer.decks();
    Storage storage(computer.folder);
    for (const Profile& profile : computer.profiles()) {
        lines << QString("%1 %2 %3").arg(profile.name, profile.avatar).arg(profile.colour());
        for (const SchoolClass& schoolClass : computer.classes())
            lines.back() += std::ranges::count(schoolClass.pupils, profile.id) > 0 ? " in " + schoolClass.name : "";
        for (const UnfinishedGame& game : storage.games().list(profile.id))
            lines << QString("%1 plays %2 at %3").arg(profile.name, game.id.toString()).arg(game.moves);
    }
    for (const snake::SavedLevel& saved : snake::LevelLibrary(computer.folder).list().levels)
        lines << QString("%1 %2").arg(saved.level.name).arg(saved.level.delay);
    for (const QByteArray& result : computer.results())
        lines << result;
    lines.sort();
    return lines;
}

class RandomSchool : private School {
public:
    explicit RandomSchool(int seed) : m_random(seed)
    {
        startAfresh();
        m_computers = {m_a, m_b, m_c, {m_root->filePath("d")}};
        m_computers[1].today = {2011, 1, 1};
        m_computers[2].today = {2040, 6, 1};
        m_cartables = {cartable::Archive::read(RECRE_SOURCE_DIR "/tests/fixtures/cartables/format-1.cartable")};
        m_a.enrol(classLists[0]);
        m_a.library().save(englishDeck());
        snake::LevelLibrary(m_a.folder).save(snake::shippedLevels().front().level);
    }

    void act()
    {
        using Action = void (RandomSchool::*)(const SchoolComputer&);
        static constexpr auto actions = std::to_array<Action>(
            {&RandomSchool::sync, &RandomSchool::sync, &RandomSchool::sync, &RandomSchool::sync, &RandomSchool::win,
             &RandomSchool::win, &RandomSchool::playOnGame, &RandomSchool::editDeck, &RandomSchool::editDeck,
             &RandomSchool::editLevel, &RandomSchool::editProfiles, &RandomSchool::remove, &RandomSchool::carry,
             &RandomSchool::spoilFolder});
        (this->*m_random.pick(actions))(m_random.pick(m_computers));
        // A fifth computer is set up as a copy, part of the way through.
        if (++m_step == 1 + m_copyStep)
            m_computers.push_back(m_random.pick(m_computers).copyTo(m_root->filePath("copy")));
    }

    /// Takes back what was only deleted here, and exchanges until all is quiet.
    void settle()
    {
        for (const SchoolComputer& computer : m_computers) {
            ItemIndex::update(computer.folder, [](ItemIndex& index) {
                for (LocalItem& item : index.items()) {
                    if (item.presence == Presence::InTrash && !item.name.contains("autre version"))
                        item.presence = Presence::Live;
                }
            });
        }
        for (int round = 0; round < 4; ++round) {
            for (const SchoolComputer& computer : m_computers)
                sync(computer);
        }
    }

    void check()
    {
        const QStringList state = stateOf(m_computers.front());
        for (const SchoolComputer& computer : m_computers)
            QCOMPARE(stateOf(computer), state);
        for (const QString& word : std::as_const(m_edits)) {
            const auto hasEdit = [&word](const SchoolComputer& computer) {
                return isWrittenIn(computer.folder + "/decks", word) || isWrittenIn(computer.folder + "/levels", word);
            };
            QVERIFY2(std::ranges::any_of(m_computers, hasEdit), qPrintable(word));
        }
        std::map<int, int> copies;
        for (const Profile& profile : m_a.profiles()) {
            std::set<QString> people;
            for (const Result& result :
                 Storage(m_a.folder).results().history(profile.id, "proximity", classicKey(), INT_MAX)) {
                if (const auto game = m_players.find(static_cast<int>(result.playTime / std::chrono::seconds(1)));
                    game != m_players.end()) {
                    ++copies[game->first];
                    people.insert(game->second);
                }
            }
            QCOMPARE_LE(people.size(), 1U);
        }
        for (const auto& [number, person] : m_players)
            QVERIFY2(copies[number] == 1 || (copies[number] == 0 && m_removed.contains(person)), qPrintable(person));
    }

private:
    /// Who a profile really is: a pupil's name in the list, or else the profile's first identity.
    static QString personOf(const SchoolComputer& computer, ProfileId profile)
    {
        QString person;
        ItemIndex::update(computer.folder, [&](ItemIndex& index) {
            const LocalItem& item = *index.at(ItemKind::Profile, placeOf(profile));
            person = item.shared.properties.contains(Property::ListName) ? Enrolment::fullNameOf(item) : item.firstId();
        });
        return person;
    }

    std::optional<Profile> anyProfile(const SchoolComputer& computer)
    {
        const std::vector<Profile> profiles = computer.profiles();
        return profiles.empty() ? std::nullopt : std::optional(m_random.pick(profiles));
    }

    void sync(const SchoolComputer& computer) { QCOMPARE(computer.sync(m_shared).problem, QString()); }

    void win(const SchoolComputer& computer)
    {
        if (const auto profile = anyProfile(computer)) {
            m_players[1000 + m_step] = personOf(computer, profile->id);
            WatchedStorage(computer.folder).finish(profile->id, sampleGame(1000 + m_step), victory);
        }
    }

    void playOnGame(const SchoolComputer& computer)
    {
        if (const auto profile = anyProfile(computer)) {
            HeadlessApp headless(computer.folder);
            const SessionPointer session = headless.choose(profile->id, variantOf("taquin"));
            if (session->model().canUndo() && m_random.chance(40))
                session->model().undo();
            else
                playOn(*session, 1 + m_random.below(3), BotLevel::Easy);
        }
    }

    void editDeck(const SchoolComputer& computer)
    {
        const std::vector<DeckLibrary::Entry> decks = computer.library().decks();
        const int index = m_random.below(static_cast<int>(decks.size()) + 1);
        const QString word = QString("mot%1.").arg(m_step);
        if (index == std::ssize(decks)) {
            computer.library().save({.kind = Deck::Kind::Pairs,
                                     .ownName = "Anglais",
                                     .pairs = {{"a", word}, {"b", "c"}},
                                     .key = Deck::newKey()});
        } else if (decks[index].deck.pairs.empty() || m_random.chance(25)) {
            computer.editDeck([&](Deck& deck) { deck.ownName = QString("Liste %1").arg(m_random.below(3)); }, index);
            return;
        } else {
            computer.editDeck([&](Deck& deck) { deck.pairs.push_back({QString::number(m_step), word}); }, index);
        }
        m_edits << word;
    }

    void editLevel(const SchoolComputer& computer)
    {
        const snake::LevelLibrary library(computer.folder);
        if (const std::vector<snake::SavedLevel> levels = library.list().levels; !levels.empty()) {
            snake::SavedLevel saved = m_random.pick(levels);
            saved.level.delay = 300 + m_step;
            library.save(saved.level, saved.fileVersion);
        }
    }

    void editProfiles(const SchoolComputer& computer)
    {
        if (auto profile = anyProfile(computer); profile && m_random.chance(40)) {
            profile->name = QString("Surnom %1").arg(m_step);
            profile->avatar = "owl";
            Storage(computer.folder).profiles().update(*profile);
        } else {
            computer.enrol(m_random.chance(25) ? "Hugo" : m_random.pick(classLists));
        }
    }

    void remove(const SchoolComputer& computer)
    {
        const auto profile = anyProfile(computer);
        const std::vector<DeckLibrary::Entry> decks = computer.library().decks();
        if (!decks.empty() && m_random.chance(30)) {
            const FileVersion file = m_random.pick(decks).fileVersion;
            if (m_random.chance(50))
                computer.removeEverywhere(ItemKind::Deck, file.id);
            else
                computer.library().remove(file, computer.today);
        } else if (profile && m_random.chance(50)) {
            m_removed.insert(personOf(computer, profile->id));
            computer.removeEverywhere(ItemKind::Profile, placeOf(profile->id));
        } else if (profile) {
            computer.deleteHere(profile->name);
        }
    }

    void carry(const SchoolComputer& computer)
    {
        if (m_random.chance(40) && !computer.profiles().empty())
            m_cartables.push_back(computer.pack());
        else
            computer.import(m_random.pick(m_cartables));
    }

    /// Cuts a file, loses one, or brings back a stale one.
    void spoilFolder(const SchoolComputer& /*computer*/)
    {
        const sharing::SharedFolder shared(m_shared);
        if (const std::vector<sharing::SharedFile> files = shared.list(); !files.empty()) {
            const sharing::SharedFile file = m_random.pick(files);
            m_staleFiles.emplace_back(file, contentsOf(shared.pathOf(file)));
            if (m_random.chance(50))
                QFile::resize(shared.pathOf(file), file.size / 2);
            else
                shared.remove(file);
            const auto& [stale, contents] = m_random.pick(m_staleFiles);
            if (m_random.chance(50))
                shared.write(stale, contents);
        }
    }

    Random m_random;
    int m_step = 0;
    int m_copyStep = m_random.below(30);
    std::vector<SchoolComputer> m_computers;
    std::vector<cartable::Cartable> m_cartables;
    std::vector<std::pair<sharing::SharedFile, QByteArray>> m_staleFiles;
    /// Who played each game, by its number.
    std::map<int, QString> m_players;
    std::set<QString> m_removed;
    /// The words that were added to decks.
    QStringList m_edits;
};

} // namespace

class ConvergenceTest : public QObject {
    Q_OBJECT

private slots:
    void computersAgreeAndNothingIsLost_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(6, qEnvironmentVariableIntValue("RECRE_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void computersAgreeAndNothingIsLost()
    {
        QFETCH(const int, seed);
        RandomSchool school(seed);
        for (int step = 0; step < 70; ++step)
            school.act();
        school.settle();
        school.check();
    }
};

RECRE_TEST(ConvergenceTest)
#include "ConvergenceTest.moc"
