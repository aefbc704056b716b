#include "app/pages/classroom/ClassPrintout.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/widgets/Choice.h"
#include "app/pages/classroom/ClassTexts.h"
#include "core/classroom/ProgressCsv.h"
#include "core/play/UserError.h"

namespace recre {
namespace {

/// The most pairs that fit across a page. A longer deck is printed without the pairs that were never asked.
constexpr int shortDeckPairs = 26;

QString dateOfTable(const ClassTable& table, QDate today)
{
    return ClassTexts::longDate(table.day.isValid() ? table.day : today);
}

QString leftOutText(int pairs)
{
    return pairs > 0 ? ' ' + ClassPrintout::tr("%n paires jamais posées ne sont pas imprimées.", nullptr, pairs)
                     : QString();
}

void addPupilRows(PaperGrid& grid, const ClassTable& table)
{
    const QStringList headings = ClassTexts::totalHeadings();
    grid.notes = {{headings.front(), mm(14)}, {headings.back(), mm(17)}};
    for (const ClassTable::Pair& pair : table.pairs)
        grid.columns << ClassTexts::heading(pair);
    for (int pupil = 0; pupil < table.pupilCount(); ++pupil) {
        PaperGrid::Row row{table.pupils[pupil].profile.name, ClassTexts::totals(table, pupil),
                           std::vector<PairState>(table.pairs.size())};
        for (int pair = 0; pair < table.pairCount(); ++pair)
            row.states[pair] = table.stateOf(pupil, pair);
        grid.rows.push_back(std::move(row));
    }
}

void addPairRows(PaperGrid& grid, const ClassTable& table)
{
    grid.notes = {{pairStateName(PairState::ToReview), mm(15)}};
    for (int pupil = 0; pupil < table.pupilCount(); ++pupil)
        grid.columns << (QStringList{table.pupils[pupil].profile.name} + ClassTexts::totals(table, pupil)).join(" · ");
    for (int pair = 0; pair < table.pairCount(); ++pair) {
        const int missedBy = table.pairs[pair].missedBy;
        PaperGrid::Row row{table.pairs[pair].question,
                           {missedBy > 0 ? QString::number(missedBy) : QString()},
                           std::vector<PairState>(table.pupils.size())};
        for (int pupil = 0; pupil < table.pupilCount(); ++pupil)
            row.states[pupil] = table.stateOf(pupil, pair);
        if (std::ranges::count(row.states, PairState::Unseen) < table.pupilCount())
            grid.rows.push_back(std::move(row));
    }
    grid.summary += leftOutText(table.pairCount() - static_cast<int>(grid.rows.size()));
}

} // namespace

PaperGrid ClassPrintout::ofClass(const ClassTable& table, QDate today)
{
    PaperGrid grid{.title = ClassTexts::subject(table.subject),
                   .summary = ClassTexts::summary(table),
                   .footer = dateOfTable(table, today)};
    if (table.pairCount() <= shortDeckPairs)
        addPupilRows(grid, table);
    else
        addPairRows(grid, table);
    return grid;
}

PaperGrid ClassPrintout::ofPupil(const ClassTable& table, int pupil, const KnowledgeRepository& knowledge, QDate today)
{
    // Each answer is read from a replay, which takes too long for hundreds of them.
    int answersLeft = 60;
    const Profile& profile = table.pupils[pupil].profile;
    PaperGrid grid{.title = profile.name + " · " + ClassTexts::subject(table.subject),
                   .summary = ClassTexts::pupil(table, pupil) + '.',
                   .footer = dateOfTable(table, today),
                   .columns = {QString()},
                   .notes = {{tr("État"), mm(27)}, {tr("Attendu"), mm(46)}, {tr("Répondu"), mm(50)}}};
    for (int pair = 0; pair < table.pairCount(); ++pair) {
        const PairState state = table.stateOf(pupil, pair);
        if (state == PairState::Unseen && table.pairCount() > shortDeckPairs)
            continue;
        QStringList notes{pairStateName(state), table.pairs[pair].answer};
        if (state == PairState::ToReview && answersLeft-- > 0) {
            for (const DatedTry& last : knowledge.tries(table.subject, profile.id, pair, 1, table.day))
                notes << ClassTexts::given(last.firstTry);
        }
        grid.rows.push_back({table.pairs[pair].question, notes, {state}});
    }
    grid.summary += leftOutText(table.pairCount() - static_cast<int>(grid.rows.size()));
    return grid;
}

std::vector<Diploma> ClassPrintout::diplomas(const ClassTable& table, QDate today)
{
    std::vector<Diploma> diplomas;
    for (const ClassTable::Pupil& pupil : table.pupils) {
        if (table.knowsAll(pupil))
            diplomas.push_back({.name = pupil.profile.name,
                                .face = ParticipantLabel::of(pupil.profile).face,
                                .merit = tr("qui sait tout le paquet « %1 »").arg(ClassTexts::subject(table.subject)),
                                .details = tr("%n paires sues", nullptr, pupil.known),
                                .date = dateOfTable(table, today)});
    }
    return diplomas;
}

ClassPreview::ClassPreview(const ClassTable& table, const KnowledgeRepository& knowledge, QDate today, QWidget* parent)
    : PrintPreview(tr("Imprimer le suivi"), parent)
{
    auto* whom = new ComboBox;
    whom->addItem(tr("Tout le monde"));
    for (const ClassTable::Pupil& pupil : table.pupils)
        whom->addItem(pupil.profile.name);
    addOption(tr("Pour qui ?"), whom);

    const auto choose = [this, table, &knowledge, today](int entry) {
        try {
            present(printoutOf(entry > 0 ? ClassPrintout::ofPupil(table, entry - 1, knowledge, today)
                                         : ClassPrintout::ofClass(table, today)));
            showProblem({});
        } catch (const UserError& error) {
            showProblem(error.sentence());
        }
    };
    connect(whom, &QComboBox::currentIndexChanged, this, choose);
    choose(0);
    whom->setFocus();
}

} // namespace recre
