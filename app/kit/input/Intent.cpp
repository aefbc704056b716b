#include "app/kit/input/Intent.h"

namespace recre {
namespace {

using Action = Intent::Action;

struct SharedKey {
    Qt::Key key;
    Action action;
    Direction direction = Direction::Up;
};

constexpr auto sharedKeys = std::to_array<SharedKey>({{Qt::Key_Up, Action::Move, Direction::Up},
                                                      {Qt::Key_Down, Action::Move, Direction::Down},
                                                      {Qt::Key_Left, Action::Move, Direction::Left},
                                                      {Qt::Key_Right, Action::Move, Direction::Right},
                                                      {Qt::Key_PageUp, Action::JumpToEdge, Direction::Up},
                                                      {Qt::Key_PageDown, Action::JumpToEdge, Direction::Down},
                                                      {Qt::Key_Home, Action::JumpToEdge, Direction::Left},
                                                      {Qt::Key_End, Action::JumpToEdge, Direction::Right},
                                                      {Qt::Key_Space, Action::Play},
                                                      {Qt::Key_Return, Action::Confirm},
                                                      {Qt::Key_Enter, Action::Confirm},
                                                      {Qt::Key_Pause, Action::Pause}});

} // namespace

std::optional<Intent> Intent::of(const QKeyEvent& event, const KeyBindings& bindings)
{
    const bool isRelease = event.type() == QEvent::KeyRelease;
    // A held key repeats its release too.
    if (isRelease && event.isAutoRepeat())
        return std::nullopt;
    const Phase phase = isRelease ? Phase::Release : event.isAutoRepeat() ? Phase::Repeat : Phase::Press;
    const auto binding = bindings.find(Key::of(event));
    if (binding && (isRelease || !event.modifiers().testFlag(Qt::ControlModifier)))
        return Intent{.phase = phase, .direction = binding->direction, .keySet = binding->set};
    for (const SharedKey& sharedKey : sharedKeys) {
        if (sharedKey.key == event.key())
            return Intent{sharedKey.action, phase, sharedKey.direction};
    }
    return std::nullopt;
}

} // namespace recre
