#include "core/cartable/Messages.h"

#include <QLocale>

#include <algorithm>

namespace recre::cartable {
namespace {

struct Counts {
    qsizetype decks = 0;
    qsizetype photos = 0;
    qsizetype levels = 0;
    qsizetype people = 0;
    qsizetype results = 0;
    qsizetype unfinished = 0;
    qsizetype tournaments = 0;
};

QString listOf(const Counts& counts)
{
    QStringList parts;
    if (counts.decks > 0)
        parts << Messages::tr("%n paquets", nullptr, static_cast<int>(counts.decks));
    if (counts.photos > 0)
        parts << Messages::tr("%n photos", nullptr, static_cast<int>(counts.photos));
    if (counts.levels > 0)
        parts << Messages::tr("%n niveaux", nullptr, static_cast<int>(counts.levels));
    if (counts.people > 0)
        parts << Messages::tr("%n profils", nullptr, static_cast<int>(counts.people));
    if (counts.results > 0)
        parts << Messages::tr("%n résultats", nullptr, static_cast<int>(counts.results));
    if (counts.unfinished > 0)
        parts << Messages::tr("%n parties commencées", nullptr, static_cast<int>(counts.unfinished));
    if (counts.tournaments > 0)
        parts << Messages::tr("%n tournois", nullptr, static_cast<int>(counts.tournaments));
    return QLocale().createSeparatedList(parts);
}

qsizetype countNew(const std::vector<ImportedItem>& arrivals)
{
    return std::ssize(arrivals) - std::ranges::count(arrivals, ImportedItem::Status::Known, &ImportedItem::status);
}

} // namespace

QString Messages::contents(const Cartable& cartable)
{
    const PlayerData& players = cartable.players;
    return listOf({std::ssize(cartable.decks), cartable.photos.size(), std::ssize(cartable.levels),
                   std::ssize(players.people), players.resultCount, std::ssize(players.unfinished),
                   std::ssize(players.tournaments)});
}

QString Messages::additions(const MergeReport& report)
{
    return listOf({countNew(report.decks), report.newPhotos, countNew(report.levels), countNew(report.people),
                   report.newResults, report.newUnfinished, report.newTournaments});
}

QString Messages::outcome(const MergeReport& report)
{
    const QString added = additions(report);
    return added.isEmpty() ? tr("Rien de nouveau : tout était déjà là.") : tr("Récré a ajouté %1.").arg(added);
}

QStringList Messages::renamings(const MergeReport& report)
{
    QStringList sentences;
    const auto tell = [&sentences](const std::vector<ImportedItem>& arrivals, const QString& sentence) {
        for (const auto& [status, name, nameHere] : arrivals) {
            if (status == ImportedItem::Status::Renamed)
                sentences << sentence.arg(name, nameHere);
        }
    };
    tell(report.decks, tr("Un autre paquet s’appelle déjà « %1 » : celui-ci devient « %2 »."));
    tell(report.levels, tr("Un autre niveau s’appelle déjà « %1 » : celui-ci devient « %2 »."));
    tell(report.people, tr("Un autre profil s’appelle déjà « %1 » : celui-ci devient « %2 »."));
    return sentences;
}

} // namespace recre::cartable
