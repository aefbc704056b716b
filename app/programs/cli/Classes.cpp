#include "app/programs/cli/Classes.h"

#include "app/programs/cli/Check.h"
#include "core/classroom/Enrolment.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/Sheet.h"
#include "core/storage/ProfileTable.h"

#include <QCollator>

namespace recre::cli {
namespace {

ClassList readClassList(const QString& path, const CommandLine& line, Console console)
try {
    ClassList list = ClassList::read(Files::read(path, sheets::Workbook::maxMegabytes), sheetOf(line));
    for (const QString& note : list.notes)
        console.err << note << '\n';
    if (list.isOrderGuessed())
        console.err << Classes::tr("Rien ne dit si le prénom vient avant le nom : vérifiez-le.") << '\n';
    return list;
} catch (const UserError& error) {
    throw error.opening(path);
}

} // namespace

void Classes::checkNames(const QStringList& words, const CommandLine& line, Console console)
{
    console.out << readClassList(words.front(), line, console).fullNames().join('\n') << '\n';
}

void Classes::enrol(const QStringList& words, const CommandLine& line, Console console)
{
    const ClassList list = readClassList(words.front(), line, console);
    QString outcome;
    QStringList notes;
    ItemIndex::update(line.value("data"), [&](ItemIndex& index) {
        Enrolment::Options options{.className = line.value("class")};
        const Enrolment comparison(index, list, options);
        for (const LocalItem* pupil : comparison.missing()) {
            if (line.isSet("remove-missing"))
                options.leavers.insert(pupil->profile());
            notes << (line.isSet("remove-missing")
                          ? tr("« %1 » n’est plus dans la liste, et va à la corbeille.")
                          : tr("« %1 » n’est plus dans la liste : --remove-missing retire cet élève."))
                         .arg(Enrolment::fullNameOf(*pupil));
        }
        Enrolment enrolment(index, list, options);
        outcome = enrolment.outcome();
        enrolment.apply();
    });
    for (const QString& note : notes)
        console.err << note << '\n';
    console.out << outcome << '\n';
}

void Classes::printProfiles(const QStringList& /*words*/, const CommandLine& line, Console console)
{
    const storage::DataFolder data(line.value("data"));
    data.requireDatabase();
    std::vector<Profile> profiles;
    data.reader()([&profiles](storage::Connection& sql) {
        profiles = storage::profiles::withoutPlaceholder(sql);
        if (profiles.empty())
            profiles = storage::profiles::all(sql);
    });
    std::ranges::sort(profiles, QCollator(QLocale::French), &Profile::name);
    for (const Profile& profile : profiles)
        console.out << profile.name << '\n';
}

} // namespace recre::cli
