#pragma once

#include "core/games/snake/editing/LevelLibrary.h"

namespace recre::snake {

/// The file in which one editor keeps its unsaved work. No other editor touches it while this object lives; what it
/// holds afterwards, or after a crash, is a leftover that the next editor can take. Failures are thrown as a UserError.
class DraftSlot {
    Q_DECLARE_TR_FUNCTIONS(DraftSlot)

public:
    /// A slot that holds nothing.
    static DraftSlot empty(const LevelLibrary& library);
    /// The latest leftover, if there is one.
    static std::optional<DraftSlot> leftover(const LevelLibrary& library);

    /// The unsaved work of every draft, as shelve() would name it. The drafts are left as they are.
    static std::vector<Level> unsavedLevels(const LevelLibrary& library);
    /// Deletes the drafts of the level that had this file.
    static void dropDraftsOf(const LevelLibrary& library, const QString& levelId);

    /// A draft that cannot be read is set aside under another name, and refused.
    EditorState read() const;
    void keep(const EditorState& work) const;
    void drop() const;
    /// Empties the slot: unsaved work becomes a level of its own, whose name is returned.
    std::optional<QString> shelve() const;

private:
    DraftSlot(LevelLibrary library, QString id, std::unique_ptr<QLockFile> claim)
        : m_library(std::move(library)), m_id(std::move(id)), m_claim(std::move(claim))
    {
    }

    LevelLibrary m_library;
    QString m_id;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace recre::snake
