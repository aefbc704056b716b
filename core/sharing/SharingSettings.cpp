#include "core/sharing/SharingSettings.h"

#include "core/library/FileStore.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sharing/SharedFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

namespace recre::sharing {
namespace {

constexpr auto settingsName = "sharing.json";
constexpr qsizetype mostDeletedFiles = 500;

} // namespace

SharingSettings SharingSettings::read(const QString& dataFolder)
try {
    const QJsonDocument json = QJsonDocument::fromJson(Files::read(QDir(dataFolder).filePath(settingsName), 1));
    const SharedFile sample{.computer = json["computer"].toString(), .tag = QString(16, '0')};
    return {json["folder"].toString(), SharedFile::fromName(sample.name()) ? sample.computer : QString(),
            json["deletedFiles"].toVariant().toStringList()};
} catch (const UserError&) {
    return {};
}

void SharingSettings::update(const QString& dataFolder, const std::function<void(SharingSettings&)>& change)
{
    const auto lock = FileStore(dataFolder, 0).lockFolder();
    SharingSettings settings = read(dataFolder);
    change(settings);
    const QStringList deleted = settings.deletedFiles.last(std::min(settings.deletedFiles.size(), mostDeletedFiles));
    const QJsonObject json{{"folder", settings.folder},
                           {"computer", settings.computer},
                           {"deletedFiles", QJsonArray::fromStringList(deleted)}};
    Files::write(QDir(dataFolder).filePath(settingsName), QJsonDocument(json).toJson());
}

QString SharingSettings::newComputer()
{
    static const QRegularExpression unfit("[^A-Za-z0-9-]");
    const QString name =
        QSysInfo::machineHostName().section('.', 0, 0).normalized(QString::NormalizationForm_D).remove(unfit).left(40);
    return (name.isEmpty() ? "PC" : name) + '_' + QUuid::createUuid().toString(QUuid::Id128).first(8);
}

} // namespace recre::sharing
