#include "core/sheets/Markup.h"

#include "core/sheets/HtmlLimits.h"
#include "core/sheets/RichText.h"

#include <QRegularExpression>

namespace recre::sheets {
namespace {

/// QTextDocument ignores `display: none`. It is replaced by this word spacing, which reaches the same characters.
constexpr int hiddenMark = 77;

QString wholeText(const QTextDocument& document)
{
    QStringList blocks;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        blocks << textOf(block);
    return blocks.join(' ');
}

} // namespace

MarkupDocument::MarkupDocument()
{
    setUndoRedoEnabled(false);
    setLayoutEnabled(false);
}

void MarkupDocument::load(const QString& html)
{
    static const QRegularExpression hidden(R"(display\s*+:\s*+none)", QRegularExpression::CaseInsensitiveOption);
    // QTextDocument takes quadratic time over the items of a list, whose bullets are not wanted anyway.
    static const QRegularExpression listTag(R"((?i)<(/?)(?:ul|ol|li)\b)");
    QString page = withoutUnseenParts(html);
    checkHtmlLimits(page);
    setHtml(page.replace(listTag, "<\\1p").replace(hidden, QString("word-spacing:%1px").arg(hiddenMark)));
}

QString textOf(const QTextBlock& block)
{
    RichText text;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        const QTextCharFormat::VerticalAlignment alignment = format.verticalAlignment();
        if (!format.isImageFormat() && qRound(format.fontWordSpacing()) != hiddenMark)
            text.append(part.fragment().text().replace(QChar::LineSeparator, '\n'),
                        alignment == QTextCharFormat::AlignSuperScript ? Script::Raised
                        : alignment == QTextCharFormat::AlignSubScript ? Script::Lowered
                                                                       : Script::Normal);
    }
    return text.toString();
}

bool looksLikeHtml(const QString& cell)
{
    static const QRegularExpression markup(R"((?i)<([a-z]{1,8})\b[^<>]*+>.{0,200}?</\1>|.<br ?/?>|<img |&#?\w{2,8};)");
    return cell.contains(markup);
}

QString withoutHtml(const QString& cell)
{
    static const QRegularExpression loneSign("<(?![a-zA-Z/!])");
    if (!cell.contains('<') && !cell.contains('&'))
        return cell;
    MarkupDocument document;
    document.load(QString(cell).replace(loneSign, "&lt;"));
    return wholeText(document);
}

QString withoutMarkdown(const QString& cell)
{
    static const QRegularExpression markup(R"([*_`\[\\~])");
    constexpr int longestParsed = 1000;
    if (cell.size() > longestParsed)
        return cell;
    QString text = cell;
    if (cell.contains(markup)) {
        // The letter keeps the start of the cell from being read as a list or a heading. HTML is read afterwards.
        MarkupDocument document;
        document.setMarkdown("x " + cell, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                              QTextDocument::MarkdownNoHTML);
        text = wholeText(document).mid(2);
    }
    return looksLikeHtml(text) ? withoutHtml(text) : text;
}

} // namespace recre::sheets
