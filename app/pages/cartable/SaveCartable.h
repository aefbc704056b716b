#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/Inventory.h"

namespace recre {

/// Asks for a file and saves that choice in it, then says in the banner what it holds and calls `saved`. A failure is
/// shown in `dialog`.
void saveCartable(const cartable::Inventory& choice, Services& services, Dialog* dialog,
                  const std::function<void()>& saved);

} // namespace recre
