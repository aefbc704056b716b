#pragma once

#include <QKeyEvent>

namespace recre {

/// A key known by its place on the keyboard, so that ZQSD on AZERTY is WASD on QWERTY.
struct Key {
    /// The system's code for that place; 0 for a key that is the same on every layout, such as an arrow.
    quint32 position = 0;
    /// What it types on the layout on which it was chosen. Events that carry no position are matched by this.
    Qt::Key symbol = Qt::Key_unknown;

    static Key of(const QKeyEvent& event);
    /// The key at that place of a QWERTY keyboard, for the few letters and digits that are bound by default.
    static Key qwerty(Qt::Key symbol);

    friend bool operator==(const Key&, const Key&) = default;

    bool isSameAs(const Key& other) const;
    /// What is printed on it with the present layout.
    QString label() const;
};

} // namespace recre
