#include "app/games/morpion/MorpionTexts.h"

#include "core/games/morpion/bot/Advice.h"

namespace recre::morpion {

MorpionTexts::MorpionTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::markPlaced, this, &MorpionTexts::announceMove);
    connect(&model, &GameModel::moved, this, &MorpionTexts::onBoardChanged);
    connect(&model, &GameModel::rebuilt, this, &MorpionTexts::onBoardChanged);
    connect(&m_hintBot, &BotRunner::answered, this, &MorpionTexts::showHint);
}

GameInfo MorpionTexts::gameInfo() const
{
    const Rules& rules = m_model.board().rules();
    return {(rules.exact
                 ? tr("Alignez exactement %1 marques avant votre adversaire : en ligne, en colonne ou en diagonale.")
                 : tr("Alignez %1 marques avant votre adversaire : en ligne, en colonne ou en diagonale."))
                .arg(rules.line)};
}

Status MorpionTexts::status() const
{
    Status status;
    // The computer's turn is not announced, as its move will be shortly.
    if (m_model.player(m_model.seatToMove()).isPerson())
        status.spoken = {turnText(m_model.seatToMove())};
    if (const auto alert = m_model.alert())
        status.spoken << advice(alert->reason, alert->cells.front());
    for (const Mark mark : {Mark::Cross, Mark::Nought}) {
        const auto badge = [mark, ink = m_scene.inkOf(seatOf(mark))](QPainter& painter, const QRectF& rect) {
            paintMark(painter, rect, mark, ink);
        };
        status.seats.push_back({.badge = badge, .isToMove = m_model.seatToMove() == seatOf(mark)});
    }
    return status;
}

Ending MorpionTexts::ending() const
{
    const Board& board = m_model.board();
    const auto run = board.winningRun();
    if (!run)
        return {summary(), board.isFull() ? tr("La grille est pleine, et personne n’a gagné.")
                                          : tr("Plus personne ne peut gagner.")};
    QString reason =
        (board.winner() == Mark::Cross ? tr("%1 croix alignées !") : tr("%1 ronds alignés !")).arg(run->length());
    if (m_model.personsLosingMove())
        reason += ' ' + tr("« Revoir » montre le coup qui a tout décidé.");
    return {summary(), reason};
}

void MorpionTexts::begin()
{
    if (m_scene.driver() == nullptr)
        m_losingMove = m_model.personsLosingMove();
}

void MorpionTexts::giveHint()
{
    setTip({tr("Indice"), tr("Un instant…")});
    m_hintBot.start(m_model.think(BotLevel::Expert));
}

void MorpionTexts::announceMove(Cell cell, Mark mark)
{
    const QString sentence = !m_model.player(seatOf(mark)).isPerson() ? tr("L’ordinateur a joué %1.")
                             : mark == Mark::Cross                    ? tr("Croix, %1.")
                                                                      : tr("Rond, %1.");
    emit happened(sentence.arg(placeName(cell)));
}

void MorpionTexts::onBoardChanged()
{
    m_hintBot.drop();
    if (!m_losingMove || m_model.cursor() <= *m_losingMove) {
        setTip({});
        return;
    }
    const Cell cell = m_model.record().moves[*m_losingMove].cell();
    m_scene.pointOut(cell);
    setTip({tr("Le coup perdant"),
            tr("Après ce coup, %1, la partie ne pouvait plus être sauvée. Une autre case aurait évité la défaite.")
                .arg(placeName(cell))});
}

void MorpionTexts::showHint(Move move)
{
    m_scene.pointOut(move.cell());
    setTip({tr("Indice"), advice(reasonFor(m_model.board(), move.cell()), move.cell())});
}

QString MorpionTexts::advice(Reason reason, Cell cell)
{
    constexpr std::array reasons{QT_TR_NOOP("Jouez ici pour gagner : %1."), QT_TR_NOOP("Bloquez ici : %1."),
                                 QT_TR_NOOP("Ici, vous créez deux menaces : %1."),
                                 QT_TR_NOOP("Ici, vous empêchez une double menace : %1."),
                                 QT_TR_NOOP("Voici votre meilleure case : %1.")};
    return tr(reasons[static_cast<std::size_t>(reason)]).arg(placeName(cell));
}

} // namespace recre::morpion
