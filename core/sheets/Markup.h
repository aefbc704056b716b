#pragma once

#include <QTextBlock>
#include <QTextDocument>

namespace recre::sheets {

/// A QTextDocument that loads nothing that its contents link to. It needs a QGuiApplication.
class MarkupDocument : public QTextDocument {
public:
    MarkupDocument();

    /// Like setHtml(), after a check that the page is within the limits. Throws a UserError.
    void load(const QString& html);

protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }
};

/// What a block shows, with its superscripts, and a line break for each `<br>`.
QString textOf(const QTextBlock& block);

/// Whether a cell of a text file holds HTML, as opposed to a mere `<` or `&`.
bool looksLikeHtml(const QString& cell);
/// What a cell in HTML or in Markdown shows. They throw a UserError past a limit.
QString withoutHtml(const QString& cell);
QString withoutMarkdown(const QString& cell);

} // namespace recre::sheets
