#include "app/pages/adults/ComputersSection.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/cartable/ExportDialog.h"
#include "app/pages/cartable/ImportDialog.h"

#include <QBoxLayout>
#include <QListWidget>

namespace recre {

ComputersSection::ComputersSection(ExchangeScheduler& exchanges, Services& services)
    : m_exchanges(exchanges), m_services(services), m_folder(new Label(TextRole::Strong)),
      m_state(new Label(TextRole::Quiet)), m_choose(new Button(tr("Choisir le dossier…"))),
      m_stop(new Button(tr("Ne plus partager"))), m_forget(new Button(tr("Oublier…")))
{
    column()->addWidget(new Label(
        TextRole::Body,
        tr("Choisissez le même dossier sur chaque ordinateur : un partage du réseau, une clé USB ou un dossier synchronisé. Profils, paquets, niveaux et résultats y passent tout seuls. Quiconque peut lire ce dossier peut lire les noms et les résultats.")));
    addButtons({m_choose, m_stop});
    m_folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column()->addWidget(m_folder);
    m_list = addList(tr("Ordinateurs"));
    column()->addWidget(m_state);
    addButtons({m_forget->onClick([this] { askToForget(); })});
    add<Label>(TextRole::Body,
               tr("Un cartable emporte tout en un fichier, comme sauvegarde ou pour un autre ordinateur."));
    addButtons({(new Button(tr("Préparer un cartable…")))->onClick([this] { ExportDialog::ask(m_services, window()); }),
                (new Button(tr("Ouvrir un cartable…")))->onClick([this] { ImportDialog::ask(m_services, window()); })});
    column()->addStretch();

    m_choose->onClick([this] {
        askForFile({.kind = FileRequest::Kind::Folder, .title = tr("Choisir le dossier partagé")}, this,
                   [this](const QString& path) { setFolder(path); });
    });
    m_stop->onClick([this] { setFolder({}); });
    connect(m_list, &QListWidget::currentRowChanged, this, &ComputersSection::enableForget);
    connect(&exchanges, &ExchangeScheduler::stateChanged, this, &ComputersSection::refresh);
    exchanges.request();
}

ComputersSection::~ComputersSection()
{
    m_list->disconnect(this);
}

void ComputersSection::refresh()
{
    const bool isSharing = !m_exchanges.folder().isEmpty();
    m_folder->setText(isSharing ? QDir::toNativeSeparators(m_exchanges.folder()) : tr("Aucun dossier n’est partagé."));
    m_stop->setEnabled(isSharing);
    m_forget->setVisible(isSharing);
    m_list->setVisible(isSharing);
    const bool isUpToDate = isSharing && m_exchanges.problems().isEmpty();
    m_state->setOptionalText(m_exchanges.isBusy() ? tr("Échange en cours…")
                             : isUpToDate         ? tr("Cet ordinateur est à jour avec le dossier.")
                                                  : QString());
    if (m_exchanges.isBusy() && !m_computers.empty())
        return;
    showProblem(isSharing ? m_exchanges.problems().value(0) : QString());
    const int row = m_list->currentRow();
    m_list->clear();
    m_computers = isSharing ? readOrEmpty([this] { return sharing::listComputers(m_services.storage.reader()); })
                            : std::vector<sharing::Computer>();
    for (const sharing::Computer& computer : m_computers)
        m_list->addItem(computer.name + '\n' + lastHeardText(computer));
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    enableForget();
}

void ComputersSection::enableForget()
{
    const int row = m_list->currentRow();
    m_forget->setEnabled(row >= 0 && row < std::ssize(m_computers) && !m_computers[row].isThisOne);
}

void ComputersSection::setFolder(const QString& path)
{
    try {
        m_choose->setFocus();
        m_exchanges.setFolder(path);
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

void ComputersSection::askToForget()
{
    const sharing::Computer computer = m_computers.at(m_list->currentRow());
    Dialog::confirm(
        tr("Oublier « %1 » ?").arg(computer.name),
        tr("Ses fichiers quittent le dossier partagé. Les résultats qu’il a envoyés sont gardés. S’il sert encore, il reviendra dans la liste."),
        tr("Oublier"), this, [this, id = computer.id] {
            sharing::forgetComputer(sharing::SharedFolder(m_exchanges.folder()), id, m_services.storage.reader());
            m_exchanges.request();
        });
}

QString ComputersSection::lastHeardText(const sharing::Computer& computer) const
{
    if (computer.isThisOne)
        return tr("cet ordinateur");
    const QDateTime time = computer.lastHeard.toLocalTime();
    if (time.date() == m_services.sessions.today())
        return tr("dernières nouvelles aujourd’hui, à %1").arg(QLocale().toString(time.time(), QLocale::ShortFormat));
    return tr("dernières nouvelles le %1").arg(QLocale().toString(time.date(), QLocale::LongFormat));
}

} // namespace recre
