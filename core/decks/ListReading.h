#pragma once

#include "core/decks/LikeliestColumns.h"
#include "core/decks/PairList.h"

namespace recre {

/// The user's choices for reading a list. Unset fields are guessed.
struct ListChoices {
    sheets::TextForm form;
    std::optional<CardColumns> columns;
    std::optional<bool> hasHeader;
    /// An index among the visible sheets, or a document's tables.
    std::optional<int> sheet;
};

/// A guess that the preview asks the user to check.
enum class ListQuestion : std::uint8_t { Header, Columns, Space };

/// An imported word list read as pairs, with the settings that were chosen or guessed to read it.
struct ListReading {
    Q_DECLARE_TR_FUNCTIONS(ListReading)

public:
    /// Every row read, including those that PairList::check() will reject.
    std::vector<WordPair> rows;
    /// The line number of each row in the file, from 1.
    std::vector<int> lines;
    sheets::TextForm form;
    CardColumns columns;
    bool hasHeader = false;
    int sheet = 0;
    QStringList sheetNames;
    /// The number of sheets that hold a list, if there are several sheets.
    int listCount = 0;
    std::optional<ListQuestion> question;
    /// For each filled column, its name or else its first cell.
    QMap<int, QString> columnLabels;
    /// Sentences that tell the user what was guessed or left out.
    QStringList notes;

    /// Reads any format that sheets::readWorkbook() accepts, or a Récré deck of words. Throws a UserError.
    static ListReading read(const QByteArray& bytes, const ListChoices& choices = {});
    /// The reading of each sheet that holds a list. Throws a UserError.
    static std::vector<ListReading> readEach(const QByteArray& bytes, const sheets::TextForm& form);

    /// One sentence for each row that PairList::check() rejected, and one about lookalikes.
    QStringList notesOn(const PairList& checked) const;
};

} // namespace recre
