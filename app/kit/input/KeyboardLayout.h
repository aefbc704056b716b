#pragma once

#include "app/kit/input/Keymap.h"

#include <QObject>

#include <deque>

namespace recre {

/// The current keyboard layout, for Key::label(). If the system does not name it, it is inferred from typed keys.
class KeyboardLayout : public QObject {
    Q_OBJECT

public:
    /// The first call starts watching what is typed.
    static KeyboardLayout& instance();

    /// The character at a key position. Empty on systems that give no Keymap.
    std::optional<QChar> characterAt(quint32 position);
    /// A guess from the input language, for systems that give no Keymap.
    static bool isAzertyLikely();

signals:
    void mayHaveChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct TypedKey {
        quint32 position;
        QChar character;
    };

    explicit KeyboardLayout(QObject* parent) : QObject(parent) {}

    void read();
    void note(TypedKey typedKey);

    std::vector<QChar> m_characters;
    /// Whether the keymap was read since the event loop last ran, so that a row of labels costs one request.
    bool m_isFresh = false;
    /// The letters typed, latest first.
    std::deque<TypedKey> m_typedKeys;
};

} // namespace recre
