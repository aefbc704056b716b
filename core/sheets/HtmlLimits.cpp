#include "core/sheets/HtmlLimits.h"

#include "core/play/UserError.h"
#include "core/sheets/DocumentBuilder.h"

#include <QRegularExpression>
#include <QSet>

namespace recre::sheets {
namespace {

QStringList usefulRules(const QString& styleSheet)
{
    static const QRegularExpression useful(R"((?i)vertical-align\s*+:\s*+su(?:per|b)|display\s*+:\s*+none)");
    // Rules for descendants are left out too, as matching them can take exponential time.
    static const QRegularExpression simpleSelector(R"(([\w-]{0,20}\.[\w-]{1,40})\s*+\z)");
    QStringList rules;
    for (const QString& rule : styleSheet.split('}')) {
        const QString selector = rule.section('{', 0, 0).remove("<!--").trimmed();
        const QRegularExpressionMatch property = useful.match(rule);
        if (property.hasMatch() && selector.size() < 64 && simpleSelector.match(selector).captured(1) == selector)
            rules << selector + '{' + property.captured() + '}';
    }
    return rules;
}

/// An upper bound on the cells of a page's tables, in which every row is as wide as the widest.
class TableSizes {
public:
    void addTag(const QString& name, const QString& attributes)
    {
        if (name == "tr") {
            ++m_rows;
            std::erase_if(m_tallCells, [this](const TallCell& cell) { return cell.endRow <= m_rows; });
            m_width = 0;
            for (const TallCell& cell : m_tallCells)
                m_width += cell.width;
        } else if (name == "td" || name == "th") {
            const qint64 width = spanIn(attributes, "col");
            m_width += width;
            if (const qint64 height = spanIn(attributes, "row"); height > 1) {
                m_tallCells.push_back({m_rows + height, width});
                m_tallest = std::max(m_tallest, height);
            }
        }
        m_widest = std::max(m_widest, m_width);
    }

    bool isTooLarge() const
    {
        constexpr qint64 maxCells = 100'000;
        return m_widest > Sheet::maxColumns || (m_rows + m_tallest) * m_widest > maxCells;
    }

private:
    struct TallCell {
        qint64 endRow = 0;
        qint64 width = 1;
    };

    static qint64 spanIn(const QString& attributes, const QString& direction)
    {
        static const QRegularExpression span(R"((?i)(col|row)span\s*+=\s*+["']?\s*+\+?(\d{1,9}))");
        qint64 largest = 1;
        for (const QRegularExpressionMatch& match : span.globalMatch(attributes)) {
            if (match.captured(1).toLower() == direction)
                largest = std::max(largest, match.captured(2).toLongLong());
        }
        return largest;
    }

    std::vector<TallCell> m_tallCells;
    qint64 m_rows = 0;
    qint64 m_width = 0;
    qint64 m_widest = 0;
    qint64 m_tallest = 0;
};

} // namespace

QString withoutUnseenParts(QString html)
{
    static const QRegularExpression styleSheet(R"((?is)<style\b[^>]*+>?+((?:[^<]++|<(?!/style))*+)(?:</style>)?)");
    static const QRegularExpression unseen(
        R"((?is)<(script|rt|svg|title|template|select)\b(?:[^<]++|<(?!/\1))*+(?:</\1>)?|<!--(?:[^-]++|-(?!->))*+(?:-->)?|<(?:img|link)\b[^>]*+>?)");
    constexpr int mostRules = 40;
    QStringList rules;
    for (const QRegularExpressionMatch& sheet : styleSheet.globalMatch(html))
        rules << usefulRules(sheet.captured(1));
    html.remove(styleSheet).remove(unseen);
    return rules.isEmpty() ? html : "<style>" + rules.mid(0, mostRules).join(' ') + "</style>" + html;
}

void checkHtmlLimits(const QString& html)
{
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][\w:]*+)([^<>]*+))");
    static const QSet<QString> needNoEnd{"p",  "li", "dt",  "dd",   "tr",    "td",  "th",
                                         "br", "hr", "col", "meta", "input", "wbr", "source"};
    constexpr int maxTags = 400'000;
    QStringList open;
    TableSizes tables;
    for (int tags = 0; const QRegularExpressionMatch& match : tag.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        const bool isEnd = match.capturedLength(1) > 0;
        if (!isEnd && !needNoEnd.contains(name) && !match.capturedView(3).endsWith('/'))
            open << name;
        else if (const qsizetype start = open.lastIndexOf(name); isEnd && start >= 0)
            open.resize(start);
        DocumentBuilder::checkDepth(open.size());
        if (!isEnd)
            tables.addTag(name, match.captured(3));
        if (++tags > maxTags || tables.isTooLarge())
            throw UserError(Sheet::tr("la page est trop grande ; copiez seulement la liste, et collez-la"));
    }
}

} // namespace recre::sheets
