#include "app/shell/Launcher.h"

#include "app/services/Dealer.h"
#include "core/Catalogue.h"
#include "core/SavedGame.h"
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

bool isSameVariant(const Setup& a, const Setup& b)
{
    return a.options == b.options && a.players == b.players;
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
    const auto choice = m_services.storage.lastChoice(m_services.profiles.current().id, game.id());
    if (!choice || !attempt([&] { m_pages->showGame(startAfresh(dealtAnew(frontend.sequelTo(*choice, m_services)))); }))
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
        auto waiting = m_services.storage.inProgress(m_services.profiles.current().id, asideSlotOf(setup));
        if (waiting && !isSameVariant(waiting->setup, setup))
            waiting.reset();
        show(waiting ? gameOf(setup).load(*waiting) : startAfresh(dealtAnew(setup)), [this, setup, waiting] {
            if (setup.personCount() > 0)
                storeChoice(setup, waiting);
        });
    });
}

void Launcher::playDeal(const Setup& setup)
{
    // The game in progress is only replaced by the first move of this one.
    attempt([&] { show(startAfresh(setup)); });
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

std::unique_ptr<GameModel> Launcher::startAfresh(const Setup& setup) const
{
    // Coming back to the deal just left is a restart; and a challenge is measured only until it is first won.
    const GameModel* last = m_pages->gameOnPage(gameOf(setup));
    Record record = last != nullptr && last->setup() == setup ? last->restarted() : Record{.setup = setup};
    if (setup.challengeDay.isValid() &&
        m_services.storage.streak(m_services.profiles.current().id, setup.challengeDay).includesToday)
        record.assisted = record.revealed = true;
    record.id = QUuid::createUuid();
    return gameOf(setup).load(record);
}

void Launcher::storeChoice(const Setup& setup, const std::optional<Record>& resumed)
{
    Storage& storage = m_services.storage;
    const ProfileId profile = m_services.profiles.current().id;
    const auto replaced = storage.inProgress(profile, slotOf(setup));
    if (replaced && !replaced->moves.empty() && !isSameVariant(replaced->setup, setup))
        attempt([&] { storage.keep(profile, *replaced, asideSlotOf(replaced->setup)); });
    if (resumed) {
        storage.keep(profile, *resumed);
        storage.discard(profile, asideSlotOf(setup));
    } else {
        storage.discard(profile, slotOf(setup));
    }
    storage.rememberChoice(profile, setup);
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
        replay(record);
        return;
    }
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

bool Launcher::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        say(refusal.sentence(), Tone::Failure);
        return false;
    }
}

} // namespace recre
