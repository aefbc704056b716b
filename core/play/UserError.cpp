#include "core/play/UserError.h"

#include "core/play/Capital.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace recre {
namespace {

QString shortName(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    return name.isEmpty() ? path : name;
}

} // namespace

QString UserError::sentence() const
{
    const QString text = cause();
    const bool isEnded = text.endsWith('.') || text.endsWith('?');
    return withCapital(text) + (isEnded ? "" : ".");
}

UserError UserError::opening(const QString& path) const
{
    return UserError(
        QCoreApplication::translate("UserError", "impossible d’ouvrir « %1 » : %2").arg(shortName(path), cause()));
}

UserError UserError::saving(const QString& path) const
{
    return UserError(
        QCoreApplication::translate("UserError", "impossible d’enregistrer « %1 » : %2").arg(shortName(path), cause()));
}

} // namespace recre
