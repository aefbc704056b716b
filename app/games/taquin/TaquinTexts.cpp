#include "app/games/taquin/TaquinTexts.h"

namespace recre::taquin {

TaquinTexts::TaquinTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::tilesSlid, this, &TaquinTexts::announceSlide);
    connect(&model, &GameModel::moved, this, &TaquinTexts::guide);
    connect(&model, &GameModel::rebuilt, this, &TaquinTexts::guide);
}

GameInfo TaquinTexts::gameInfo() const
{
    if (m_scene.isPartlyNumbered())
        return {tr("Faites glisser les tuiles pour refaire l’image. Celles qui se ressemblent ont un numéro.")};
    return {m_model.options().look.kind == TileStyle::Kind::Numbers
                ? tr("Faites glisser les tuiles pour les ranger de 1 à %1, avec la case vide à la fin.")
                      .arg(m_model.size().area() - 1)
                : tr("Faites glisser les tuiles pour refaire l’image, avec la case vide à la fin.")};
}

Status TaquinTexts::status() const
{
    const Counter slides{QString::number(m_model.slides()), tr("coups", nullptr, m_model.slides())};
    return {.seats = {{.counters = {slides, clock()}}}};
}

Ending TaquinTexts::ending() const
{
    return {tr("Gagné !")};
}

void TaquinTexts::giveHint()
{
    m_guidedTiles = nextTask(m_model.board()).value().tiles;
    guide();
}

void TaquinTexts::announceSlide(const std::vector<int>& tiles, Direction direction)
{
    constexpr std::array sentences{QT_TR_NOOP("%1 vers le haut."), QT_TR_NOOP("%1 vers le bas."),
                                   QT_TR_NOOP("%1 vers la gauche."), QT_TR_NOOP("%1 vers la droite.")};
    QStringList numbers;
    for (const int tile : tiles)
        numbers << QString::number(tile);
    emit happened(tr(sentences[static_cast<std::size_t>(direction)]).arg(QLocale().createSeparatedList(numbers)));
}

void TaquinTexts::guide()
{
    const auto task = m_guidedTiles.empty() ? std::nullopt : nextTask(m_model.board());
    if (!task || task->tiles != m_guidedTiles) {
        m_guidedTiles.clear();
        m_scene.showNumbers({});
        setTip({});
        return;
    }
    const Cell next = task->clicks.front();
    const int tile = m_model.board().at(next);
    m_scene.pointOut(next);
    m_scene.showNumbers({task->tiles.front(), task->tiles.back(), tile});
    setTip({tr("Indice"), explain(*task) + ' ' + tr("Faites glisser le %1.").arg(tile)});
}

QString TaquinTexts::explain(const Task& task) const
{
    const Board& board = m_model.board();
    const int first = task.tiles.front();
    const int second = task.tiles.back();
    if (task.kind == Task::Kind::Tile)
        return tr("Amenez le %1 à sa place, %2.").arg(first).arg(placeName(board.homeOf(first)));
    if (task.kind == Task::Kind::LastSquare)
        return tr("Faites tourner les trois dernières tuiles.");
    const bool isRow = task.kind == Task::Kind::EndOfRow;
    if (task.clicks.size() <= 2)
        return (isRow ? tr("Tournez : le %1 et le %2 finissent la rangée.")
                      : tr("Tournez : le %1 et le %2 finissent la colonne."))
            .arg(first)
            .arg(second);
    // The sequence of clicks ends with one tile in the other's final cell, and the other tile beside it.
    const bool firstWaits = task.clicks[task.clicks.size() - 2] == board.homeOf(second);
    const auto [waiting, following] = firstWaits ? std::pair(first, second) : std::pair(second, first);
    return (isRow
                ? tr("Les deux dernières se placent ensemble : mettez le %1 à la place du %2, et le %2 juste dessous.")
                : tr("Les deux dernières rangées se font par colonnes : mettez le %1 à la place du %2, et le %2 à sa droite."))
        .arg(waiting)
        .arg(following);
}

} // namespace recre::taquin
