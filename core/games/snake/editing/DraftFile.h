#pragma once

#include "core/games/snake/editing/LevelLibrary.h"

namespace recre::snake {

/// The file in which one level editor keeps its unsaved work, locked while this object lives. A draft that remains
/// afterwards, or after a crash, is offered to the next editor by latestAbandoned(). Failures are thrown as a
/// UserError.
class DraftFile {
    Q_DECLARE_TR_FUNCTIONS(DraftFile)

public:
    /// Locks a slot that has no draft yet.
    static DraftFile empty(const LevelLibrary& library);
    /// Locks the most recent draft that no editor is using, if there is one.
    static std::optional<DraftFile> latestAbandoned(const LevelLibrary& library);

    /// The unsaved work of every draft, as saveAsLevel() would name it. The drafts are left as they are.
    static std::vector<Level> unsavedLevels(const LevelLibrary& library);
    /// Deletes the drafts of the level that had this file.
    static void dropDraftsOf(const LevelLibrary& library, const QString& levelId);

    /// Loads the draft. An unreadable one is renamed, and a UserError is thrown.
    EditorState read() const;
    void keep(const EditorState& work) const;
    void drop() const;
    /// Saves any unsaved work as a new level, returns that level's name, and deletes the draft.
    std::optional<QString> saveAsLevel() const;

private:
    DraftFile(LevelLibrary library, QString id, std::unique_ptr<QLockFile> tryLock)
        : m_library(std::move(library)), m_id(std::move(id)), m_claim(std::move(tryLock))
    {
    }

    LevelLibrary m_library;
    QString m_id;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace recre::snake
