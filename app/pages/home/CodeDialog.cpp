#include "app/pages/home/CodeDialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"
#include "core/games/GameCode.h"

#include <QLineEdit>

namespace recre {

CodeDialog::CodeDialog(Navigator& navigator, QWidget* parent) : Dialog(tr("Saisir un code"), tr("Jouer"), parent)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Code de la partie"));
    setTextRole(field, TextRole::Title);
    field->setAlignment(Qt::AlignCenter);
    field->setMaxLength(60);
    content()->addWidget(new Label(
        TextRole::Quiet,
        tr("Chaque partie a son code, écrit sous le plateau. Le même code donne la même partie sur tous les ordinateurs.")));
    content()->addWidget(field);
    field->setFocus();
    onAction([&navigator, field] { navigator.playDeal(GameCode::read(field->text())); });
}

} // namespace recre
