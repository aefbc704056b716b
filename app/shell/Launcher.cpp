#include "app/shell/Launcher.h"

#include "app/pages/cartable/ImportDialog.h"
#include "core/cartable/Archive.h"

namespace recre {
namespace {

/// A mail program may have changed its suffix.
bool isSavedGame(const QFileInfo& info)
{
    QFile file(info.filePath());
    return info.suffix().compare("recre", Qt::CaseInsensitive) == 0 ||
           (info.isFile() && file.open(QIODevice::ReadOnly) && file.read(512).contains("recre-game"));
}

} // namespace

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
    Sittings& sittings = m_services.sittings;
    const Frontend& frontend = m_pages->frontendOf(game);
    attempt([&] {
        if (auto plan = sittings.resumeInFront(profile(), game))
            launch(std::move(*plan));
        else if (auto next = sittings.continueSeries(profile(), game))
            launch(std::move(*next));
        else
            play(frontend.nextSetup(m_services));
    });
}

void Launcher::openChallenge()
{
    attempt([this] { launch(m_services.sittings.challenge(profile(), m_services.profiles.current().audience)); });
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
    attempt([&] { launch(m_services.sittings.choose(profile(), setup)); });
}

void Launcher::playSeated(const Seating& seating, Sittings::Match match, const std::function<void()>& then)
{
    attempt([&] { launch(m_services.sittings.choose(profile(), seating, match), then); });
}

void Launcher::playDeal(const Setup& setup, const std::function<void()>& then)
{
    attempt([&] { launch(m_services.sittings.deal(profile(), setup), then); });
}

void Launcher::resume(const Version& game)
{
    attempt([&] {
        if (auto plan = m_services.sittings.resume(profile(), game))
            launch(std::move(*plan));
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
    attempt([&] { launch(m_services.sittings.trial(profile(), setup)); });
}

void Launcher::replay(const SeatedGame& game)
{
    launch(Sittings::replay(profile(), game));
}

void Launcher::playBout(const Tournament& tournament)
{
    attempt([&] { launch(m_services.sittings.bout(profile(), tournament)); });
}

void Launcher::openFile(const QString& path)
{
    const QFileInfo file(path);
    const auto opens = [&](const Frontend* frontend) {
        return frontend->openFile(file, m_services, m_pages->window());
    };
    const auto refuseFile = [this, path](const Refusal& refusal) { refuse(Sittings::file(profile(), path), refusal); };
    try {
        if (cartable::Archive::isCartable(file))
            ImportDialog::openFile(file, m_services, m_pages->window(), refuseFile);
        else if (isSavedGame(file) || std::ranges::none_of(m_frontends, opens))
            launch(Sittings::file(profile(), path));
    } catch (const Refusal& refusal) {
        refuseFile(refusal);
    }
}

void Launcher::moveOn(const std::function<void()>& show)
{
    m_pages->leave([this, show] {
        emit movedOn();
        show();
    });
}

void Launcher::launch(Plan plan, const std::function<void()>& then)
{
    const auto done = [this, then](Plan loaded, const std::optional<Refusal>& refusal) {
        if (refusal)
            refuse(loaded, *refusal);
        else
            enter(std::move(loaded), then);
    };
    if (!m_loader.load(std::move(plan), m_services.sittings.today(), done))
        sayOnSomePage(tr("Cette partie est longue : elle s’ouvre dans un instant…"), Tone::News);
}

void Launcher::enter(Plan plan, const std::function<void()>& then)
{
    const bool comesBack = plan.comesBack();
    // std::function must be copyable.
    const auto show = [this, then, held = std::make_shared<Plan>(std::move(plan))] {
        emit movedOn();
        const Plan::Source source = held->source;
        const auto sitting = m_services.sittings.begin(std::move(*held));
        m_pages->showSitting(sitting);
        emit entered(sitting->model().setup(), source);
        if (then)
            then();
    };
    if (comesBack)
        show();
    else
        m_pages->leave(show);
}

void Launcher::refuse(const Plan& plan, const Refusal& refusal)
{
    if (plan.source == Plan::Source::File) {
        say(refusal.opening(plan.path).sentence(), Tone::Failure);
        emit fileRefused(plan.path, refusal.opening(plan.path).sentence());
        return;
    }
    m_services.sittings.giveUp(plan);
    sayOnSomePage(plan.hold.origin ? tr("La partie en cours n’a pas pu être reprise : %1.").arg(refusal.cause())
                                   : refusal.sentence(),
                  Tone::Failure);
}

void Launcher::sayOnSomePage(const QString& message, Tone tone)
{
    if (m_pages->current() == nullptr)
        m_pages->showHome();
    say(message, tone);
}

} // namespace recre
