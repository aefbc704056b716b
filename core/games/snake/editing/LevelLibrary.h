#pragma once

#include "core/games/snake/editing/EditorState.h"

#include <QCoreApplication>

namespace recre::snake {

struct SavedLevel {
    FileVersion fileVersion;
    /// If it has no name, it takes that of a file that somebody named.
    Level level;
    /// What the reader had to repair in a file written by hand.
    QStringList warnings;

    QString title() const;
};

/// The player's own levels: a folder of plain level files. Failures are thrown as a UserError.
class LevelLibrary {
    Q_DECLARE_TR_FUNCTIONS(LevelLibrary)

public:
    struct Contents {
        /// By title.
        std::vector<SavedLevel> levels;
        /// A sentence for each file that cannot be read.
        QStringList errors;
    };

    explicit LevelLibrary(const QString& dataFolder);

    const FileStore& fileStore() const { return m_fileStore; }
    Contents list() const;
    std::optional<SavedLevel> find(const Level& level) const;
    /// As FileStore::save(). A file written by hand is kept beside it.
    FileVersion save(const Level& level, const FileVersion& fileVersion = {}) const;
    /// The level as it is now, even if another window has changed it.
    void rename(const SavedLevel& saved, const QString& name) const;
    void duplicate(const SavedLevel& saved) const;

    SavedLevel read(const FileStore::Trashed& file) const;
    /// With its drafts, and the file written by hand that it came from.
    void erase(const FileStore::Trashed& file) const;

    /// Puts a name in the place of %1, cut so that the whole is still a valid name.
    static QString decorated(const QString& pattern, const QString& name);
    static QString titleOf(const Level& level);
    static QString nameOfCopy(const QString& name);
    /// A file name to suggest, made of the title's letters and digits alone.
    static QString exportName(const QString& title);

private:
    SavedLevel read(const QString& id) const;
    /// `id` may give it its name.
    static SavedLevel parse(const FileStore::Item& item, const QString& id);
    void keepOriginal(const FileVersion& fileVersion) const;

    FileStore m_fileStore;
};

} // namespace recre::snake
