#include "app/pages/adults/TrashSection.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Glyph.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "core/play/UserError.h"

#include <QListWidget>

namespace recre {
namespace {

QString kindName(const TrashItem& item)
{
    if (item.isPuzzle)
        return TrashSection::tr("Photo de Taquin");
    if (item.kind == ItemKind::Profile)
        return TrashSection::tr("Profil");
    return item.kind == ItemKind::Deck ? TrashSection::tr("Paquet de Memory") : TrashSection::tr("Niveau de Snake");
}

QString timeLeftText(TrashExpiry::TimeLeft left)
{
    if (left.days >= left.launches && left.days > 0)
        return TrashSection::tr("encore %n jours", nullptr, left.days);
    return left.launches > 0 ? TrashSection::tr("encore %n jours d’utilisation", nullptr, left.launches)
                             : TrashSection::tr("dernier jour");
}

} // namespace

TrashSection::TrashSection(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_trash(services.storage), m_news(new Label(TextRole::Strong)),
      m_bringBack(new Button(tr("Récupérer"), Glyph::Undo)), m_erase(new Button(tr("Effacer…")))
{
    column()->addWidget(new Label(
        TextRole::Quiet,
        tr("Les profils, les paquets et les niveaux supprimés restent ici au moins %n jours. Un profil revient avec ses parties et ses résultats.",
           nullptr, TrashExpiry::days)));
    m_list = addList(tr("Corbeille"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    column()->addWidget(m_news);
    m_news->hide();
    addButtons({m_bringBack->onClick([this] { bringBack(); }), m_erase->onClick([this] { askToErase(); }),
                (new Button(tr("Tout choisir")))->onClick([this] { m_list->selectAll(); })});
    connect(m_list, &QListWidget::itemSelectionChanged, this, &TrashSection::enableButtons);
}

TrashSection::~TrashSection()
{
    m_list->disconnect(this);
}

void TrashSection::refresh()
{
    // Block signals while refilling: briefly disabling a button would make it lose the keyboard focus.
    const QSignalBlocker silence(m_list);
    const int row = m_list->currentRow();
    m_list->clear();
    m_items.clear();
    QString emptyText = tr("La corbeille est vide.");
    try {
        m_items = m_trash.items(m_services.sessions.today());
    } catch (const ReadError& error) {
        emptyText = error.sentence();
    }
    for (const TrashItem& item : m_items)
        new QListWidgetItem(drawnIcon(pictureOf(item)),
                            item.name + '\n' + kindName(item) + ", " + timeLeftText(item.timeLeft), m_list);
    if (m_items.empty())
        (new QListWidgetItem(emptyText, m_list))->setFlags(Qt::ItemIsEnabled);
    m_list->setCurrentRow(std::clamp(row, 0, m_list->count() - 1));
    enableButtons();
}

void TrashSection::enableButtons()
{
    for (Button* button : {m_bringBack, m_erase})
        button->setEnabled(m_list->selectionModel()->hasSelection());
}

std::vector<TrashItem> TrashSection::selection() const
{
    std::vector<TrashItem> items;
    for (int row = 0; row < std::ssize(m_items); ++row) {
        if (m_list->item(row)->isSelected())
            items.push_back(m_items[row]);
    }
    return items;
}

Drawing TrashSection::pictureOf(const TrashItem& item) const
{
    if (item.kind == ItemKind::Profile)
        return ParticipantLabel::of(item.profile).face;
    for (const Frontend* frontend : m_frontends) {
        try {
            if (Drawing picture = frontend->trashPicture(item, m_services))
                return picture;
        } catch (const UserError&) {
            return frontend->cover();
        }
    }
    return [](QPainter&, const QRectF&) {};
}

void TrashSection::bringBack()
{
    apply([this, items = selection()] {
        QStringList news;
        for (const TrashItem& item : items) {
            if (const QString name = m_trash.restore(item); name != item.name)
                news << tr("Le nom « %1 » était pris : il devient « %2 ».").arg(item.name, name);
            else if (items.size() == 1)
                news << tr("« %1 » est de retour.").arg(name);
        }
        return news;
    });
    m_services.profiles.reloadAfterRemovals();
}

void TrashSection::askToErase()
{
    const std::vector<TrashItem> items = selection();
    const auto profiles = std::ranges::count(items, ItemKind::Profile, &TrashItem::kind);
    QStringList details{items.size() == 1 ? tr("« %1 » ne pourra plus être récupéré.").arg(items.front().name)
                                          : tr("Ces %n éléments ne pourront plus être récupérés.", nullptr,
                                               static_cast<int>(items.size()))};
    if (profiles > 0)
        details << tr("Un profil part avec son nom, ses résultats et ses parties.");
    if (profiles < std::ssize(items))
        details << tr(
            "Les résultats obtenus sur un paquet ou un niveau gardent leur date, leur score et leurs étoiles, mais ces parties ne pourront plus être revues ni reprises.");
    if (m_services.storage.hasOldCopies())
        details << tr(
            "Les anciennes copies des données, gardées avant une mise à jour ou parce qu’elles étaient abîmées, seront supprimées aussi.");
    Dialog::confirm(tr("Effacer pour toujours ?"), details.join("\n\n"), tr("Effacer"), this, [this, items] {
        apply([&] {
            m_trash.erase(items);
            return QStringList();
        });
    });
}

void TrashSection::apply(const std::function<QStringList()>& change)
{
    QStringList news;
    QString problem;
    try {
        news = change();
    } catch (const UserError& error) {
        problem = error.sentence();
    }
    refresh();
    m_news->setOptionalText(news.join(' '));
    announce(m_news->text());
    showProblem(problem);
}

} // namespace recre
