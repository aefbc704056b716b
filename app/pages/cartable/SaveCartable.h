#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/ExportSelection.h"

namespace recre {

/// Asks for a file name, saves `choice` there as a cartable, lists its contents in the banner and calls `saved` with
/// that text. A failure is shown in `dialog`.
void saveCartable(const cartable::ExportSelection& choice, Services& services, Dialog* dialog,
                  const std::function<void(const QString& news)>& saved);

} // namespace recre
