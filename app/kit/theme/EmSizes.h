#pragma once

#include "app/kit/theme/Appearance.h"

#include <QMargins>
#include <QWidget>

#include <functional>

// em() changes with the window and with the size of text. Painting and layout code reads it each time. A size that is
// set once must go through the helpers below, which take ems and set it again at each change.
namespace recre {

/// Calls `apply` now, and whenever em() changes while `owner` lives. A FontChange event then follows.
void followEm(QObject* owner, const std::function<void()>& apply);

template <typename Object, typename Base>
void setEms(Object* object, void (Base::*setter)(int), qreal ems)
{
    followEm(object, [=] { (object->*setter)(em(ems)); });
}

template <typename Object>
void setSpacing(Object* object, qreal ems)
{
    followEm(object, [=] { object->setSpacing(em(ems)); });
}

template <typename Object>
void setMargins(Object* object, QMarginsF ems)
{
    followEm(object,
             [=] { object->setContentsMargins(em(ems.left()), em(ems.top()), em(ems.right()), em(ems.bottom())); });
}

template <typename Object>
void setIconSide(Object* object, qreal ems)
{
    followEm(object, [=] { object->setIconSize({em(ems), em(ems)}); });
}

inline void setFixedEms(QWidget* widget, QSizeF ems)
{
    followEm(widget, [=] { widget->setFixedSize(em(ems.width()), em(ems.height())); });
}

/// Makes a button a square of that side, or as large as a finger needs.
inline void setTargetSide(QWidget* button, qreal ems)
{
    followEm(button, [=] { button->setFixedSize(targetEm(ems), targetEm(ems)); });
}

inline void setTextRole(QWidget* widget, TextRole role)
{
    followEm(widget, [=] { widget->setFont(fontFor(role)); });
}

/// Signals a change of em() to followEm(). Only Appearance.cpp emits it.
class EmSizes : public QObject {
    Q_OBJECT

public:
    static EmSizes& instance();

signals:
    void changed();
};

} // namespace recre
