#pragma once

#include "core/sheets/Sheet.h"

#include <QtEndian>

#include <deque>

namespace recre::sheets {

/// One record of an Excel 97 workbook, with the records that continue it, as [MS-XLS] 2.1.4 defines them. It is read
/// from start to end. Reading past its end throws a UserError.
class XlsRecord {
public:
    enum class Type : quint16 {
        Formula = 0x06,
        End = 0x0A,
        Date1904 = 0x22,
        Password = 0x2F,
        Font = 0x31,
        Continue = 0x3C,
        Columns = 0x7D,
        SheetName = 0x85,
        ShortNumbers = 0xBD,
        RichLabel = 0xD6,
        Style = 0xE0,
        Merges = 0xE5,
        SharedTexts = 0xFC,
        SharedLabel = 0xFD,
        Number = 0x203,
        Label = 0x204,
        TruthOrError = 0x205,
        FormulaText = 0x207,
        Row = 0x208,
        ShortNumber = 0x27E,
        Format = 0x41E,
        Begin = 0x809,
    };

    /// Takes the first record off `stream`, whose bytes must outlive it.
    explicit XlsRecord(QByteArrayView& stream);

    Type type() const { return m_type; }
    qsizetype bytesLeft() const { return m_bytesLeft; }
    void skip(qsizetype bytes);

    template <typename Number = quint16>
    Number take()
    {
        std::array<char, sizeof(Number)> bytes{};
        for (char& byte : bytes)
            byte = takeByte();
        return qFromLittleEndian<Number>(bytes.data());
    }

    /// `flags` is the byte that comes before a text, and says whether its characters take two bytes.
    QString takeCharacters(int count, quint8 flags);
    /// A text that begins with its length, as a Length, and its flags.
    template <typename Length = quint16>
    QString takeText()
    {
        const int count = take<Length>();
        return takeCharacters(count, take<quint8>());
    }

private:
    char takeByte();

    Type m_type{};
    /// What is left of the record and of each continuation.
    std::deque<QByteArrayView> m_parts;
    qsizetype m_bytesLeft = 0;
};

} // namespace recre::sheets
