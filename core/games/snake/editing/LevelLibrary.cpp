#include "core/games/snake/editing/LevelLibrary.h"

#include "core/games/snake/editing/DraftFile.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/UserError.h"

#include <QCollator>
#include <QRegularExpression>
#include <QUuid>

namespace recre::snake {

QString SavedLevel::title() const
{
    return LevelLibrary::titleOf(level);
}

LevelLibrary::LevelLibrary(const QString& dataFolder) : m_fileStore(dataFolder + "/levels", maxLevelMegabytes) {}

LevelLibrary::Contents LevelLibrary::list() const
{
    Contents contents;
    for (const QString& id : m_fileStore.ids()) {
        try {
            contents.levels.push_back(read(id));
        } catch (const UserError& error) {
            contents.errors << error.opening(id).sentence();
        }
    }
    QCollator collator{QLocale(QLocale::French)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(contents.levels, collator, &SavedLevel::title);
    return contents;
}

std::optional<SavedLevel> LevelLibrary::find(const Level& level) const
{
    const std::vector<SavedLevel> levels = list().levels;
    const auto found = std::ranges::find(levels, level, &SavedLevel::level);
    return found == levels.end() ? std::nullopt : std::optional(*found);
}

FileVersion LevelLibrary::save(const Level& level, const FileVersion& fileVersion) const
{
    try {
        Level checked = level;
        if (const std::vector<Flaw> flaws = removeFlaws(checked); !flaws.empty())
            throw UserError(flaws.front().cause());
        keepOriginal(fileVersion);
        return m_fileStore.save(fileVersion, writeLevel(level));
    } catch (const UserError& error) {
        throw UserError(tr("impossible d’enregistrer « %1 » : %2").arg(titleOf(level), error.cause()));
    }
}

void LevelLibrary::rename(const SavedLevel& saved, const QString& name) const
{
    SavedLevel present = m_fileStore.isStale(saved.fileVersion) ? read(saved.fileVersion.id) : saved;
    present.level.name = name.simplified();
    save(present.level, present.fileVersion);
}

void LevelLibrary::duplicate(const SavedLevel& saved) const
{
    Level level = saved.level;
    level.name = nameOfCopy(saved.title());
    const std::vector<SavedLevel> levels = list().levels;
    for (int number = 2; std::ranges::count(levels, level.name, &SavedLevel::title) > 0; ++number)
        level.name = formatName(tr("%1 (copie %2)").arg("%1", QString::number(number)), saved.title());
    save(level);
}

QString LevelLibrary::formatName(const QString& pattern, const QString& name)
{
    QString kept = name.left(maxNameLength - pattern.arg(QString()).size());
    if (!kept.isEmpty() && kept.back().isHighSurrogate())
        kept.chop(1);
    return pattern.arg(kept);
}

QString LevelLibrary::titleOf(const Level& level)
{
    return level.name.isEmpty() ? tr("Niveau sans nom") : level.name;
}

QString LevelLibrary::nameOfCopy(const QString& name)
{
    return formatName(tr("%1 (copie)"), name);
}

QString LevelLibrary::exportName(const QString& title)
{
    constexpr int maxLength = 48;
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString stem = title.left(maxLength).toLower().split(separators, Qt::SkipEmptyParts).join('-');
    return (stem.isEmpty() ? "snake" : stem) + ".json";
}

SavedLevel LevelLibrary::read(const QString& id) const
{
    return parse(m_fileStore.read(id), id);
}

SavedLevel LevelLibrary::read(const FileStore::Trashed& file) const
{
    return parse(m_fileStore.trash().read(file.key), file.id);
}

void LevelLibrary::erase(const FileStore::Trashed& file) const
{
    // Another level may have taken the file's name since.
    if (!QFile::exists(m_fileStore.pathOf(file.id))) {
        QFile::remove(m_fileStore.pathOf(file.id + ".orig"));
        DraftFile::dropDraftsOf(*this, file.id);
    }
    m_fileStore.erase(file);
}

SavedLevel LevelLibrary::parse(const FileStore::Item& item, const QString& id)
{
    const auto& [fileVersion, contents] = item;
    auto [level, warnings] = readLevel(contents);
    if (const QString stem = QFileInfo(id).completeBaseName();
        level.name.isEmpty() && QUuid::fromString(stem).isNull() && FileStore::identityIn(id).isEmpty())
        level.name = formatName("%1", stem);
    return {fileVersion, std::move(level), warnings};
}

/// Copies a hand-written file to `.orig`: saving would lose its comments, its unknown keys and what was repaired.
void LevelLibrary::keepOriginal(const FileVersion& fileVersion) const
{
    if (!QFileInfo(m_fileStore.pathOf(fileVersion.id)).isFile() || m_fileStore.isStale(fileVersion))
        return;
    const QByteArray bytes = m_fileStore.read(fileVersion.id).contents;
    const auto isOurs = [&bytes] {
        try {
            return writeLevel(readLevel(bytes).level) == bytes;
        } catch (const UserError&) {
            return false;
        }
    };
    if (!isOurs())
        m_fileStore.write(fileVersion.id + ".orig", bytes);
}

} // namespace recre::snake
