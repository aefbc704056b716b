#pragma once

#include "app/kit/services/Services.h"

#include <functional>

class QWidget;

namespace recre {

/// Asks for the adult code, then asks `question` and calls `discard` if confirmed. `discard` may throw a UserError.
void askToDelete(const QString& question, const QString& detail, Services& services, QWidget* context,
                 const std::function<void(QDate today)>& discard);

} // namespace recre
