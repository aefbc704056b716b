#include "core/games/snake/ShippedLevels.h"

#include "core/games/snake/level/LevelReader.h"
#include "core/play/UserError.h"

#include <QCoreApplication>
#include <QDir>

namespace recre::snake {
namespace {

constexpr std::array names{
    QT_TRANSLATE_NOOP("LevelNames", "La prairie"),
    QT_TRANSLATE_NOOP("LevelNames", "Le jardin"),
    QT_TRANSLATE_NOOP("LevelNames", "Le cloître"),
    QT_TRANSLATE_NOOP("LevelNames", "La grande plaine"),
    QT_TRANSLATE_NOOP("LevelNames", "Le grand carré"),
    QT_TRANSLATE_NOOP("LevelNames", "L’arène"),
    QT_TRANSLATE_NOOP("LevelNames", "La piste sans fin"),
    QT_TRANSLATE_NOOP("LevelNames", "Premiers pas"),
    QT_TRANSLATE_NOOP("LevelNames", "Les quatre rochers"),
    QT_TRANSLATE_NOOP("LevelNames", "Le verger"),
    QT_TRANSLATE_NOOP("LevelNames", "Le sourire"),
    QT_TRANSLATE_NOOP("LevelNames", "Le tour du monde"),
    QT_TRANSLATE_NOOP("LevelNames", "Le moulin"),
    QT_TRANSLATE_NOOP("LevelNames", "La couronne"),
    QT_TRANSLATE_NOOP("LevelNames", "Le circuit"),
    QT_TRANSLATE_NOOP("LevelNames", "La tortue"),
    QT_TRANSLATE_NOOP("LevelNames", "Le papillon"),
    QT_TRANSLATE_NOOP("LevelNames", "La patinoire"),
    QT_TRANSLATE_NOOP("LevelNames", "La banquise"),
    QT_TRANSLATE_NOOP("LevelNames", "Le sablier"),
    QT_TRANSLATE_NOOP("LevelNames", "Le flocon"),
    QT_TRANSLATE_NOOP("LevelNames", "Le passage secret"),
    QT_TRANSLATE_NOOP("LevelNames", "Les quatre salons"),
    QT_TRANSLATE_NOOP("LevelNames", "Le champignon"),
    QT_TRANSLATE_NOOP("LevelNames", "Le cœur"),
    QT_TRANSLATE_NOOP("LevelNames", "La taupinière"),
    QT_TRANSLATE_NOOP("LevelNames", "La pyramide"),
    QT_TRANSLATE_NOOP("LevelNames", "Les deux rives"),
    QT_TRANSLATE_NOOP("LevelNames", "Le labyrinthe"),
    QT_TRANSLATE_NOOP("LevelNames", "La fusée"),
    QT_TRANSLATE_NOOP("LevelNames", "Le château"),
};

std::vector<ShippedLevel> readShippedLevels()
{
    std::vector<ShippedLevel> levels;
    const auto readFolder = [&](const QString& folder, int base) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
            levels.push_back({base + file.fileName().section('-', 0, 0).toInt(), readLevelFile(file.filePath()).level});
    };
    readFolder(":/levels", 0);
    readFolder(":/levels/campaign", ShippedLevel::campaignBase);
    return levels;
}

} // namespace

const std::vector<ShippedLevel>& shippedLevels()
{
    static const std::vector<ShippedLevel> levels = readShippedLevels();
    return levels;
}

const ShippedLevel& shippedLevel(int id)
{
    if (const ShippedLevel* shipped = findShippedLevel(id))
        return *shipped;
    throw UserError(QCoreApplication::translate("ShippedLevels", "ce niveau n’existe pas dans cette version de Récré"));
}

const ShippedLevel* findShippedLevel(int id)
{
    const auto found = std::ranges::find(shippedLevels(), id, &ShippedLevel::id);
    return found == shippedLevels().end() ? nullptr : &*found;
}

QString displayName(const ShippedLevel& shipped)
{
    const QString name = QCoreApplication::translate("LevelNames", shipped.level.name.toUtf8().constData());
    return shipped.isCampaign() ? QString("%1. %2").arg(shipped.number()).arg(name) : name;
}

std::span<const char* const> translatableLevelNames()
{
    return names;
}

} // namespace recre::snake
