#pragma once

#include "core/games/snake/editing/EditorState.h"

#include <QCoreApplication>

namespace recre::snake {

struct SavedLevel {
    FileVersion fileVersion;
    /// The level. If it has no name, the file's name is used, unless that name was generated.
    Level level;
    /// What the reader had to repair in a file written by hand.
    QStringList warnings;

    QString title() const;
};

/// The player's own levels, as a folder of level files. Used by the level editor, the level chooser, import and export.
/// Failures are thrown as a UserError.
class LevelLibrary {
    Q_DECLARE_TR_FUNCTIONS(LevelLibrary)

public:
    struct Contents {
        /// Sorted by title.
        std::vector<SavedLevel> levels;
        /// A sentence for each file that cannot be read.
        QStringList errors;
    };

    explicit LevelLibrary(const QString& dataFolder);

    const FileStore& fileStore() const { return m_fileStore; }
    Contents list() const;
    std::optional<SavedLevel> find(const Level& level) const;
    /// Saves `level` as FileStore::save() does. A hand-written file that it replaces is kept as `.orig`.
    FileVersion save(const Level& level, const FileVersion& fileVersion = {}) const;
    /// Renames the level's current version, even if another window has changed it.
    void rename(const SavedLevel& saved, const QString& name) const;
    void duplicate(const SavedLevel& saved) const;

    SavedLevel read(const FileStore::Trashed& file) const;
    /// Deletes a trashed level for good, with its drafts and its hand-written original.
    void erase(const FileStore::Trashed& file) const;

    /// Parses a level file. A level with no name may be named after `id`.
    static SavedLevel parse(const FileStore::Item& item, const QString& id);
    /// Puts `name` in place of %1 in `pattern`, shortened so that the result is still a valid level name.
    static QString formatName(const QString& pattern, const QString& name);
    static QString titleOf(const Level& level);
    static QString nameOfCopy(const QString& name);
    /// A file name to suggest, made of the title's letters and digits alone.
    static QString exportName(const QString& title);

private:
    SavedLevel read(const QString& id) const;

    void keepOriginal(const FileVersion& fileVersion) const;

    FileStore m_fileStore;
};

} // namespace recre::snake
