#include "core/games/snake/editing/DraftFile.h"

#include "core/play/UserError.h"

#include <map>

namespace recre::snake {

namespace {

Level levelOfDraft(const EditorState& work)
{
    Level level = work.withSomeSnake();
    level.name = LevelLibrary::formatName(DraftFile::tr("%1 (brouillon)"), LevelLibrary::titleOf(level));
    return level;
}

/// The readable drafts, by file name.
std::map<QString, EditorState> readDrafts(const FileStore& fileStore)
{
    std::map<QString, EditorState> drafts;
    for (const QString& id : fileStore.ids("editor*.draft")) {
        try {
            drafts.emplace(id, EditorState::decode(fileStore.read(id).contents));
        } catch (const UserError&) {
            // The editor reports an unreadable draft when it opens.
        }
    }
    return drafts;
}

} // namespace

DraftFile DraftFile::empty(const LevelLibrary& library)
{
    for (int number = 1;; ++number) {
        const QString id = number == 1 ? QString("editor.draft") : QString("editor-%1.draft").arg(number);
        if (auto tryLock = library.fileStore().tryLock(id); tryLock && !QFile::exists(library.fileStore().pathOf(id)))
            return {library, id, std::move(tryLock)};
    }
}

std::optional<DraftFile> DraftFile::latestAbandoned(const LevelLibrary& library)
{
    for (const QString& id : library.fileStore().ids("editor*.draft", QDir::Time)) {
        if (auto tryLock = library.fileStore().tryLock(id); tryLock && QFile::exists(library.fileStore().pathOf(id)))
            return DraftFile(library, id, std::move(tryLock));
    }
    return std::nullopt;
}

std::vector<Level> DraftFile::unsavedLevels(const LevelLibrary& library)
{
    std::vector<Level> levels;
    for (const auto& [id, work] : readDrafts(library.fileStore())) {
        if (work.isModified)
            levels.push_back(levelOfDraft(work));
    }
    return levels;
}

void DraftFile::dropDraftsOf(const LevelLibrary& library, const QString& levelId)
{
    for (const auto& [id, work] : readDrafts(library.fileStore())) {
        if (work.fileVersion.id == levelId)
            QFile::remove(library.fileStore().pathOf(id));
    }
}

EditorState DraftFile::read() const
{
    const FileStore& fileStore = m_library.fileStore();
    EditorState work;
    try {
        work = EditorState::decode(fileStore.read(m_id).contents);
    } catch (const UserError&) {
        const QString aside = fileStore.pathOf(FileStore::newId(".draft"));
        QFile::rename(fileStore.pathOf(m_id), aside);
        throw UserError(
            tr("le brouillon est illisible ; il a été mis de côté dans « %1 »").arg(QDir::toNativeSeparators(aside)));
    }
    // A draft of release 1.0 does not say which state of its level it came from.
    if (const QFileInfo level(fileStore.pathOf(work.fileVersion.id));
        work.fileVersion.stamp.isEmpty() && level.isFile() &&
        level.lastModified() <= QFileInfo(fileStore.pathOf(m_id)).lastModified())
        work.fileVersion = fileStore.read(work.fileVersion.id).fileVersion;
    return work;
}

void DraftFile::keep(const EditorState& work) const
{
    try {
        m_library.fileStore().write(m_id, work.encode());
    } catch (const UserError& error) {
        throw UserError(tr("impossible de garder un brouillon : %1").arg(error.cause()));
    }
}

void DraftFile::drop() const
{
    QFile::remove(m_library.fileStore().pathOf(m_id));
}

std::optional<QString> DraftFile::saveAsLevel() const
{
    std::optional<QString> name;
    if (const EditorState work = read(); work.isModified) {
        const Level level = levelOfDraft(work);
        name = level.name;
        m_library.save(level);
    }
    drop();
    return name;
}

} // namespace recre::snake
