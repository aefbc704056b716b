#include "app/pages/trash/TrashDialog.h"

#include "app/kit/theme/Glyph.h"
#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/trash/TrashContents.h"
#include "core/play/Refusal.h"
#include "core/play/Trash.h"

#include <QListWidget>

namespace recre {

TrashDialog::TrashDialog(Frontends frontends, Services& services, QWidget* parent)
    : Dialog(tr("Corbeille"), {}, parent), m_frontends(frontends), m_services(services), m_list(new QListWidget),
      m_news(new Label(TextRole::Strong)), m_bringBack(new Button(tr("Récupérer"), Glyph::Undo)),
      m_erase(new Button(tr("Effacer…")))
{
    content()->addWidget(new Label(
        TextRole::Quiet,
        tr("Les profils, les paquets et les niveaux supprimés restent ici %n jours. Un profil revient avec ses parties et ses résultats.",
           nullptr, trashDays)));
    content()->addWidget(m_list, 1);
    content()->addWidget(m_news);
    m_news->hide();
    m_list->setAccessibleName(windowTitle());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSide(m_list, 3);
    setSpacing(m_list, 0.15);
    buttons()->addButton(m_bringBack->onClick([this] { bringBack(); }), QDialogButtonBox::ResetRole);
    buttons()->addButton(m_erase->onClick([this] { askToErase(); }), QDialogButtonBox::ResetRole);
    fill();
    connect(m_list, &QListWidget::itemSelectionChanged, this, &TrashDialog::enableButtons);
    m_list->setFocus();
    resize(QSize(em(36), em(34)).boundedTo(parent->window()->size() - QSize(em(2), em(2))));
}

TrashDialog::~TrashDialog()
{
    m_list->disconnect(this);
}

void TrashDialog::fill()
{
    // Disabling a button for a moment would take the keyboard from it.
    const QSignalBlocker silence(m_list);
    const int row = m_list->currentRow();
    m_items = sortOutTrash(m_frontends, m_services);
    m_list->clear();
    for (const Discarded& item : m_items) {
        const int days = daysLeftInTrash(item.day, m_services.sittings.today());
        const QString time = days == 0 ? tr("dernier jour") : tr("encore %n jours", nullptr, days);
        new QListWidgetItem(drawnIcon(item.picture), item.name + '\n' + item.kind + ", " + time, m_list);
    }
    if (m_items.empty())
        (new QListWidgetItem(tr("La corbeille est vide."), m_list))->setFlags(Qt::ItemIsEnabled);
    m_list->setCurrentRow(std::clamp(row, 0, m_list->count() - 1));
    enableButtons();
}

void TrashDialog::enableButtons()
{
    for (Button* button : {m_bringBack, m_erase})
        button->setEnabled(m_list->selectionModel()->hasSelection());
}

std::vector<Discarded> TrashDialog::selection() const
{
    std::vector<Discarded> items;
    for (int row = 0; row < std::ssize(m_items); ++row) {
        if (m_list->item(row)->isSelected())
            items.push_back(m_items[row]);
    }
    return items;
}

void TrashDialog::bringBack()
{
    const std::vector<Discarded> items = selection();
    apply(items, [isAlone = items.size() == 1](const Discarded& item) {
        const QString name = item.bringBack();
        if (name != item.name)
            return tr("Le nom « %1 » était pris : il devient « %2 ».").arg(item.name, name);
        return isAlone ? tr("« %1 » est de retour.").arg(name) : QString();
    });
    emit broughtBack();
}

void TrashDialog::askToErase()
{
    const std::vector<Discarded> items = selection();
    const QString detail = items.size() == 1 ? tr("« %1 » ne pourra plus être récupéré.").arg(items.front().name)
                                             : tr("Ces %n éléments ne pourront plus être récupérés.", nullptr,
                                                  static_cast<int>(items.size()));
    confirm(tr("Effacer pour toujours ?"), detail, tr("Effacer"), this, [this, items] {
        apply(items, [](const Discarded& item) {
            item.erase();
            return QString();
        });
    });
}

void TrashDialog::apply(const std::vector<Discarded>& items, const std::function<QString(const Discarded&)>& action)
{
    QStringList news;
    QString problem;
    try {
        for (const Discarded& item : items)
            news << action(item);
    } catch (const Refusal& refusal) {
        problem = refusal.sentence();
    }
    fill();
    news.removeAll(QString());
    m_news->setOptionalText(news.join(' '));
    announce(m_news->text());
    showProblem(problem);
}

} // namespace recre
