#include "core/sheets/DocumentBuilder.h"

#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/Separator.h"
#include "core/sheets/TextSheet.h"

#include <QRegularExpression>

namespace recre::sheets {
namespace {

/// The separator of "word : meaning" lines that sentences outnumber, whose commas would otherwise be taken for it.
std::optional<QString> separatorAmongProse(const QString& text)
{
    static const QRegularExpression pairLine(R"(\A.{1,60}?\S(?:\h*[\t=→]|\h*:\h|\h[-–—]\h)\h*\S.{0,70}\z)");
    static const QRegularExpression sentence(R"([.!?:…]\h*\z)");
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts).mid(0, Separator::linesWeighed);
    const QStringList pairs = lines.filter(pairLine);
    const auto isWords = [](const QString& line) {
        return line.size() < 130 && !line.contains(pairLine) && !line.contains(sentence);
    };
    QStringList ignored;
    if (pairs.size() < 2 || pairs.size() == lines.size() || std::ranges::count_if(lines, isWords) > 2 * pairs.size())
        return std::nullopt;
    return Separator::guess(pairs.join('\n'), ignored);
}

} // namespace

void DocumentBuilder::checkDepth(qsizetype depth)
{
    if (depth > maxDepth)
        throw UserError(tr("le document a plus de %1 éléments les uns dans les autres").arg(maxDepth));
}

void DocumentBuilder::addHeading(const QString& text)
{
    if (const QString heading = cleanWord(text); !heading.isEmpty())
        m_headings << heading;
    addParagraph({});
}

void DocumentBuilder::addTable(SheetBuilder& table)
{
    Sheet sheet = table.finish();
    sheet.name = tr("Tableau %1").arg(m_book.sheets().size() + 1);
    if (!sheet.rows.empty() || !sheet.refusal.isEmpty())
        m_book.add(std::move(sheet));
}

Workbook DocumentBuilder::finish(const std::optional<QString>& separator)
{
    if (m_text.trimmed().isEmpty())
        return m_book;
    // Encoding and decoding mends any half of a surrogate pair.
    const QString text = QString::fromUtf8(m_text.toUtf8());
    Sheet sheet = splitText(text, separator ? separator : separatorAmongProse(text));
    sheet.name = tr("Texte");
    if (!m_headings.isEmpty())
        sheet.notes << tr("%n titres sont ignorés, dont « %1 ».", nullptr, static_cast<int>(m_headings.size()))
                           .arg(excerpt(m_headings.front()));
    m_book.add(std::move(sheet));
    return m_book;
}

} // namespace recre::sheets
