#include "app/games/proximity/Method.h"

namespace recre::proximity {
namespace {

QString columnsOf(const std::vector<Cell>& cells)
{
    QStringList numbers;
    for (const Cell cell : cells)
        numbers << QString::number(cell.x + 1);
    return numbers.join(", ");
}

QString keyLine(int column, const std::vector<Cell>& topRow)
{
    return QString("%1 → %2").arg(column + 1).arg(columnsOf(topRow));
}

} // namespace

QString Method::introduction(int part)
{
    if (part == 1)
        return tr("Le secret : ne vous occuper que d’une rangée à la fois, de haut en bas.");
    if (part == 2)
        return tr("Cette fois, la dernière rangée va résister. Descendez d’abord jusqu’à elle.");
    return tr(
        "La grande grille se résout de la même façon. À vous de trouver les tuiles ; « Indice » vous les montre.");
}

QString Method::explain(const Model& model, const ChaseStep& step)
{
    const bool wantsDark = step.side == Side::Dark;
    if (step.kind == ChaseStep::Kind::UnderWrongTile) {
        return (wantsDark
                    ? tr("Rangée %1 : cliquez juste en dessous de chaque tuile jaune. Elle devient bleue, sans déranger ses voisines.")
                    : tr("Rangée %1 : cliquez juste en dessous de chaque tuile bleue. Elle devient jaune, sans déranger ses voisines."))
            .arg(step.click.y);
    }

    // The first part of the lesson only leads here after a wrong click.
    if (model.options().lesson == 1)
        return tr("Ce clic a dérangé la première rangée. Cliquez sur la tuile entourée pour la remettre en ordre.");

    const Shape& shape = model.board().shape();
    const Tiles wrong = model.board().unlike(step.side);
    const QString todo =
        tr("Dans la première rangée, cliquez sur ces numéros : %1. Puis redescendez.").arg(columnsOf(step.topRow));
    const auto key = lastRowKey(model.solver(), shape);
    // The table is only worth showing where it is short enough to follow.
    if (key.empty() || shape.size.width > Shape{}.size.width || (wrong & ~shape.row(shape.size.height - 1)).any())
        return todo;
    QStringList lines{tr("En bas, chaque tuile à corriger réclame des clics en haut :")};
    for (const Cell cell : shape.cellsOf(wrong))
        lines << keyLine(cell.x, key[cell.x]);
    lines << (wrong.count() > 1 ? tr("Deux clics au même endroit s’annulent.") + ' ' + todo : todo);
    return lines.join('\n');
}

QString Method::classicKey()
{
    QStringList lines;
    for (int column = 0; const std::vector<Cell>& topRow : lastRowKey(Solver({}), {}))
        lines << keyLine(column++, topRow);
    return lines.join('\n');
}

} // namespace recre::proximity
