#include "app/kit/input/KeyBindings.h"

#include "core/play/UserError.h"

#include <QCoreApplication>

namespace recre {
namespace {

KeySet qwertySet(Qt::Key up, Qt::Key down, Qt::Key left, Qt::Key right)
{
    return {Key::qwerty(up), Key::qwerty(down), Key::qwerty(left), Key::qwerty(right)};
}

bool isReserved(Qt::Key symbol)
{
    constexpr std::array reserved{Qt::Key_Space,   Qt::Key_Return,   Qt::Key_Enter, Qt::Key_Escape,  Qt::Key_Tab,
                                  Qt::Key_Backtab, Qt::Key_Pause,    Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,
                                  Qt::Key_AltGr,   Qt::Key_CapsLock, Qt::Key_Meta,  Qt::Key_NumLock, Qt::Key_unknown};
    return std::ranges::count(reserved, symbol) > 0 || (symbol >= Qt::Key_F1 && symbol <= Qt::Key_Menu);
}

} // namespace

KeyBindings::KeyBindings()
    : m_sets{qwertySet(Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D),
             qwertySet(Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right),
             qwertySet(Qt::Key_I, Qt::Key_K, Qt::Key_J, Qt::Key_L),
             qwertySet(Qt::Key_8, Qt::Key_5, Qt::Key_4, Qt::Key_6)}
{
}

std::optional<KeyBindings::Binding> KeyBindings::find(const Key& key) const
{
    // A match by position comes first: with Num Lock off, the keypad's 8 says that it is the up arrow.
    std::optional<Binding> found;
    for (int set = 0; set < maxSeats; ++set) {
        for (const Direction direction : allDirections) {
            const Key bound = this->key({set, direction});
            if (bound.isSameAs(key) && (!found || bound.position != 0))
                found = {set, direction};
        }
    }
    return found;
}

void KeyBindings::rebind(Binding binding, const Key& key)
{
    if (isReserved(key.symbol))
        throw UserError(
            QCoreApplication::translate("KeyBindings", "cette touche est réservée : choisissez-en une autre"));
    if (const auto other = find(key); other && *other != binding) {
        throw UserError(QCoreApplication::translate("KeyBindings", "la touche %1 sert déjà au joueur %2 (%3)")
                            .arg(key.label(), QString::number(other->set + 1), directionName(other->direction)));
    }
    assign(binding, key);
}

QString directionName(Direction direction)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("KeyBindings", "haut"), QT_TRANSLATE_NOOP("KeyBindings", "bas"),
                               QT_TRANSLATE_NOOP("KeyBindings", "gauche"), QT_TRANSLATE_NOOP("KeyBindings", "droite")};
    return QCoreApplication::translate("KeyBindings", names[static_cast<std::size_t>(direction)]);
}

} // namespace recre
