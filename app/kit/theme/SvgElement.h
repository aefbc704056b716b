#pragma once

#include <QXmlStreamAttributes>

#include <vector>

namespace recre {

/// An element of an illustration, with those inside it. QSvgRenderer cannot change a drawing, so drawings are combined
/// in this form.
struct SvgElement {
    QString name;
    QXmlStreamAttributes attributes;
    std::vector<SvgElement> children;

    /// The root element of an illustration, named as paintArt() takes it. Empty if there is no such illustration.
    static SvgElement fromArt(const QString& art);

    /// This element or one inside it; null if none has that id.
    SvgElement* find(const QString& id);
    /// Replaces what is inside the element that has that id, if there is one.
    void fill(const QString& id, std::vector<SvgElement> content);

    /// The text of an SVG file that has this element as its root.
    QByteArray toSvg() const;
};

} // namespace recre
