#include "app/pages/cartable/SaveCartable.h"

#include "app/kit/widgets/ProgressDialog.h"
#include "app/pages/cartable/DialogHelpers.h"
#include "core/cartable/Messages.h"
#include "core/play/Files.h"

namespace recre {
namespace {

class SaveCartable {
    Q_DECLARE_TR_FUNCTIONS(SaveCartable)
};

void saveAs(const QString& path, const cartable::ExportSelection& choice, Services& services, Dialog* dialog,
            const std::function<void(const QString& news)>& saved)
{
    const auto selection = std::make_shared<cartable::ExportSelection>(choice);
    const auto contents = std::make_shared<QString>();
    const auto work = [=](const Progress& progress) {
        const cartable::Cartable packed = selection->pack(progress);
        Files::write(path, packed.file);
        *contents = cartable::Messages::contents(packed);
    };
    ProgressDialog::run(SaveCartable::tr("Enregistrement du cartable"), dialog, work,
                        [=, &services](const std::optional<UserError>& error) {
                            if (error) {
                                dialog->showProblem(error->saving(path).sentence());
                                return;
                            }
                            const QString news =
                                SaveCartable::tr("« %1 » emporte %2.").arg(QFileInfo(path).fileName(), *contents);
                            services.navigator.say(withNotes(news, selection->notes),
                                                   selection->notes.isEmpty() ? Tone::News : Tone::Warning);
                            saved(withNotes(news, selection->notes));
                        });
}

} // namespace

void saveCartable(const cartable::ExportSelection& choice, Services& services, Dialog* dialog,
                  const std::function<void(const QString& news)>& saved)
{

    askForFile({.kind = FileRequest::Kind::Save,
                .title = SaveCartable::tr("Enregistrer le cartable"),
                .filter = SaveCartable::tr("Cartables de Récré (*.cartable)"),
                .suggestedName = "recre-" + services.sessions.today().toString(Qt::ISODate) + ".cartable"},
               dialog, [=, &services](const QString& path) { saveAs(path, choice, services, dialog, saved); });
}

} // namespace recre
