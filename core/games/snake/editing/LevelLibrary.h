#pragma once

#include "core/games/snake/editing/Work.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace recre::snake {

struct SavedLevel {
    /// The name of its file.
    QString id;
    /// If it has no name, it takes that of a file that somebody named.
    Level level;
    /// What the reader had to repair in a file written by hand.
    QStringList warnings;

    QString title() const;
};

/// The player's own levels: a folder of plain level files, and one draft. Failures are thrown as a Refusal.
class LevelLibrary {
    Q_DECLARE_TR_FUNCTIONS(LevelLibrary)

public:
    struct Contents {
        /// By title.
        std::vector<SavedLevel> levels;
        /// A sentence for each file that cannot be read.
        QStringList refusals;
    };

    explicit LevelLibrary(const QString& dataFolder) : m_folder(dataFolder + "/levels") {}

    Contents list() const;
    /// Null while there is no level.
    QDateTime lastSave() const;
    std::optional<SavedLevel> find(const Level& level) const;
    /// In place of the level `id`, or as a new one. Returns its id. A file written by hand is kept beside it.
    QString save(const Level& level, const QString& id = {}) const;
    void rename(const SavedLevel& saved, const QString& name) const;
    void duplicate(const SavedLevel& saved) const;
    void remove(const QString& id) const;

    bool hasDraft() const;
    /// One that cannot be read is set aside under another name, and refused.
    std::optional<Work> draft() const;
    void keepDraft(const Work& work) const;
    void dropDraft() const;
    /// Makes room for another draft: unsaved work becomes a level of its own, whose name is returned.
    std::optional<QString> shelveDraft() const;

    static QString titleOf(const Level& level);
    static QString nameOfCopy(const QString& name);
    /// A file name to suggest, made of the title's letters and digits alone.
    static QString exportName(const QString& title);

private:
    QString pathOf(const QString& id) const;
    void keepOriginal(const QString& id) const;
    void write(const QString& id, const QByteArray& contents) const;

    QDir m_folder;
};

} // namespace recre::snake
