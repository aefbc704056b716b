#include "app/pages/cartable/ImportDialog.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/cartable/ContentsTree.h"
#include "app/pages/cartable/Manners.h"
#include "core/cartable/Archive.h"
#include "core/cartable/Wording.h"
#include "core/games/snake/editing/LevelLibrary.h"

#include <QBoxLayout>

#include <algorithm>

namespace recre {
namespace {

using cartable::Wording;

ContentsTree::Line arrivalLine(const Arrival& arrival)
{
    // Only a level may have no name.
    const QString name = snake::LevelLibrary::titleOf({.name = arrival.name});
    const bool keepsName = arrival.name == arrival.nameHere;
    if (arrival.fate == Arrival::Fate::Known)
        return {name,
                keepsName ? ImportDialog::tr("déjà là") : ImportDialog::tr("déjà là : « %1 »").arg(arrival.nameHere)};
    return {name,
            keepsName ? ImportDialog::tr("nouveau") : ImportDialog::tr("nouveau, nommé « %1 »").arg(arrival.nameHere)};
}

std::vector<ContentsTree::Line> arrivalLines(const std::vector<Arrival>& arrivals)
{
    std::vector<ContentsTree::Line> lines(arrivals.size());
    std::ranges::transform(arrivals, lines.begin(), arrivalLine);
    return lines;
}

QString summaryOf(const cartable::Cartable& contents, const cartable::Report& report)
{
    const QString held = Wording::contents(contents);
    const QString added = Wording::additions(report);
    if (held.isEmpty())
        return ImportDialog::tr("Ce cartable est vide.");
    if (added.isEmpty())
        return ImportDialog::tr("Contenu : %1. Tout est déjà sur cet ordinateur.").arg(held);
    if (added == held)
        return ImportDialog::tr("À ajouter : %1. Rien ne sera remplacé.").arg(added);
    return ImportDialog::tr("Contenu : %1.\nÀ ajouter : %2. Rien ne sera remplacé.").arg(held, added);
}

} // namespace

void ImportDialog::ask(Services& services, QWidget* window)
{
    askForFile(
        {.title = tr("Ouvrir un cartable"), .filter = tr("Cartables de Récré (*.cartable);;Tous les fichiers (*)")},
        window, [&services](const QString& path) { services.navigator.openFile(path); });
}

bool ImportDialog::openFile(const QFileInfo& file, Services& services, QWidget* window)
{
    if (!cartable::Archive::isCartable(file))
        return false;
    const auto busy = beBusy(services);
    const auto contents = std::make_shared<cartable::Cartable>(cartable::Archive::read(file.filePath()));
    asAdult(services, window, [file, contents, &services, window] {
        offer(tr("Cartable « %1 »").arg(file.completeBaseName()), std::move(*contents), services, window);
    });
    return true;
}

ImportDialog* ImportDialog::offer(const QString& title, cartable::Cartable contents, Services& services,
                                  QWidget* parent)
{
    const auto busy = beBusy(services);
    const cartable::Report report = cartable::preview(contents, services.dataFolder);
    auto* dialog = new ImportDialog(title, std::move(contents), report, services, parent);
    dialog->open();
    return dialog;
}

ImportDialog::ImportDialog(const QString& title, cartable::Cartable contents, const cartable::Report& report,
                           Services& services, QWidget* parent)
    : Dialog(title, Wording::additions(report).isEmpty() ? QString() : tr("Ajouter"), parent),
      m_contents(std::move(contents)), m_services(services)
{
    content()->addWidget(new Label(TextRole::Body, summaryOf(m_contents, report)));
    if (!report.ledger.namesakes.empty()) {
        content()->addWidget(new Label(
            TextRole::Strong,
            tr("Des profils d’ici portent déjà certains noms. Cochez un nom si c’est la même personne : ses résultats seront réunis pour de bon.")));
    }
    auto* tree = new ContentsTree(tr("Ce que contient le cartable"));
    m_namesakes = {report.ledger.namesakes.begin(), report.ledger.namesakes.end()};
    fill(*tree, report);
    content()->addWidget(tree, 1);
    onAction([this] { merge(); });
    makeRoomy(*this);
}

void ImportDialog::fill(ContentsTree& tree, const cartable::Report& report)
{
    std::vector<ContentsTree::Line> namesakes;
    std::vector<ContentsTree::Line> others;
    for (int index = 0; ContentsTree::Line line : arrivalLines(report.ledger.people)) {
        line.avatar = m_contents.ledger.people[index].avatar;
        (report.ledger.namesakes.contains(index++) ? namesakes : others).push_back(line);
    }
    m_namesakeGroup = tree.addGroup(tr("Même nom, même personne ?"), namesakes, Qt::Unchecked);
    tree.addGroup(tr("Paquets de Memory"), arrivalLines(report.decks));
    tree.addGroup(tr("Niveaux de Snake"), arrivalLines(report.levels));
    tree.addGroup(tr("Profils"), others);
    connect(&tree, &QTreeWidget::itemChanged, this, [this, namesakes](QTreeWidgetItem* item) {
        if (const int line = m_namesakeGroup->indexOfChild(item); line >= 0)
            item->setText(1, item->checkState(0) == Qt::Checked ? tr("la même personne") : namesakes[line].remark);
    });
}

void ImportDialog::merge()
{
    const auto busy = beBusy(m_services);
    const std::vector<int> same = ContentsTree::ticked(*m_namesakeGroup, m_namesakes);
    const cartable::Report report = cartable::merge(m_contents, m_services.dataFolder, {same.begin(), same.end()});
    m_services.profiles.reload();
    // The page on show may list what has just changed.
    m_services.navigator.goHome();
    m_services.navigator.say(withNotes(Wording::outcome(report), Wording::renamings(report)), Tone::News);
}

} // namespace recre
