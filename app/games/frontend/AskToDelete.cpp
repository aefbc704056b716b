#include "app/games/frontend/AskToDelete.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Dialog.h"
#include "core/trash/TrashExpiry.h"

namespace recre {

void askToDelete(const QString& question, const QString& detail, Services& services, QWidget* context,
                 const std::function<void(QDate today)>& discard)
{
    asAdult(services, context, [=, &services] {
        const QString wayBack =
            Dialog::tr("Le menu « Classe » permet de le récupérer pendant %n jours.", nullptr, TrashExpiry::days);
        Dialog::confirm(question, detail + ' ' + wayBack, Dialog::tr("Supprimer"), context->window(),
                        [&services, discard] { discard(services.sessions.today()); });
    });
}

} // namespace recre
