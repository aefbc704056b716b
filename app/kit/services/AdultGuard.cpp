#include "app/kit/services/AdultGuard.h"

#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "core/family/AdultCode.h"
#include "core/play/UserError.h"

#include <QDir>
#include <QLineEdit>

namespace recre {
namespace {

/// The dialog used both to ask for the adult code and to change it.
class AdultDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(AdultDialog)

public:
    AdultDialog(const QString& action, QWidget* context) : Dialog(tr("Code adulte"), action, context->window()) {}

    QLineEdit* addField(const QString& name)
    {
        auto* field = new QLineEdit;
        field->setEchoMode(QLineEdit::Password);
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        content()->addWidget(field);
        return field;
    }

    Label* addHowToReset(const AdultCode& code)
    {
        // A path has no space at which its label could wrap.
        const QString path =
            QDir::toNativeSeparators(code.path()).replace(QDir::separator(), QDir::separator() + QString(u'\u200B'));
        auto* label = new Label(
            TextRole::Quiet,
            tr("Pour retirer un code oublié, supprimez le fichier « %1 ». Rien d’autre n’est perdu.").arg(path));
        content()->addWidget(label);
        return label;
    }

    Button* addButton(const QString& label)
    {
        auto* button = new Button(label);
        buttons()->addButton(button, QDialogButtonBox::ResetRole);
        return button;
    }
};

} // namespace

QDialog* editAdultCode(Services& services, QWidget* context)
{
    const AdultCode code(services.dataFolder);
    auto* dialog = new AdultDialog(AdultDialog::tr("Enregistrer"), context);
    dialog->content()->addWidget(new Label(
        TextRole::Body,
        AdultDialog::tr(
            "Ce code sera demandé pour entrer dans l’espace adultes, supprimer ou importer. Il évite les maladresses, mais n’arrête pas un élève décidé.")));
    QLineEdit* first = dialog->addField(AdultDialog::tr("Nouveau code"));
    const QLineEdit* second = dialog->addField(AdultDialog::tr("Le même, encore une fois"));
    dialog->addHowToReset(code);
    dialog->onAction([&services, code, first, second] {
        code.set(first->text(), second->text());
        services.navigator.say(AdultDialog::tr("Le code adulte est enregistré."), Tone::News);
    });
    if (code.isSet()) {
        dialog->addButton(AdultDialog::tr("Retirer le code"))->onClick([&services, code, dialog] {
            if (services.navigator.attempt([&code] { code.clear(); }))
                services.navigator.say(AdultDialog::tr("Il n’y a plus de code adulte."), Tone::News);
            dialog->reject();
        });
    }
    first->setFocus();
    dialog->open();
    return dialog;
}

void asAdult(Services& services, QWidget* context, const std::function<void()>& then)
{
    const AdultCode code(services.dataFolder);
    if (!code.isSet() || services.navigator.isAdultVisiting()) {
        then();
        return;
    }
    auto* dialog = new AdultDialog(AdultDialog::tr("Continuer"), context);
    dialog->content()->addWidget(new Label(TextRole::Body, AdultDialog::tr("Demandez à un adulte de taper son code.")));
    QLineEdit* field = dialog->addField(AdultDialog::tr("Code"));
    Label* reset = dialog->addHowToReset(code);
    reset->hide();
    dialog->addButton(AdultDialog::tr("Code oublié ?"))->onClick([dialog, reset] {
        reset->show();
        dialog->showProblem({});
        announce(reset->text());
    });
    dialog->onAction([code, field] {
        field->selectAll();
        field->setFocus();
        code.check(field->text());
    });
    QObject::connect(dialog, &Dialog::accepted, context, [&services, then] { services.navigator.attempt(then); });
    field->setFocus();
    dialog->open();
}

} // namespace recre
