#include "core/games/snake/level/IgnoredKeys.h"

#include "core/games/snake/level/Keys.h"

namespace recre::snake {

QString IgnoredKeys::Tally::list() const
{
    QStringList distinct = names;
    distinct.removeDuplicates();
    return distinct.join(", ") + (count > named ? "…" : "");
}

void IgnoredKeys::addUnknown(LooseValue key)
{
    if (!m_unknown.add())
        return;
    const auto meant = keyResembling(key.text());
    m_unknown.names << (meant ? tr("« %1 » (vouliez-vous écrire « %2 » ?)").arg(key.excerpt(), idOf(*meant))
                              : tr("« %1 »").arg(key.excerpt()));
}

void IgnoredKeys::addMisplaced(LooseValue key)
{
    if (m_unknown.add())
        m_unknown.names << tr("« %1 »").arg(key.excerpt());
}

void IgnoredKeys::addUnusable(const QString& key, LooseValue value)
{
    if (m_unusable.add())
        m_unusable.names << tr("« %1 » (%2)").arg(key, value.excerpt());
}

void IgnoredKeys::addRepeated(LooseValue key)
{
    if (m_repeated.add())
        m_repeated.names << tr("« %1 »").arg(key.excerpt());
}

QStringList IgnoredKeys::warnings() const
{
    QStringList warnings;
    const auto warn = [&warnings](const Tally& keys, const QString& one, const QString& several) {
        if (keys.count > 0)
            warnings << (keys.count == 1 ? one : several).arg(keys.list());
    };
    warn(m_unknown, tr("une clé inconnue est ignorée : %1"),
         tr("%n clés inconnues sont ignorées : %1", nullptr, m_unknown.count));
    warn(m_unusable, tr("une valeur inutilisable est ignorée : %1"),
         tr("%n valeurs inutilisables sont ignorées : %1", nullptr, m_unusable.count));
    warn(m_repeated, tr("une clé est répétée, seule sa dernière valeur compte : %1"),
         tr("%n clés sont répétées, seule leur dernière valeur compte : %1", nullptr, m_repeated.count));
    return warnings;
}

} // namespace recre::snake
