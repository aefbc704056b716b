#include "app/games/memory/MemoryTexts.h"

#include "core/games/memory/bot/CardMemory.h"

namespace recre::memory {

MemoryTexts::MemoryTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::cardTurned, this, &MemoryTexts::onCardTurned);
    connect(&scene, &GridScene::cellsChanged, this, &GameTexts::statusChanged);
}

GameInfo MemoryTexts::gameInfo() const
{
    return {m_model.isSolo() ? tr("Retournez les cartes deux par deux, et retrouvez toutes les paires.")
                             : tr("Trouvez le plus de paires possible. Si vous en trouvez une, vous rejouez.")};
}

Status MemoryTexts::status() const
{
    const Table& table = m_model.table();
    if (m_model.isSolo()) {
        const Counter turns{QString::number(table.turns()), tr("coups", nullptr, table.turns())};
        const QString left = tr("Encore %n paires", nullptr, table.pairsLeft());
        return {.seats = {{.counters = {turns, clock()}, .detail = left, .winnings = m_scene.pairsOf(0)}},
                .spoken = {left}};
    }
    Status status;
    for (int seat = 0; const int pairs : table.pairsWon()) {
        const bool isToMove = seat == table.seatToMove();
        status.seats.push_back({.counters = {{QString::number(pairs), tr("paires", nullptr, pairs)}},
                                .isToMove = isToMove,
                                .playsAgain = isToMove && table.isSecondChance(),
                                .winnings = m_scene.pairsOf(seat)});
        if (pairs > 0)
            status.spoken << tr("%1 : %n paires.", nullptr, pairs).arg(nameOf(seat));
        ++seat;
    }
    status.spoken << turnText(table.seatToMove());
    return status;
}

Ending MemoryTexts::ending() const
{
    const int pairs = m_model.table().pairCount();
    if (m_model.isSolo()) {
        const int perfect = qRound(perfectMemoryTurns(pairs));
        return {tr("Gagné !"), tr("Sans rien oublier, il faut %n coups en moyenne.", nullptr, perfect)};
    }
    const int most = std::ranges::max(m_model.scores());
    return {summary(), m_model.winner() ? tr("Meilleur score : %n paires sur %1.", nullptr, most).arg(pairs)
                                        : tr("%n paires chacun.", nullptr, most)};
}

void MemoryTexts::giveHint()
{
    const auto card = CardMemory(m_model.table(), BotLevel::Expert).usefulCard();
    if (!card) {
        setTip({tr("Indice"), tr("Aucune carte déjà vue ne fait la paire : essayez-en une nouvelle.")});
        return;
    }
    m_scene.pointOut(*card);
    const QString text = m_model.table().first() ? tr("Vous avez déjà vu l’autre carte de cette paire : %1.")
                                                 : tr("Vous avez déjà vu cette carte et celle qui va avec : %1.");
    setTip({tr("Indice"), text.arg(placeName(*card))});
}

void MemoryTexts::onCardTurned(const Flip& flip)
{
    const QString face = flip.kind == Flip::Kind::TurnedBack ? tr("carte cachée") : describe(m_model.faceAt(flip.cell));
    emit happened(face + ", " + placeName(flip.cell));
    if (flip.kind == Flip::Kind::Match || flip.kind == Flip::Kind::Miss)
        emit happened(flip.kind == Flip::Kind::Match ? tr("Une paire !") : tr("Raté."));
    if ((flip.kind == Flip::Kind::Miss || flip.kind == Flip::Kind::TurnedBack) && m_model.table().isSecondChance())
        emit happened(tr("Seconde chance : %1 rejoue.").arg(nameOf(m_model.seatToMove())));
    setTip({});
}

} // namespace recre::memory
