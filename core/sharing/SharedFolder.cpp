#include "core/sharing/SharedFolder.h"

#include "core/play/Files.h"
#include "core/play/JsonFields.h"
#include "core/play/UserError.h"

#include <QRegularExpression>

namespace recre::sharing {
namespace {

constexpr auto subfolder = "recre-partage";
constexpr std::array fileKindIds{"players", "library", "results"};

SharedFile withDetails(SharedFile file, const QFileInfo& info)
{
    file.size = info.size();
    file.modified = info.lastModified();
    return file;
}

} // namespace

QString SharedFile::name() const
{
    return QString("%1_%2_%3.cartable").arg(computer, idOf(kind, fileKindIds), tag);
}

std::optional<SharedFile> SharedFile::fromName(const QString& name)
{
    static const QRegularExpression parts(R"(\A([A-Za-z0-9-]{1,40}_[0-9a-f]{8})_([a-z]+)_([0-9a-f]{16})\.cartable\z)");
    const QRegularExpressionMatch match = parts.match(name);
    const auto* const kind =
        std::ranges::find_if(fileKindIds, [&match](const char* id) { return match.captured(2) == id; });
    if (kind == fileKindIds.end())
        return std::nullopt;
    return SharedFile{match.captured(1), static_cast<Kind>(kind - fileKindIds.begin()), match.captured(3)};
}

SharedFolder::SharedFolder(const QString& chosenPath)
    : m_chosenPath(chosenPath),
      m_files(QDir(chosenPath).dirName() == subfolder ? chosenPath : QDir(chosenPath).filePath(subfolder))
{
}

void SharedFolder::prepare() const
{
    if (!QFileInfo(m_chosenPath).isDir())
        throw UserError(tr("le dossier « %1 » est introuvable").arg(QDir::toNativeSeparators(m_chosenPath)));
    if (!QDir().mkpath(m_files.path()))
        throw UserError(tr("il est impossible d’écrire dans « %1 »").arg(QDir::toNativeSeparators(m_chosenPath)));
}

std::vector<SharedFile> SharedFolder::list() const
{
    if (const QFileInfo folder(m_files.path()); !folder.isDir() || !folder.isReadable())
        throw UserError(
            tr("le dossier partagé est introuvable : rebranchez la clé ou le réseau, ou choisissez-le de nouveau"));
    std::vector<SharedFile> files;
    // A new QDir each time, as a QDir caches its listing.
    for (const QFileInfo& info : QDir(m_files.path()).entryInfoList(QDir::Files, QDir::Name)) {
        if (const auto file = SharedFile::fromName(info.fileName()))
            files.push_back(withDetails(*file, info));
    }
    std::ranges::stable_sort(files, {}, &SharedFile::kind);
    return files;
}

SharedFile SharedFolder::write(SharedFile file, const QByteArray& contents) const
{
    const QFileInfo info(pathOf(file));
    try {
        Files::write(info.filePath(), contents);
    } catch (const UserError& error) {
        throw UserError(tr("impossible d’écrire dans le dossier partagé : %1").arg(error.cause()));
    }
    return withDetails(std::move(file), info);
}

void SharedFolder::remove(const SharedFile& file) const
{
    if (!QFile::remove(pathOf(file)) && QFile::exists(pathOf(file)))
        throw UserError(tr("vous n’avez pas le droit de supprimer les fichiers du dossier partagé"));
}

} // namespace recre::sharing
