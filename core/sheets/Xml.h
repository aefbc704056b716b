#pragma once

#include <QXmlStreamReader>

namespace recre::sheets {

/// An XML reader for the office formats and KVTML that throws a UserError on damage. Names ignore their prefix.
class Xml : public QXmlStreamReader {
public:
    using QXmlStreamReader::QXmlStreamReader;

    /// Calls `visit` at the start of each element inside the current one, at any depth. `visit` may read that element
    /// to its end, which skips its children.
    template <typename Visit>
    void forEachInside(Visit visit)
    {
        for (int depth = 0; depth >= 0 && advance();) {
            if (isStartElement()) {
                visit(name());
                depth += isStartElement() ? 1 : 0;
            } else if (isEndElement()) {
                --depth;
            }
        }
    }

    /// Moves to the next token. False at the end of the document.
    bool advance();
    /// Moves to the next element of that name, if there is one.
    bool find(QStringView element);
    QString attribute(QStringView name) const;
    /// Whether an attribute is "1" or "true".
    bool isSet(QStringView name) const;
};

} // namespace recre::sheets
