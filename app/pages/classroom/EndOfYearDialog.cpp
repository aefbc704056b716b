#include "app/pages/classroom/EndOfYearDialog.h"

#include "app/kit/widgets/Label.h"
#include "app/pages/cartable/SaveCartable.h"

#include <QBoxLayout>

namespace recre {

void EndOfYearDialog::ask(Services& services, QWidget* window)
{
    std::vector<SchoolClass> classes = SchoolClass::all(services.dataFolder, services.storage.reader());
    if (classes.empty())
        services.navigator.say(
            tr("Il n’y a pas de classe. « Liste de la classe » en fait une avec les profils qui sont déjà là."),
            Tone::Warning);
    else
        (new EndOfYearDialog(std::move(classes), services, window))->open();
}

EndOfYearDialog::EndOfYearDialog(std::vector<SchoolClass> classes, Services& services, QWidget* window)
    : Dialog(tr("Fin d’année"), tr("Enregistrer et retirer…"), window), m_services(services),
      m_classes(std::move(classes)), m_class(new ComboBox)
{
    m_class->setAccessibleName(tr("Classe"));
    m_class->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const SchoolClass& schoolClass : m_classes)
        m_class->addItem(
            tr("%1 : %n élèves", nullptr, static_cast<int>(schoolClass.pupils.size())).arg(schoolClass.name));
    content()->addWidget(m_class);
    content()->addWidget(new Label(
        TextRole::Body,
        tr("Récré enregistre d’abord un cartable avec ces élèves et les résultats arrivés sur cet ordinateur. Puis ils vont à la corbeille, ici et sur chaque ordinateur à son prochain échange. Les paquets et les niveaux restent.")));
    m_class->setFocus();
}

void EndOfYearDialog::accept()
{
    try {
        m_services.sessions.storeAll();
        auto selection = cartable::ExportSelection::of(m_services.dataFolder, m_services.storage.reader());
        // An exchange may have brought a newcomer since the dialog opened.
        SchoolClass ended = m_classes.at(m_class->currentIndex());
        for (const SchoolClass& present : SchoolClass::all(m_services.dataFolder, m_services.storage.reader()))
            ended = present.id == ended.id ? present : ended;
        std::erase_if(selection.profiles,
                      [&ended](const Profile& profile) { return std::ranges::count(ended.pupils, profile.id) == 0; });
        saveCartable(selection, m_services, this, [this, ended](const QString& news) { removeClass(ended, news); });
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

void EndOfYearDialog::removeClass(const SchoolClass& ended, const QString& savedNews)
{
    try {
        ItemIndex::update(
            m_services.storage, [&ended](ItemIndex& index) { ended.removeEverywhere(index); },
            m_services.sessions.today());
        m_services.profiles.reloadAfterRemovals();
        m_services.navigator.showChanges();
        m_services.navigator.say(savedNews + '\n' + tr("La classe « %1 » est à la corbeille.").arg(ended.name),
                                 Tone::News);
        Dialog::accept();
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

} // namespace recre
