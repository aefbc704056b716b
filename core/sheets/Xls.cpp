#include "core/sheets/Xls.h"

#include "core/play/UserError.h"
#include "core/sheets/CellFormats.h"
#include "core/sheets/RichText.h"
#include "core/sheets/XlsRecord.h"

#include <bit>

namespace recre::sheets {
namespace {

/// The value of an RkNumber: 30 bits of an integer or of a double, and perhaps a hundredth of that.
double shortNumber(qint32 bits)
{
    const double value =
        (bits & 2) != 0 ? bits >> 2 : std::bit_cast<double>(quint64{static_cast<quint32>(bits) & ~3U} << 32);
    return (bits & 1) != 0 ? value / 100 : value;
}

class XlsReader {
public:
    explicit XlsReader(QByteArrayView stream) : m_stream(stream), m_size(stream.size()) {}

    Workbook read()
    {
        forEachRecord([this](XlsRecord& record) { readGlobal(record); });
        Workbook book;
        for (const auto& [position, name] : m_visibleSheets) {
            if (position < m_size - m_stream.size() || position > m_size)
                refuseAsDamaged();
            m_stream = m_stream.last(m_size - position);
            SheetBuilder sheet(name);
            forEachRecord([&](XlsRecord& record) { readInSheet(record, sheet); });
            book.add(sheet.finish());
        }
        for (const QString& name : m_hiddenSheets)
            book.addHidden(name);
        return book;
    }

private:
    using Type = XlsRecord::Type;

    /// Visits the records of the next part of the stream, without those of the charts inside it.
    void forEachRecord(const std::function<void(XlsRecord&)>& visit)
    {
        XlsRecord first(m_stream);
        if (first.type() != Type::Begin)
            refuseAsDamaged();
        for (int depth = 1; depth > 0;) {
            XlsRecord record(m_stream);
            depth += record.type() == Type::Begin ? 1 : record.type() == Type::End ? -1 : 0;
            if (depth == 1)
                visit(record);
        }
    }

    void readGlobal(XlsRecord& record)
    {
        switch (record.type()) {
        case Type::Password:
            throw UserError(Sheet::tr("le fichier est protégé par un mot de passe"));
        case Type::Date1904:
            return m_formats.setDateSystem(record.take() == 1 ? DateSystem::From1904 : DateSystem::From1900AsExcel);
        case Type::Font:
            return readFont(record);
        case Type::Format: {
            const int id = record.take();
            return m_formats.addCode(id, record.takeText());
        }
        case Type::Style:
            record.skip(2);
            return m_formats.addStyle(record.take());
        case Type::SheetName:
            return readSheetName(record);
        case Type::SharedTexts:
            record.skip(8);
            while (record.bytesLeft() > 0)
                m_texts << takeSharedText(record);
            return;
        default:
            return;
        }
    }

    void readFont(XlsRecord& record)
    {
        // No font has the number 4.
        if (m_fontScripts.size() == 4)
            m_fontScripts << Script::Normal;
        record.skip(8);
        m_fontScripts << QList{Script::Normal, Script::Raised, Script::Lowered}.value(record.take());
    }

    void readSheetName(XlsRecord& record)
    {
        const qsizetype position = record.take<quint32>();
        const bool isHidden = (record.take<quint8>() & 3) != 0;
        const bool isWorksheet = record.take<quint8>() == 0;
        const QString name = record.takeText<quint8>();
        if (isWorksheet && isHidden)
            m_hiddenSheets << name;
        else if (isWorksheet)
            m_visibleSheets[position] = name;
    }

    QString takeSharedText(XlsRecord& record) const
    {
        const int length = record.take();
        const auto flags = record.take<quint8>();
        const int runs = (flags & 8) != 0 ? record.take() : 0;
        const qsizetype phoneticBytes = (flags & 4) != 0 ? record.take<quint32>() : 0;
        const QString characters = record.takeCharacters(length, flags);
        QString text = takeRuns(record, runs, characters);
        record.skip(phoneticBytes);
        return text;
    }

    /// Each run gives the character at which a font begins.
    QString takeRuns(XlsRecord& record, int count, QStringView characters) const
    {
        RichText text;
        qsizetype start = 0;
        Script script = Script::Normal;
        for (; count > 0; --count) {
            const qsizetype end = std::clamp<qsizetype>(record.take(), start, characters.size());
            text.append(characters.sliced(start, end - start), script);
            start = end;
            script = m_fontScripts.value(record.take());
        }
        text.append(characters.sliced(start), script);
        return text.toString();
    }

    void readInSheet(XlsRecord& record, SheetBuilder& sheet)
    {
        switch (record.type()) {
        case Type::Row: {
            const int line = record.take() + 1;
            record.skip(10);
            if ((record.take() & 0x20) != 0)
                sheet.hideLine(line);
            return;
        }
        case Type::Columns: {
            const auto [first, last, width, style, flags] =
                std::array{record.take(), record.take(), record.take(), record.take(), record.take()};
            if ((flags & 1) != 0 || width == 0)
                sheet.hideColumns(first, last);
            return;
        }
        case Type::Merges:
            for (int count = record.take(); count > 0; --count) {
                const auto [top, bottom, left, right] =
                    std::array{record.take(), record.take(), record.take(), record.take()};
                sheet.merge(top + 1, left, bottom + 1);
            }
            return;
        case Type::ShortNumbers:
            for (CellFormats::Cell cell{record.take() + 1, record.take()}; record.bytesLeft() > 2; ++cell.column) {
                cell.style = record.take();
                m_formats.putNumber(sheet, cell, shortNumber(record.take<qint32>()));
            }
            return;
        case Type::FormulaText:
            return m_formats.putText(sheet, m_formulaCell, record.takeText());
        case Type::SharedLabel:
        case Type::Label:
        case Type::RichLabel:
        case Type::Number:
        case Type::ShortNumber:
        case Type::TruthOrError:
        case Type::Formula:
            return readCell(record, sheet);
        default:
            return;
        }
    }

    void readCell(XlsRecord& record, SheetBuilder& sheet)
    {
        const CellFormats::Cell cell{record.take() + 1, record.take(), record.take()};
        const Type type = record.type();
        if (type == Type::SharedLabel) {
            m_formats.putText(sheet, cell, m_texts.value(record.take<quint32>()));
        } else if (type == Type::Label || type == Type::RichLabel) {
            const QString characters = record.takeText();
            m_formats.putText(sheet, cell, takeRuns(record, type == Type::Label ? 0 : record.take(), characters));
        } else if (type == Type::ShortNumber) {
            m_formats.putNumber(sheet, cell, shortNumber(record.take<qint32>()));
        } else if (type == Type::TruthOrError) {
            if (const quint16 value = record.take(); value <= 1)
                CellFormats::putTruth(sheet, cell, value == 1);
        } else if (const auto bits = record.take<quint64>(); type == Type::Number || bits >> 48 != 0xFFFF) {
            m_formats.putNumber(sheet, cell, std::bit_cast<double>(bits));
        } else if ((bits & 0xFF) == 1) {
            CellFormats::putTruth(sheet, cell, (bits >> 16 & 1) != 0);
        } else {
            m_formulaCell = cell;
        }
    }

    /// What is left to read.
    QByteArrayView m_stream;
    qsizetype m_size;
    /// The names of the sheets, by their position in the stream.
    std::map<qsizetype, QString> m_visibleSheets;
    QStringList m_hiddenSheets;
    QStringList m_texts;
    QList<Script> m_fontScripts;
    CellFormats m_formats;
    /// The last formula whose result is not a number. A text follows in a record of its own.
    CellFormats::Cell m_formulaCell;
};

} // namespace

Workbook readXls(const QByteArray& stream)
{
    return XlsReader(stream).read();
}

} // namespace recre::sheets
