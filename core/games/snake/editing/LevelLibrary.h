#pragma once

#include "core/games/snake/editing/Work.h"

#include <QCoreApplication>

namespace recre::snake {

struct SavedLevel {
    Ticket ticket;
    /// If it has no name, it takes that of a file that somebody named.
    Level level;
    /// What the reader had to repair in a file written by hand.
    QStringList warnings;

    QString title() const;
};

/// The player's own levels: a folder of plain level files. Failures are thrown as a Refusal.
class LevelLibrary {
    Q_DECLARE_TR_FUNCTIONS(LevelLibrary)

public:
    struct Contents {
        /// By title.
        std::vector<SavedLevel> levels;
        /// A sentence for each file that cannot be read.
        QStringList refusals;
    };

    explicit LevelLibrary(const QString& dataFolder);

    const Shelf& shelf() const { return m_shelf; }
    Contents list() const;
    std::optional<SavedLevel> find(const Level& level) const;
    /// As Shelf::save(). A file written by hand is kept beside it.
    Ticket save(const Level& level, const Ticket& ticket = {}) const;
    /// The level as it is now, even if another window has changed it.
    void rename(const SavedLevel& saved, const QString& name) const;
    void duplicate(const SavedLevel& saved) const;

    SavedLevel read(const Shelf::Trashed& file) const;
    /// With its drafts, and the file written by hand that it came from.
    void erase(const Shelf::Trashed& file) const;

    /// Puts a name in the place of %1, cut so that the whole is still a valid name.
    static QString decorated(const QString& pattern, const QString& name);
    static QString titleOf(const Level& level);
    static QString nameOfCopy(const QString& name);
    /// A file name to suggest, made of the title's letters and digits alone.
    static QString exportName(const QString& title);

private:
    SavedLevel read(const QString& id) const;
    /// `id` may give it its name.
    static SavedLevel parse(const Shelf::Item& item, const QString& id);
    void keepOriginal(const Ticket& ticket) const;

    Shelf m_shelf;
};

} // namespace recre::snake
