#include "app/shell/Launcher.h"

#include "app/kit/services/Dealer.h"
#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Files.h"
#include "core/play/Refusal.h"

namespace recre {
namespace {

/// Game::next() may also change who starts, which is not wanted for a variant that has just been chosen.
Setup dealtAnew(Setup setup)
{
    const Setup next = gameOf(setup).next(setup, newSeed());
    setup.seed = next.seed;
    setup.rules = next.rules;
    return setup;
}

/// A mail program may have changed its suffix.
bool isSavedGame(const QFileInfo& info)
{
    QFile file(info.filePath());
    return info.suffix().compare("recre", Qt::CaseInsensitive) == 0 ||
           (info.isFile() && file.open(QIODevice::ReadOnly) && file.read(512).contains("recre-game"));
}

} // namespace

void Launcher::open(const Game& game)
{
    emit movedOn();
    if (resume(game, slotOf(Setup{.game = game.id()}), {}))
        return;
    const Frontend& frontend = m_pages->frontendOf(game);
    if (frontend.description().opensOnLobby) {
        m_pages->showLobby(game);
        return;
    }
    if (!attempt([&] { m_pages->showGame(waitingOrNew(frontend.nextSetup(m_services))); }))
        m_pages->showGame(startAfresh(dealtAnew(frontend.firstSetup())));
}

void Launcher::openChallenge()
{
    emit movedOn();
    const Setup challenge = dailyChallenge(QDate::currentDate());
    if (!resume(gameOf(challenge), slotOf(challenge), challenge.challengeDay))
        m_pages->showGame(startAfresh(challenge));
}

void Launcher::goHome()
{
    m_pages->leave([this] {
        emit movedOn();
        m_pages->showHome();
    });
}

void Launcher::play(const Setup& setup)
{
    attempt([&] {
        auto model = waitingOrNew(setup);
        const Record record = model->record();
        show(std::move(model), [this, setup, record] { storeChoice(setup, record); });
    });
}

void Launcher::playDeal(const Setup& setup, const std::function<void()>& then)
{
    // The game in progress only gives up its place at the first move of this one.
    attempt([&] { show(gameOf(setup).load(markedIfKnown(freshRecord(setup))), then); });
}

void Launcher::showLobby(const Game& game)
{
    m_pages->leave([this, &game] {
        emit movedOn();
        m_pages->showLobby(game);
    });
}

void Launcher::edit(const Game& game, const std::optional<Setup>& setup)
{
    m_pages->leave([this, &game, setup] {
        emit movedOn();
        m_pages->showEditor(game, setup);
    });
}

void Launcher::tryOut(const Setup& setup)
{
    attempt([&] { m_pages->showGuest(startAfresh(dealtAnew(setup)), Session::Mode::Trial); });
}

void Launcher::replay(const Record& record)
{
    attempt([&] {
        Record rewound = record;
        rewound.cursor = 0;
        m_pages->showGuest(gameOf(record.setup).load(rewound), Session::Mode::Replay);
    });
}

bool Launcher::openFile(const QString& path)
{
    return attempt([&] {
        try {
            const QFileInfo file(path);
            const auto opens = [&](const Frontend* frontend) {
                return frontend->openFile(file, m_services, m_pages->window());
            };
            if (isSavedGame(file) || std::ranges::none_of(m_frontends, opens))
                openSavedGame(path);
        } catch (const Refusal& refusal) {
            throw refusal.opening(path);
        }
    });
}

std::unique_ptr<GameModel> Launcher::waitingOrNew(const Setup& setup) const
{
    for (const QString& slot : {slotOf(setup), asideSlotOf(setup)}) {
        const auto waiting = m_services.storage.inProgress(m_services.profiles.current().id, slot);
        if (waiting && !waiting->moves.empty() && asideSlotOf(waiting->setup) == asideSlotOf(setup))
            return gameOf(setup).load(*waiting);
    }
    return startAfresh(dealtAnew(setup));
}

std::unique_ptr<GameModel> Launcher::startAfresh(const Setup& setup) const
{
    return gameOf(setup).load(freshRecord(setup));
}

Record Launcher::freshRecord(const Setup& setup) const
{
    // Coming back to the deal just left is a restart; and a challenge is measured only until it is first won.
    const GameModel* last = m_pages->gameOnPage(gameOf(setup));
    Record record = last != nullptr && last->setup() == setup ? last->restarted() : Record{.setup = setup};
    if (setup.challengeDay.isValid() &&
        m_services.storage.streak(m_services.profiles.current().id, setup.challengeDay).includesToday)
        record.assisted = record.revealed = true;
    record.id = QUuid::createUuid();
    return record;
}

Record Launcher::markedIfKnown(Record record) const
{
    const auto result = m_services.storage.lastOfDeal(m_services.profiles.current().id, record.setup);
    const auto earlier = result ? m_services.storage.replay(*result) : std::nullopt;
    if (earlier && gameOf(record.setup).load(*earlier)->restarted().revealed)
        record.assisted = record.revealed = true;
    return record;
}

void Launcher::storeChoice(const Setup& setup, const Record& opened)
{
    if (setup.personCount() == 0)
        return;
    const ProfileId profile = m_services.profiles.current().id;
    if (opened.moves.empty())
        m_services.storage.discard(profile, setup);
    else
        m_services.storage.keep(profile, opened);
    m_services.storage.rememberChoice(profile, setup);
}

bool Launcher::resume(const Game& game, const QString& slot, QDate challengeDay)
{
    if (m_pages->returnToGame(game, slot, challengeDay))
        return true;
    const auto record = m_services.storage.inProgress(m_services.profiles.current().id, slot);
    if (!record || record->setup.challengeDay != challengeDay)
        return false;
    try {
        m_pages->showGame(game.load(*record));
        return true;
    } catch (const Refusal& refusal) {
        say(tr("La partie en cours n’a pas pu être reprise : %1.").arg(refusal.cause()), Tone::Failure);
        return false;
    }
}

void Launcher::openSavedGame(const QString& path)
{
    Record record = SavedGame::decode(Files::read(path, SavedGame::maxMegabytes));
    if (record.id.isNull())
        record.id = QUuid::createUuid();
    // The challenge of another day is an ordinary game: it would otherwise mend a streak.
    if (record.setup.challengeDay != QDate::currentDate())
        record.setup.challengeDay = {};
    auto model = gameOf(record.setup).load(record);
    if (model->isOver()) {
        emit movedOn();
        model->seek(0);
        m_pages->showGuest(std::move(model), Session::Mode::Replay);
        return;
    }
    if (const Record marked = markedIfKnown(record); marked != record)
        model = gameOf(record.setup).load(record = marked);
    show(std::move(model), [this, record] {
        if (record.setup.personCount() > 0 && !record.moves.empty())
            m_services.storage.keep(m_services.profiles.current().id, record);
    });
}

void Launcher::show(std::unique_ptr<GameModel> model, const std::function<void()>& then)
{
    // std::function must be copyable.
    m_pages->leave([this, then, held = std::make_shared<std::unique_ptr<GameModel>>(std::move(model))] {
        emit movedOn();
        m_pages->showGame(std::move(*held));
        if (then)
            then();
    });
}

} // namespace recre
