#pragma once

#include <QKeyEvent>

namespace recre {

/// A key identified by its physical position, so that ZQSD on AZERTY is WASD on QWERTY.
struct Key {
    /// The system's code for the position; 0 for a key that is the same on every layout, such as an arrow.
    quint32 position = 0;
    /// What the key types on the layout on which it was chosen. Used to match events that carry no position.
    Qt::Key symbol = Qt::Key_unknown;

    static Key of(const QKeyEvent& event);
    /// The key at that place of a QWERTY keyboard, for the few letters and digits that are bound by default.
    static Key qwerty(Qt::Key symbol);

    friend bool operator==(const Key&, const Key&) = default;

    bool isSameAs(const Key& other) const;
    /// The text printed on the key in the current layout.
    QString label() const;
};

} // namespace recre
