#pragma once

#include "app/kit/input/Key.h"
#include "core/play/Grid.h"
#include "core/play/Record.h"

namespace recre {

/// One player's keys, by Direction.
using KeySet = std::array<Key, allDirections.size()>;

/// The four sets of keys that steer. InputAssignment shares them out.
class KeyBindings {
public:
    struct Binding {
        int set = 0;
        Direction direction = Direction::Up;

        friend bool operator==(const Binding&, const Binding&) = default;
    };

    static constexpr int arrowSet = 1;
    /// Those of someone who has the keyboard to themselves.
    static constexpr std::array loneSets{arrowSet, 0};

    /// WASD, the arrows, IJKL, and the numeric keypad.
    KeyBindings();

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

    const KeySet& set(int index) const { return m_sets[index]; }
    Key key(Binding binding) const { return m_sets[binding.set][static_cast<std::size_t>(binding.direction)]; }
    std::optional<Binding> find(const Key& key) const;

    /// Throws a UserError for a key that already serves something else.
    void rebind(Binding binding, const Key& key);
    /// Without that check, for keys that were stored.
    void assign(Binding binding, const Key& key)
    {
        m_sets[binding.set][static_cast<std::size_t>(binding.direction)] = key;
    }

private:
    std::array<KeySet, maxSeats> m_sets;
};

/// « haut », « bas », « gauche » or « droite ».
QString directionName(Direction direction);

} // namespace recre
