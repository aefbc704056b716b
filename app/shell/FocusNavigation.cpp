#include "app/shell/FocusNavigation.h"

#include "app/kit/input/Arrows.h"
#include "app/kit/widgets/Neighbour.h"
#include "app/kit/widgets/Tile.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace recre {
namespace {

/// Posts a key press rather than sending it, as a button's menu runs an event loop of its own.
void postKey(QWidget* widget, Qt::Key key)
{
    for (const QEvent::Type half : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(widget, new QKeyEvent(half, key, Qt::NoModifier));
}

/// The key that moves a slider, list or box in that direction; none if the control is at its end.
std::optional<Qt::Key> keyWithin(const QWidget* control, Direction direction)
{
    const auto [x, y] = offset(direction);
    if (qobject_cast<const QAbstractSpinBox*>(control) != nullptr && x != 0)
        return x > 0 ? Qt::Key_Up : Qt::Key_Down;
    const auto hasRoom = [](const QAbstractSlider* slider, int way) {
        return way != 0 && slider->value() != (way < 0 ? slider->minimum() : slider->maximum());
    };
    bool follows = false;
    if (const auto* slider = qobject_cast<const QAbstractSlider*>(control))
        follows = hasRoom(slider, x);
    else if (const auto* text = qobject_cast<const QScrollArea*>(control))
        follows = hasRoom(text->verticalScrollBar(), y);
    else if (const auto* list = qobject_cast<const QAbstractItemView*>(control))
        follows = y != 0 && list->model()->hasIndex(list->currentIndex().row() + y, 0);
    return follows ? std::optional(arrowKey(direction)) : std::nullopt;
}

void moveFrom(QWidget* control, Direction direction)
{
    if (const auto key = keyWithin(control, direction)) {
        postKey(control, *key);
        return;
    }
    QWidgetList controls = control->window()->findChildren<QWidget*>();
    controls.removeIf([control](const QWidget* other) {
        const bool takesFocus =
            (other->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<const Tile*>(other) != nullptr;
        return !takesFocus || other->focusProxy() != nullptr || other->window() != control->window();
    });
    focusNeighbour(control, direction, controls);
}

Qt::Key confirmingKey(const QWidget* control)
{
    // One press chooses a picture, and a second plays it.
    if (const auto* tile = qobject_cast<const Tile*>(control))
        return tile->isChecked() ? Qt::Key_Return : Qt::Key_Space;
    const bool isButton =
        qobject_cast<const QAbstractButton*>(control) != nullptr || qobject_cast<const QComboBox*>(control) != nullptr;
    return isButton ? Qt::Key_Space : Qt::Key_Return;
}

} // namespace

void operate(Page& page, const Intent& intent)
{
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* front = popup != nullptr ? popup : QApplication::activeWindow();
    const bool isOnPage = front == page.window();
    if (front == nullptr || (isOnPage && page.act(intent)) || intent.phase == Intent::Phase::Release)
        return;
    QWidget* control = front->focusWidget() != nullptr ? front->focusWidget() : front;
    // A list that has just closed may still be the active window.
    if (!control->isVisible())
        return;
    using enum Intent::Action;
    switch (intent.action) {
    case Move:
        return popup != nullptr ? postKey(control, arrowKey(intent.direction)) : moveFrom(control, intent.direction);
    case Confirm:
        return postKey(control, popup != nullptr ? Qt::Key_Return : confirmingKey(control));
    case Back:
        return isOnPage ? page.goBack() : postKey(control, Qt::Key_Escape);
    case Pause:
        // Presses a dialog's main button.
        return isOnPage ? void() : postKey(front, Qt::Key_Return);
    case NextControl:
    case PreviousControl:
        return postKey(control, intent.action == NextControl ? Qt::Key_Tab : Qt::Key_Backtab);
    default:
        return;
    }
}

} // namespace recre
