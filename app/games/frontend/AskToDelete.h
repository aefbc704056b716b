#pragma once

#include "app/kit/services/Services.h"
#include "core/revisions/LocalItem.h"

#include <functional>

class QWidget;

namespace recre {

struct Deletion {
    QString question;
    QString detail;
    /// The item's kind and LocalItem::place.
    ItemKind kind = ItemKind::Profile;
    QString place;
};

/// Asks for the adult code, then asks the question and calls `discard` if confirmed. `discard` may throw a UserError.
/// An item that other computers have can be removed from them too.
void askToDelete(const Deletion& deletion, Services& services, QWidget* context,
                 const std::function<void(QDate today)>& discard);

} // namespace recre
