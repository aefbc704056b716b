#include "app/games/pong/PongFrontend.h"

#include "app/games/pong/CourtPainter.h"
#include "app/games/pong/PaddlePainter.h"
#include "app/games/pong/PongChooser.h"
#include "app/games/pong/PongTexts.h"
#include "core/games/pong/Pong.h"

#include <set>

namespace recre::pong {
namespace {

/// A square of court, with what `draw` paints in a space where that square is one unit wide and centred on the origin.
Drawing onCourtSquare(std::function<void(QPainter&)> draw)
{
    return [draw = std::move(draw)](QPainter& painter, const QRectF& rect) {
        const qreal side = std::min(rect.width(), rect.height());
        fillRounded(painter, centredSquare(rect.center(), side), side * 0.18, theme().court.fill);
        const PainterScope scope(painter);
        painter.translate(rect.center());
        painter.scale(side, side);
        draw(painter);
    };
}

} // namespace

const Game& PongFrontend::game() const
{
    return pong::game();
}

Frontend::Description PongFrontend::description() const
{
    return {.hue = Hue::Violet, .tagline = tr("Renvoyez toutes les balles."), .winTune = Sound::PongWin};
}

Frontend::Help PongFrontend::help() const
{
    return {
        {tr("Montez et descendez votre raquette pour renvoyer la balle. Chaque balle manquée donne un point à l’adversaire ; le premier à 11 gagne."),
         tr("En « Arcade », plus la balle touche la raquette près du bord, plus elle repart de biais, et elle accélère au fil de l’échange. En « Classique », elle garde son angle et sa vitesse."),
         tr("À trois ou quatre, chacun garde un mur et a cinq vies ; le dernier en vie gagne. Les raquettes du haut et du bas vont à gauche et à droite."),
         tr("Un bonus va au dernier joueur qui a renvoyé la balle qui le touche, pour dix secondes au plus. Dans les douze arènes, gagnez avec de l’avance pour avoir trois étoiles."),
         tr("Jouez contre l’ordinateur, à plusieurs sur le même clavier, ou contre un mur. Le coup de pouce agrandit la raquette ; « Plus d’options » propose d’autres tailles.")},
        tr("La raquette suit aussi la souris, ou un doigt de son côté du terrain. Espace met en pause."),
        Steering::AlongOwnWall};
}

void PongFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, theme().court.fill);
    paintNet(painter, rect);
    const qreal unit = std::min(rect.height(), rect.width() * 0.55);
    const auto at = [&rect](qreal x, qreal y) { return rect.topLeft() + QPointF(x * rect.width(), y * rect.height()); };
    const QSizeF paddle(unit * 0.07, unit * 0.36);
    fillRounded(painter, {at(0.08, 0.2), paddle}, unit, theme().ball);
    fillRounded(painter, {at(0.89, 0.54), paddle}, unit, theme().star);
    paintFittedText(painter, centredSquare(at(0.5, 0.22) - QPointF(unit * 0.22, 0), unit * 0.36), "7",
                    boardFont(unit * 0.23), theme().court.ink);
    paintFittedText(painter, centredSquare(at(0.5, 0.22) + QPointF(unit * 0.22, 0), unit * 0.36), "5",
                    boardFont(unit * 0.23), theme().court.ink);
    const QLineF flight(at(0.75, 0.55), at(0.75, 0.55) + QPointF(-0.5, 0.175) * unit);
    paintTrail(painter, {QPolygonF({flight.p1(), flight.p2()}), flight.length(), 0, unit * 0.05},
               {.colour = theme().court.ink});
    paintBall(painter, flight.p1(), unit * 0.05, 0);
}

Drawing PongFrontend::treasurePicture(const Wearable& item, Hue hue) const
{
    if (const auto* paddle = std::get_if<PaddleStyle>(&item)) {
        return onCourtSquare([style = *paddle, hue](QPainter& painter) {
            painter.rotate(40);
            paintPaddle(painter, {-0.125, -0.49, 0.25, 0.98}, style, theme().onCourt(hue));
        });
    }
    if (const auto* trail = std::get_if<BallTrail>(&item)) {
        return onCourtSquare([style = *trail, hue](QPainter& painter) {
            const QPointF ball(0.29, -0.29);
            paintTrail(painter, {QPolygonF{ball, QPointF(-0.33, 0.33)}, 0.87, 1.04, 0.105},
                       {style, theme().onCourt(hue)});
            paintBall(painter, ball, 0.11, 0);
        });
    }
    return {};
}

QString PongFrontend::progressText(const Standings& standings) const
{
    std::set<int> won;
    for (const auto& [key, standing] : standings) {
        if (const int arena = Pong::arenaIn(key); arena > 0 && standing.stars > 0)
            won.insert(arena);
    }
    return won.empty() ? QString() : tr("%n arènes réussies", nullptr, static_cast<int>(won.size()));
}

Setup PongFrontend::firstSetup() const
{
    return pong::game().setupFor({.rebound = Rebound::Arcade}, game().classic().players);
}

Chooser* PongFrontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new PongChooser(*this, services);
}

Presentation PongFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, PongTexts>(model, services);
}

} // namespace recre::pong
