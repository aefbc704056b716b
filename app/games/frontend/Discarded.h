#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/theme/Painting.h"

#include <functional>

class QWidget;

namespace recre {

/// A profile, a deck or a level in the trash.
struct Discarded {
    QString name;
    /// Such as « Profil ».
    QString kind;
    Drawing picture;
    QDate day;
    /// These two throw a Refusal. The first returns the name under which it is back.
    std::function<QString()> bringBack;
    std::function<void()> erase;
};

/// Asks for the adult code, and then that question. `discard` may throw a Refusal.
void askToDiscard(const QString& question, const QString& detail, Services& services, QWidget* context,
                  const std::function<void(QDate today)>& discard);

} // namespace recre
