#include "app/games/frontend/AskToDelete.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Dialog.h"
#include "core/revisions/ItemIndex.h"
#include "core/trash/TrashExpiry.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace recre {

namespace {

bool hasTravelled(const Deletion& deletion, Services& services)
{
    return readOrEmpty([&] {
        bool isShared = false;
        services.storage.reader()([&](storage::Connection& sql) {
            const ItemIndex index(sql, services.dataFolder);
            const LocalItem* item = index.at(deletion.kind, deletion.place);
            isShared = item != nullptr && item->hasTravelled;
        });
        return isShared;
    });
}

void removeEverywhere(const Deletion& deletion, Services& services)
{
    ItemIndex::update(
        services.storage,
        [&deletion](ItemIndex& index) {
            if (LocalItem* item = index.at(deletion.kind, deletion.place))
                item->shared.setRemoved(true);
        },
        services.sessions.today());
}

} // namespace

void askToDelete(const Deletion& deletion, Services& services, QWidget* context,
                 const std::function<void(QDate today)>& discard)
{
    asAdult(services, context, [=, &services] {
        const QString wayBack =
            Dialog::tr("L’espace adultes permet de le récupérer pendant %n jours.", nullptr, TrashExpiry::days);
        auto* everywhere = new QCheckBox(Dialog::tr("Retirer de tous les ordinateurs"));
        const Dialog* dialog = Dialog::confirm(deletion.question, deletion.detail + ' ' + wayBack,
                                               Dialog::tr("Supprimer"), context->window(), [=, &services] {
                                                   discard(services.sessions.today());
                                                   if (everywhere->isChecked())
                                                       removeEverywhere(deletion, services);
                                               });
        dialog->content()->addWidget(everywhere);
        everywhere->setVisible(hasTravelled(deletion, services));
    });
}

} // namespace recre
