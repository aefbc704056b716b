#include "app/pages/cartable/ImportDialog.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/ProgressDialog.h"
#include "app/pages/cartable/ContentsTree.h"
#include "app/pages/cartable/DialogHelpers.h"
#include "core/cartable/Archive.h"
#include "core/cartable/Messages.h"
#include "core/games/snake/editing/LevelLibrary.h"

#include <QBoxLayout>

#include <algorithm>

namespace recre {
namespace {

using cartable::ImportedItem;
using cartable::Messages;

ContentsTree::Line arrivalLine(const ImportedItem& arrival)
{
    // titleOf() supplies a title for an empty name, which only a level can have.
    const QString name = snake::LevelLibrary::titleOf({.name = arrival.name});
    const bool keepsName = arrival.name == arrival.nameHere;
    if (arrival.status == ImportedItem::Status::Known)
        return {name,
                keepsName ? ImportDialog::tr("déjà là") : ImportDialog::tr("déjà là : « %1 »").arg(arrival.nameHere)};
    return {name,
            keepsName ? ImportDialog::tr("nouveau") : ImportDialog::tr("nouveau, nommé « %1 »").arg(arrival.nameHere)};
}

std::vector<ContentsTree::Line> arrivalLines(const std::vector<ImportedItem>& arrivals)
{
    std::vector<ContentsTree::Line> lines(arrivals.size());
    std::ranges::transform(arrivals, lines.begin(), arrivalLine);
    return lines;
}

QString summaryOf(const cartable::Cartable& contents, const cartable::MergeReport& report)
{
    const QString held = Messages::contents(contents);
    const QString added = Messages::additions(report);
    if (held.isEmpty())
        return ImportDialog::tr("Ce cartable est vide.");
    if (added.isEmpty())
        return ImportDialog::tr("Contenu : %1. Tout est déjà sur cet ordinateur.").arg(held);
    if (added == held)
        return ImportDialog::tr("À ajouter : %1. Rien ne sera perdu.").arg(added);
    return ImportDialog::tr("Contenu : %1.\nÀ ajouter : %2. Rien ne sera perdu.").arg(held, added);
}

} // namespace

void ImportDialog::ask(Services& services, QWidget* window)
{
    askForFile(
        {.title = tr("Ouvrir un cartable"), .filter = tr("Cartables de Récré (*.cartable);;Tous les fichiers (*)")},
        window, [&services](const QString& path) { services.navigator.openFile(path); });
}

void ImportDialog::openFile(const QFileInfo& file, Services& services, QWidget* window,
                            const std::function<void(const UserError&)>& refused)
{
    const auto contents = std::make_shared<cartable::Cartable>();
    const auto report = std::make_shared<cartable::MergeReport>();
    const auto read = [=, path = file.filePath(), folder = services.dataFolder,
                       database = services.storage.reader()](const Progress& progress) {
        *contents = cartable::Archive::read(path, progress.part(0, 0.5));
        *report = cartable::preview(*contents, folder, database, progress.part(0.5, 1));
    };
    const auto show = [=, &services] {
        (new ImportDialog(tr("Cartable « %1 »").arg(file.completeBaseName()), std::move(*contents), *report, services,
                          window))
            ->open();
    };
    ProgressDialog::run(tr("Lecture du cartable"), window, read, [=, &services](const std::optional<UserError>& error) {
        if (error)
            refused(*error);
        else
            services.navigator.attempt([&] { asAdult(services, window, show); });
    });
}

ImportDialog* ImportDialog::offer(const QString& title, cartable::Cartable contents, Services& services,
                                  QWidget* parent)
{
    const cartable::MergeReport report = cartable::preview(contents, services.dataFolder, services.storage.reader());
    auto* dialog = new ImportDialog(title, std::move(contents), report, services, parent);
    dialog->open();
    return dialog;
}

ImportDialog::ImportDialog(const QString& title, cartable::Cartable contents, const cartable::MergeReport& report,
                           Services& services, QWidget* parent)
    : Dialog(title, Messages::additions(report).isEmpty() ? QString() : tr("Ajouter"), parent),
      m_contents(std::make_shared<cartable::Cartable>(std::move(contents))), m_services(services)
{
    content()->addWidget(new Label(TextRole::Body, summaryOf(*m_contents, report)));
    if (!report.namesakes.empty()) {
        content()->addWidget(new Label(
            TextRole::Strong,
            tr("Des profils d’ici portent déjà certains noms. Cochez un nom si c’est la même personne : ses résultats seront réunis pour de bon.")));
    }
    auto* tree = new ContentsTree(tr("Ce que contient le cartable"));
    m_namesakes = {report.namesakes.begin(), report.namesakes.end()};
    fill(*tree, report);
    content()->addWidget(tree, 1);
    makeRoomy(*this);
}

void ImportDialog::fill(ContentsTree& tree, const cartable::MergeReport& report)
{
    std::vector<ContentsTree::Line> namesakes;
    std::vector<ContentsTree::Line> others;
    for (int index = 0; ContentsTree::Line line : arrivalLines(report.people)) {
        line.avatar = m_contents->players.people[index].avatar;
        (report.namesakes.contains(index++) ? namesakes : others).push_back(line);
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

void ImportDialog::accept()
{
    m_services.storage.flush();
    const auto report = std::make_shared<cartable::MergeReport>();
    const auto merge = [report, contents = m_contents, folder = m_services.dataFolder,
                        same = ContentsTree::ticked(*m_namesakeGroup, m_namesakes)](const Progress& progress) {
        *report = cartable::merge(*contents, folder, {same.begin(), same.end()}, progress);
    };
    ProgressDialog::run(tr("Ajout du cartable"), this, merge, [this, report](const std::optional<UserError>& error) {
        m_services.profiles.reload();
        if (error) {
            showProblem(error->sentence());
            return;
        }
        // Go home, because the current page may list data that the import has changed.
        m_services.navigator.goHome();
        m_services.navigator.say(withNotes(Messages::outcome(*report), Messages::renamings(*report)), Tone::News);
        Dialog::accept();
    });
}

} // namespace recre
