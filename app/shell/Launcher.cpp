#include "app/shell/Launcher.h"

#include "app/pages/cartable/ImportDialog.h"
#include "core/cartable/Archive.h"

namespace recre {

Launcher::Launcher(Frontends frontends, Services& services) : m_frontends(frontends), m_services(services)
{
    connect(this, &Launcher::movedOn, &m_loader, &Loader::cancel);
}

void Launcher::greet()
{
    if (m_services.profiles.all().size() > 1)
        askWhoPlays();
    else
        goHome();
}

void Launcher::askWhoPlays()
{
    moveOn([this] { m_pages->showPlayers(); });
}

void Launcher::open(const Game& game)
{
    const auto nextSetup = [&] { return frontendOf(game, m_frontends).nextSetup(m_services); };
    attempt([&] { launch(m_services.sessions.homeCard(profile(), game, nextSetup)); });
}

void Launcher::openChallenge()
{
    attempt([this] { launch(m_services.sessions.challenge(profile(), m_services.profiles.current().audience)); });
}

void Launcher::showFamily(FamilyTab tab)
{
    moveOn([this, tab] { m_pages->showFamily(tab); });
}

void Launcher::showTournament()
{
    moveOn([this] { m_pages->showTournament(); });
}

void Launcher::goHome()
{
    moveOn([this] { m_pages->showHome(); });
}

void Launcher::play(const Setup& setup)
{
    attempt([&] { launch(m_services.sessions.choose(profile(), setup)); });
}

void Launcher::playSeated(const Seating& seating, SessionManager::Match match, const std::function<void()>& then)
{
    attempt([&] { launch(m_services.sessions.choose(profile(), seating, match), then); });
}

void Launcher::playDeal(const Setup& setup, const std::function<void()>& then)
{
    attempt([&] { launch(m_services.sessions.deal(profile(), setup), then); });
}

void Launcher::resume(const SaveRevision& game)
{
    attempt([&] {
        if (auto request = m_services.sessions.resume(profile(), game))
            launch(std::move(*request));
        else
            say(tr("Cette partie n’est plus disponible."), Tone::Warning);
    });
}

void Launcher::setUp(const Game& game, const SetUpRequest& request)
{
    moveOn([this, &game, request] { m_pages->showSetUp(game, request); });
}

void Launcher::edit(const Game& game, const std::optional<Setup>& setup)
{
    moveOn([this, &game, setup] { m_pages->showEditor(game, setup); });
}

void Launcher::tryOut(const Setup& setup)
{
    attempt([&] { launch(m_services.sessions.trial(profile(), setup)); });
}

void Launcher::replay(const SeatedGame& game)
{
    launch(SessionManager::replay(profile(), game));
}

void Launcher::playTournamentGame(const Tournament& tournament)
{
    attempt([&] { launch(m_services.sessions.tournamentGame(profile(), tournament)); });
}

void Launcher::openFile(const QString& path)
{
    try {
        fileFormats().open(QFileInfo(path));
    } catch (const UserError& error) {
        refuse(SessionManager::file(profile(), path), error);
    }
}

FileFormats Launcher::fileFormats()
{
    using Match = FileFormat::Match;
    // Both are known by their contents too, as a mail program may have changed their suffix.
    const FileFormat savedGame{
        {"recre"},
        [](const QFileInfo&, const QString& start) {
            return start.left(512).contains("recre-game") ? Match::ByContents : Match::No;
        },
        [this](const QFileInfo& file) { launch(SessionManager::file(profile(), file.filePath())); }};
    const FileFormat cartableFile{{"cartable"},
                                  [](const QFileInfo& file, const QString&) {
                                      return cartable::Archive::isCartable(file) ? Match::ByContents : Match::No;
                                  },
                                  [this](const QFileInfo& file) {
                                      ImportDialog::openFile(
                                          file, m_services, m_pages->window(), [this, file](const UserError& error) {
                                              refuse(SessionManager::file(profile(), file.filePath()), error);
                                          });
                                  }};
    FileFormats formats;
    formats.add({savedGame, cartableFile});
    for (const Frontend* frontend : m_frontends)
        formats.add(frontend->fileFormats(m_services, m_pages->window()));
    return formats;
}

void Launcher::moveOn(const std::function<void()>& show)
{
    m_pages->leave([this, show] {
        emit movedOn();
        show();
    });
}

void Launcher::launch(LaunchRequest request, const std::function<void()>& then)
{
    const auto done = [this, then](LaunchRequest loaded, const std::optional<UserError>& error) {
        if (error)
            refuse(loaded, *error);
        else
            enter(std::move(loaded), then);
    };
    if (!m_loader.load(std::move(request), m_services.sessions.today(), done))
        sayOnSomePage(tr("Cette partie est longue : elle s’ouvre dans un instant…"), Tone::News);
}

void Launcher::enter(LaunchRequest request, const std::function<void()>& then)
{
    const bool returnsToPreviousPage = request.returnsToPreviousPage();
    // std::function must be copyable.
    const auto show = [this, then, held = std::make_shared<LaunchRequest>(std::move(request))] {
        emit movedOn();
        const LaunchRequest::Source source = held->source;
        const auto session = m_services.sessions.begin(std::move(*held));
        m_pages->showSession(session);
        emit entered(session->model().setup(), source);
        if (then)
            then();
    };
    if (returnsToPreviousPage)
        show();
    else
        m_pages->leave(show);
}

void Launcher::refuse(const LaunchRequest& request, const UserError& error)
{
    if (request.source == LaunchRequest::Source::File) {
        say(error.opening(request.path).sentence(), Tone::Failure);
        emit fileRefused(request.path, error.opening(request.path).sentence());
        return;
    }
    m_services.sessions.giveUp(request);
    sayOnSomePage(request.handle.origin ? tr("La partie en cours n’a pas pu être reprise : %1.").arg(error.cause())
                                        : error.sentence(),
                  Tone::Failure);
}

void Launcher::sayOnSomePage(const QString& message, Tone tone)
{
    if (m_pages->current() == nullptr)
        m_pages->showHome();
    say(message, tone);
}

} // namespace recre
