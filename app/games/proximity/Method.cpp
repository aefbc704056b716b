#include "app/games/proximity/Method.h"

#include <set>

namespace recre::proximity {
namespace {

QString columnsOf(const std::vector<Cell>& cells)
{
    QStringList numbers;
    for (const Cell cell : cells)
        numbers << QString::number(cell.x + 1);
    return numbers.join(", ");
}

bool haveCommonEnd(const std::vector<Link>& links)
{
    std::set<Cell> ends;
    return std::ranges::any_of(links, [&ends](const Link& link) {
        return std::ranges::any_of(link.bottom, [&ends](Cell cell) { return !ends.insert(cell).second; });
    });
}

} // namespace

QString Method::introduction(Part part)
{
    switch (part) {
    case Part::Chase:
        return tr("Le secret : ne vous occuper que d’une rangée à la fois, de haut en bas.");
    case Part::Trial:
        return tr(
            "Parfois, la dernière rangée résiste. Pour savoir comment l’atteindre, faisons une expérience sur une grille propre.");
    case Part::Choice:
        return tr("Chaque tuile du haut change toujours les mêmes tuiles du bas : voici leurs fils.");
    case Part::Pair:
        return tr("Cette fois, il faudra deux tuiles du haut. Descendez d’abord jusqu’à la dernière rangée.");
    case Part::Overlap:
        return tr("Cette fois, deux fils vont se rencontrer. Descendez d’abord jusqu’à la dernière rangée.");
    case Part::Large:
        return tr("La grille grandit, la méthode reste. À vous de trouver les tuiles ; « Indice » vous les montre.");
    case Part::Classic:
        return tr(
            "La grande grille se résout de la même façon. À vous de trouver les tuiles ; « Indice » vous les montre.");
    case Part::None:
        break;
    }
    return {};
}

QString Method::explain(const Model& model, const ChaseStep& step)
{
    if (step.kind == ChaseStep::Kind::TopRow)
        return explainTopRow(model);
    const QString chase =
        (step.side == Side::Dark
             ? tr("Rangée %1 : cliquez juste en dessous de chaque tuile jaune. Elle devient bleue, sans déranger ses voisines.")
             : tr("Rangée %1 : cliquez juste en dessous de chaque tuile bleue. Elle devient jaune, sans déranger ses voisines."))
            .arg(step.click.y);
    return model.isInTrial() ? chase + "\n\n" + tr("Que va-t-il rester tout en bas ?") : chase;
}

QString Method::describe(const Link& link)
{
    return tr("Fil de la colonne %1, vers le bas : %2.").arg(link.top.x + 1).arg(columnsOf(link.bottom));
}

QString Method::explainTopRow(const Model& model)
{
    const Part part = model.options().part();
    // The first part of the lesson only leads here after a wrong click.
    if (part == Part::Chase)
        return tr("Ce clic a dérangé la première rangée. Cliquez sur la tuile entourée pour la remettre en ordre.");
    if (model.isInTrial())
        return tr("Cliquez sur une tuile de la première rangée, celle que vous voulez.");
    if (!isChasedDown(model.board())) {
        return part == Part::Choice ? tr("Ces fils ne mènent pas aux bonnes tuiles. Cliquez sur la tuile entourée.")
                                    : tr("Encore la tuile entourée, dans la première rangée. Puis redescendez.");
    }
    if (part == Part::Trial)
        return tr(
            "Votre clic du haut a changé ces tuiles du bas, et il les changera à chaque fois ! Pour les remettre, cliquez de nouveau en haut, puis redescendez.");
    if (part == Part::Choice)
        return tr(
            "Quelle tuile du haut atteint les tuiles à changer, et elles seules ? Cliquez dessus, puis redescendez.");

    QString text = tr(
        "Suivez les fils : les tuiles marquées en haut changent celles qui restent en bas. Cliquez sur celles du haut, puis redescendez.");
    if (haveCommonEnd(model.links()))
        text += "\n\n" + tr("Une tuile atteinte par deux fils change deux fois : elle reste comme elle est.");
    return text;
}

QString Method::classicKey()
{
    QStringList lines;
    for (int column = 0; const std::vector<Cell>& topRow : lastRowKey(Solver({}), {}))
        lines << QString("%1 → %2").arg(++column).arg(columnsOf(topRow));
    return lines.join('\n');
}

} // namespace recre::proximity
