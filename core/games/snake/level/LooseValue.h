#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace recre::snake {

/// The result of parseLooseJson(): the text and the position of each value. Values are decoded only on demand, so that
/// a huge file stays cheap.
struct LooseDocument {
    struct Node {
        /// The range of the value's characters in `text`.
        int begin = 0;
        int end = 0;
        /// The first node that is not inside this one.
        int next = 0;
    };

    QString text;
    /// The values in the order of the text. An object holds its keys and values alternately.
    std::vector<Node> nodes;

    /// `cause`, prefixed with the line and column of `position`: « ligne 7, colonne 12 : ».
    QString locate(qsizetype position, const QString& cause) const;
};

/// A view of one value of a LooseDocument, which must outlive the view.
class LooseValue {
public:
    /// Views the node at `index`; by default the document's root.
    explicit LooseValue(const LooseDocument& document, int index = 0) : m_document(&document), m_index(index) {}

    bool isNull() const { return source().front() == 'n'; }
    bool isText() const { return source().front() == '"'; }
    bool isList() const { return source().front() == '['; }
    bool isObject() const { return source().front() == '{'; }

    std::optional<bool> flag() const;
    /// Empty unless isText().
    QString text() const;
    /// A number, even in quotes. One that is too large for any level becomes plus or minus a billion.
    std::optional<double> number() const;
    std::optional<int> wholeNumber() const;

    /// The first item of a list, or the first key of an object.
    std::optional<LooseValue> first() const;
    /// The two items of a list that has just two.
    std::optional<std::pair<LooseValue, LooseValue>> pair() const;

    template <typename Visit>
    void forEachItem(Visit visit) const
    {
        for (int item = m_index + 1; item < node().next; item = m_document->nodes[item].next)
            visit(LooseValue(*m_document, item));
    }

    /// Visits the key and the value of each member of an object.
    template <typename Visit>
    void forEachMember(Visit visit) const
    {
        for (int key = m_index + 1; isObject() && key < node().next; key = m_document->nodes[key + 1].next)
            visit(LooseValue(*m_document, key), LooseValue(*m_document, key + 1));
    }

    /// The value as it is written, without quotes and cut to fit in one line of a message.
    QString excerpt() const;
    /// Throws a UserError that gives this value's line and column.
    [[noreturn]] void refuse(const QString& cause) const;

private:
    const LooseDocument::Node& node() const { return m_document->nodes[m_index]; }
    QStringView source() const { return QStringView(m_document->text).sliced(node().begin, node().end - node().begin); }
    QStringView unquoted() const { return isText() ? source().sliced(1).chopped(1) : source(); }

    const LooseDocument* m_document;
    int m_index;
};

} // namespace recre::snake
