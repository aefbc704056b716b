#include "core/games/snake/editing/LevelLibrary.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/Files.h"
#include "core/play/Refusal.h"

#include <QCollator>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUuid>

namespace recre::snake {
namespace {

constexpr auto draftId = "editor.draft";
constexpr int maxMegabytes = 16;

QString newId(const QString& suffix)
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces) + suffix;
}

/// Puts a name in the place of %1, cut so that the whole is still a valid name.
QString decorated(const QString& pattern, const QString& name)
{
    QString kept = name.left(maxNameLength - pattern.arg(QString()).size());
    if (!kept.isEmpty() && kept.back().isHighSurrogate())
        kept.chop(1);
    return pattern.arg(kept);
}

} // namespace

QString SavedLevel::title() const
{
    return LevelLibrary::titleOf(level);
}

LevelLibrary::Contents LevelLibrary::list() const
{
    Contents contents;
    for (const QString& id : QDir(m_folder.path()).entryList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            auto [level, warnings] = readLevelFile(pathOf(id));
            if (const QString stem = QFileInfo(id).completeBaseName();
                level.name.isEmpty() && QUuid::fromString(stem).isNull())
                level.name = decorated("%1", stem);
            contents.levels.push_back({id, std::move(level), warnings});
        } catch (const Refusal& refusal) {
            contents.refusals << refusal.opening(id).sentence();
        }
    }
    QCollator collator{QLocale(QLocale::French)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(contents.levels, collator, &SavedLevel::title);
    return contents;
}

QDateTime LevelLibrary::lastSave() const
{
    return QDir(m_folder.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time).value(0).lastModified();
}

std::optional<SavedLevel> LevelLibrary::find(const Level& level) const
{
    const std::vector<SavedLevel> levels = list().levels;
    const auto found = std::ranges::find(levels, level, &SavedLevel::level);
    return found == levels.end() ? std::nullopt : std::optional(*found);
}

QString LevelLibrary::save(const Level& level, const QString& id) const
{
    QString chosen = id.isEmpty() ? newId(".json") : id;
    try {
        Level checked = level;
        if (const std::vector<Flaw> flaws = removeFlaws(checked); !flaws.empty())
            throw Refusal(flaws.front().cause());
        keepOriginal(chosen);
        write(chosen, writeLevel(level));
    } catch (const Refusal& refusal) {
        throw Refusal(tr("impossible d’enregistrer « %1 » : %2").arg(titleOf(level), refusal.cause()));
    }
    return chosen;
}

void LevelLibrary::rename(const SavedLevel& saved, const QString& name) const
{
    Level level = saved.level;
    level.name = name.simplified();
    save(level, saved.id);
}

void LevelLibrary::duplicate(const SavedLevel& saved) const
{
    Level level = saved.level;
    level.name = nameOfCopy(saved.title());
    const std::vector<SavedLevel> levels = list().levels;
    for (int number = 2; std::ranges::count(levels, level.name, &SavedLevel::title) > 0; ++number)
        level.name = decorated(tr("%1 (copie %2)").arg("%1", QString::number(number)), saved.title());
    save(level);
}

void LevelLibrary::remove(const QString& id) const
{
    if (QFile::exists(pathOf(id)) && !QFile::remove(pathOf(id)))
        throw Refusal(tr("vous n’avez pas le droit de supprimer ce niveau"));
}

bool LevelLibrary::hasDraft() const
{
    return QFileInfo(pathOf(draftId)).isFile();
}

std::optional<Work> LevelLibrary::draft() const
{
    if (!hasDraft())
        return std::nullopt;
    try {
        return Work::decode(Files::read(pathOf(draftId), maxMegabytes));
    } catch (const Refusal&) {
        const QString aside = pathOf(newId(".draft"));
        QFile::rename(pathOf(draftId), aside);
        throw Refusal(
            tr("le brouillon est illisible ; il a été mis de côté dans « %1 »").arg(QDir::toNativeSeparators(aside)));
    }
}

void LevelLibrary::keepDraft(const Work& work) const
{
    try {
        write(draftId, work.encode());
    } catch (const Refusal& refusal) {
        throw Refusal(tr("impossible de garder un brouillon : %1").arg(refusal.cause()));
    }
}

void LevelLibrary::dropDraft() const
{
    QFile::remove(pathOf(draftId));
}

std::optional<QString> LevelLibrary::shelveDraft() const
{
    std::optional<QString> name;
    if (const auto work = draft(); work && work->isModified) {
        Level level = work->withSomeSnake();
        name = level.name = decorated(tr("%1 (brouillon)"), titleOf(level));
        save(level);
    }
    dropDraft();
    return name;
}

QString LevelLibrary::titleOf(const Level& level)
{
    return level.name.isEmpty() ? tr("Niveau sans nom") : level.name;
}

QString LevelLibrary::nameOfCopy(const QString& name)
{
    return decorated(tr("%1 (copie)"), name);
}

QString LevelLibrary::exportName(const QString& title)
{
    constexpr int maxLength = 48;
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString stem = title.left(maxLength).toLower().split(separators, Qt::SkipEmptyParts).join('-');
    return (stem.isEmpty() ? "snake" : stem) + ".json";
}

QString LevelLibrary::pathOf(const QString& id) const
{
    return m_folder.filePath(QFileInfo(id).fileName());
}

/// Saving would lose its comments, its unknown keys and whatever the reader repaired.
void LevelLibrary::keepOriginal(const QString& id) const
{
    if (!QFileInfo(pathOf(id)).isFile())
        return;
    const QByteArray bytes = Files::read(pathOf(id), maxMegabytes);
    const auto isOurs = [&bytes] {
        try {
            return writeLevel(readLevel(bytes).level) == bytes;
        } catch (const Refusal&) {
            return false;
        }
    };
    if (!isOurs())
        write(id + ".orig", bytes);
}

void LevelLibrary::write(const QString& id, const QByteArray& contents) const
{
    m_folder.mkpath(m_folder.absolutePath());
    Files::write(pathOf(id), contents);
}

} // namespace recre::snake
