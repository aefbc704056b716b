#include "app/pages/game/CodeButton.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"

namespace recre {

CodeButton::CodeButton(QWidget* parent) : Button({}, std::nullopt, parent)
{
    setObjectName("code");
    setAccessibleDescription(tr("Affiche le code en grand"));
    setTextRole(this, TextRole::Body);
    setShortLabel(tr("Code"));
    onClick([this] { enlarge(); });
}

void CodeButton::setCode(const QString& code)
{
    m_code = code;
    setLabel(tr("Code : %1").arg(code));
    setHidden(code.isEmpty());
}

void CodeButton::enlarge()
{
    auto* dialog = new Dialog(tr("Code de la partie"), {}, window());
    auto* code = new Canvas({0, 6}, [text = m_code](QPainter& painter, const QRectF& rect) {
        paintHeadline(painter, rect, text, theme().text);
    });
    code->setAccessibleName(m_code);
    code->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    dialog->content()->addWidget(code, 1);
    auto* note =
        new Label(TextRole::Body, tr("Pour jouer la même donne, cliquez sur « Code » à l’accueil, et tapez-le."));
    note->setAlignment(Qt::AlignCenter);
    dialog->content()->addWidget(note);
    dialog->resize(window()->width() * 19 / 20, window()->height() * 3 / 5);
    dialog->open();
}

} // namespace recre
