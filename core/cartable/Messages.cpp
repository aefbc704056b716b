#include "core/cartable/Messages.h"

#include <QLocale>

#include <algorithm>

#include "core/games/snake/editing/LevelLibrary.h"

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
    qsizetype classes = 0;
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
    if (counts.classes > 0)
        parts << Messages::tr("%n classes", nullptr, static_cast<int>(counts.classes));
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

Counts countsOf(ImportedItem::Status status, const MergeReport& report)
{
    Counts counts;
    const std::array byKind{&counts.people, &counts.classes, &counts.decks, &counts.levels};
    for (const ImportedItem& item : report.items())
        *byKind.at(static_cast<std::size_t>(item.kind)) += item.status == status ? 1 : 0;
    return counts;
}

/// Only a level can have an empty name.
QString titleFor(const QString& name)
{
    return snake::LevelLibrary::titleOf({.name = name});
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
    const Counts items = countsOf(ImportedItem::Status::New, report);
    return listOf({items.decks, report.newPhotos, items.levels, items.people, report.newResults, report.newUnfinished,
                   report.newTournaments});
}

QString Messages::itemsWith(ImportedItem::Status status, const MergeReport& report)
{
    return listOf(countsOf(status, report));
}

QString Messages::outcome(const MergeReport& report)
{
    QStringList sentences;
    const auto tell = [&sentences](const QString& sentence, const QString& list) {
        if (!list.isEmpty())
            sentences << sentence.arg(list);
    };
    tell(tr("Récré a ajouté %1."), additions(report));
    tell(tr("Récré a mis à jour %1."), itemsWith(ImportedItem::Status::Changed, report));
    tell(tr("Récré a mis à la corbeille %1."), itemsWith(ImportedItem::Status::Removed, report));
    return sentences.isEmpty() ? tr("Rien de nouveau : tout était déjà là.") : sentences.join(' ');
}

bool Messages::changesAnything(const MergeReport& report)
{
    return !additions(report).isEmpty() || std::ranges::any_of(report.items(), [](const ImportedItem& item) {
        return item.status == ImportedItem::Status::Changed || item.status == ImportedItem::Status::Removed ||
               item.hasContentsConflict;
    });
}

QStringList Messages::warnings(const MergeReport& report)
{
    constexpr qsizetype mostNamed = 5;
    QStringList sentences;
    QStringList removed;
    for (const ImportedItem& item : report.items()) {
        if (item.status == ImportedItem::Status::Removed)
            removed << tr("« %1 »").arg(titleFor(item.name));
        if (item.hasContentsConflict)
            sentences
                << tr("« %1 » a été modifié sur deux ordinateurs à la fois. Tous gardent la même version ; l’autre est dans la corbeille.")
                       .arg(titleFor(item.nameHere));
        if (item.hasNameConflict)
            sentences << tr("Deux ordinateurs ont donné chacun un nom à « %1 ». Tous gardent celui-ci.")
                             .arg(titleFor(item.nameHere));
    }
    if (!removed.isEmpty())
        sentences.prepend(tr("Un adulte a retiré %1 de tous les ordinateurs : voyez la corbeille.")
                              .arg(removed.size() > mostNamed ? itemsWith(ImportedItem::Status::Removed, report)
                                                              : QLocale().createSeparatedList(removed)));
    return sentences;
}

QStringList Messages::renamings(const MergeReport& report)
{
    QStringList sentences;
    for (const ImportedItem& item : report.items()) {
        const bool isHere = item.status == ImportedItem::Status::New || item.status == ImportedItem::Status::Changed;
        if (isHere && item.name != item.nameHere)
            sentences << tr("« %1 » s’appelle maintenant « %2 » sur cet ordinateur.")
                             .arg(titleFor(item.name), titleFor(item.nameHere));
    }
    return sentences;
}

} // namespace recre::cartable
