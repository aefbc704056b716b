#include "core/play/DiskError.h"

#include <QCoreApplication>

#include <cerrno>

namespace recre {

DiskError diskErrorOf(int systemError)
{
    switch (systemError) {
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG:
    case ENOSPC:
        return DiskError::Full;
    case EACCES:
    case ENOENT:
    case ENOTDIR:
    case EPERM:
    case EROFS:
        return DiskError::NoPermission;
    default:
        return DiskError::InputOutput;
    }
}

QString causeOf(DiskError error)
{
    switch (error) {
    case DiskError::Full:
        return QCoreApplication::translate("DiskError", "le disque est plein");
    case DiskError::NoPermission:
        return QCoreApplication::translate("DiskError", "vous n’avez pas le droit d’écrire à cet endroit");
    case DiskError::InputOutput:
        break;
    }
    return QCoreApplication::translate("DiskError", "le disque signale une erreur de lecture ou d’écriture");
}

} // namespace recre
