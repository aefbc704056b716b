#pragma once

#include "core/classroom/PupilName.h"

#include <QCoreApplication>

#include <vector>

namespace recre {

/// A list of pupils' names, typed, pasted, or exported by a school's software. Enrolment makes a class of it.
struct ClassList {
    Q_DECLARE_TR_FUNCTIONS(ClassList)

public:
    static constexpr int maxNames = 500;

    struct Pupil {
        PupilName name;
        /// The name read the other way round, if nothing tells which of its parts is the first name.
        std::optional<PupilName> swapped;
    };

    std::vector<Pupil> pupils;
    /// The class's name, if the list has a column for it with a single value.
    QString className;
    /// Whether an adult has swapped the guessed names, which makes their order sure.
    bool isSwapped = false;
    /// Sentences for the user on what was guessed or left out.
    QStringList notes;
    /// The index of the sheet that was read, among `sheetNames`.
    int sheet = 0;
    QStringList sheetNames;

    /// Reads any format that sheets::readWorkbook() accepts; by default, its first sheet of names. Throws a UserError.
    static ClassList read(const QByteArray& bytes, std::optional<int> chosenSheet = {});

    QStringList fullNames() const;
    bool isOrderGuessed() const;
    /// Exchanges each guessed name with its other reading.
    void swapGuessedNames();
};

} // namespace recre
