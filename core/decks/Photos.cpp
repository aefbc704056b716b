#include "core/decks/Photos.h"

#include <QRegularExpression>

namespace recre {

bool Photos::isHash(const QString& text)
{
    static const QRegularExpression hash(QRegularExpression::anchoredPattern("[0-9a-f]{64}"));
    return hash.match(text).hasMatch();
}

QStringList Photos::hashes() const
{
    QStringList hashes;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.jpg"}, QDir::Files, QDir::Time)) {
        if (isHash(file.completeBaseName()))
            hashes << file.completeBaseName();
    }
    return hashes;
}

} // namespace recre
