#include "core/storage/Lineage.h"

#include <QRegularExpression>

namespace recre {
namespace {

constexpr qsizetype sessionKeyLength = 8;
/// Older sessions are forgotten. A state from before them then counts as another version of the game.
constexpr qsizetype maxSessions = 64;

qint64 savesIn(const QString& word)
{
    return QStringView(word).sliced(sessionKeyLength + 1).toLongLong();
}

} // namespace

bool Lineage::isValid(const QString& text)
{
    static const QRegularExpression words(
        QString(R"(\A([0-9a-f]{8}:[0-9]{1,12})( (?1)){0,%1}\z)").arg(maxSessions - 1));
    return text.isEmpty() || text.contains(words);
}

Lineage Lineage::next(const QUuid& key) const
{
    const QString prefix = key.toString(QUuid::Id128).first(sessionKeyLength) + ':';
    Lineage next;
    qint64 saves = 0;
    for (const QString& word : m_words) {
        if (word.startsWith(prefix))
            saves = savesIn(word);
        else
            next.m_words << word;
    }
    next.m_words << prefix + QString::number(saves + 1);
    next.m_words = next.m_words.last(std::min(maxSessions, next.m_words.size()));
    return next;
}

bool Lineage::follows(const Lineage& other) const
{
    return !other.isEmpty() && std::ranges::any_of(m_words, [&last = other.m_words.back()](const QString& word) {
        return word.startsWith(last.left(sessionKeyLength + 1)) && savesIn(word) >= savesIn(last);
    });
}

} // namespace recre
