#pragma once

#include "app/kit/input/Key.h"
#include "core/play/Grid.h"
#include "core/play/Record.h"

namespace recre {

/// One player's keys, by Direction.
using KeySet = std::array<Key, allDirections.size()>;

/// The four sets of direction keys. InputAssignment gives them to the players.
class KeyBindings {
public:
    struct Binding {
        int set = 0;
        Direction direction = Direction::Up;

        friend bool operator==(const Binding&, const Binding&) = default;
    };

    static constexpr int arrowSet = 1;
    /// The key sets of someone who has the keyboard to themselves.
    static constexpr std::array loneSets{arrowSet, 0};

    /// The default sets: WASD, the arrows, IJKL, and the numeric keypad.
    KeyBindings();

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

    const KeySet& set(int index) const { return m_sets[index]; }
    Key key(Binding binding) const { return m_sets[binding.set][static_cast<std::size_t>(binding.direction)]; }
    std::optional<Binding> find(const Key& key) const;

    /// Binds a key. Throws a UserError if it is reserved or already bound.
    void rebind(Binding binding, const Key& key);
    /// Like rebind() but with no check, for keys read from the settings.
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
