#include "core/database/DatabaseError.h"

#include "core/play/DiskError.h"

namespace recre::storage {

QString DatabaseError::cause(Access access) const
{
    switch (m_kind) {
    case Kind::Locked:
        return tr("un autre programme bloque les données de Récré");
    case Kind::DiskFull:
        return causeOf(DiskError::Full);
    case Kind::NoPermission:
        return access == Access::Read ? tr("Récré n’a pas accès à ses données")
                                      : tr("Récré ne peut pas écrire dans le dossier des données");
    case Kind::InputOutput:
        return causeOf(DiskError::InputOutput);
    case Kind::Newer:
        return tr("les données viennent d’une version plus récente de Récré");
    case Kind::Damaged:
    case Kind::Rejected:
        return tr("les données sont abîmées");
    case Kind::NotMigrated:
        break;
    }
    return tr("les données n’ont pas pu être mises à jour");
}

} // namespace recre::storage
