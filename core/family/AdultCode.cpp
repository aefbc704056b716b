#include "core/family/AdultCode.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QCryptographicHash>
#include <QFile>
#include <QUuid>

namespace recre {
namespace {

/// The code is hashed, as people reuse their codes and anybody at the computer can read the file.
QByteArray saltedHashOf(const QByteArray& salt, const QString& code)
{
    const QByteArray text = salt + code.normalized(QString::NormalizationForm_C).toUtf8();
    return salt + ' ' + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

} // namespace

bool AdultCode::isSet() const
{
    return QFile::exists(m_path);
}

void AdultCode::check(const QString& typed) const
{
    if (!isSet())
        return;
    const QByteArray stored = Files::read(m_path, 1).trimmed();
    if (stored != saltedHashOf(stored.left(stored.indexOf(' ')), typed))
        throw UserError(tr("ce n’est pas le bon code"));
}

void AdultCode::set(const QString& code, const QString& repeated) const
{
    if (code.size() < minLength || code.size() > maxLength)
        throw UserError(tr("le code doit avoir de %1 à %2 caractères").arg(minLength).arg(maxLength));
    if (code != repeated)
        throw UserError(tr("les deux codes sont différents"));
    Files::write(m_path, saltedHashOf(QUuid::createUuid().toByteArray(QUuid::Id128), code) + '\n');
}

void AdultCode::clear() const
{
    if (isSet() && !QFile::remove(m_path))
        throw UserError(tr("vous n’avez pas le droit de supprimer ce fichier"));
}

} // namespace recre
