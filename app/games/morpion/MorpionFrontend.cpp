#include "app/games/morpion/MorpionFrontend.h"

#include "app/games/morpion/MorpionChooser.h"
#include "app/games/morpion/MorpionTexts.h"
#include "core/games/morpion/Morpion.h"

namespace recre::morpion {

const Game& MorpionFrontend::game() const
{
    return morpion::game();
}

Frontend::Description MorpionFrontend::description() const
{
    return {.hue = Hue::Blue, .tagline = tr("Alignez vos marques."), .countsMoves = true, .winTune = Sound::MorpionWin};
}

Frontend::Help MorpionFrontend::help() const
{
    return {
        {tr("Chacun son tour, posez votre marque, croix ou rond, sur une case libre."),
         tr("Le premier qui en aligne assez, en ligne, en colonne ou en diagonale, gagne : trois sur la grille classique, cinq au morpion d’écolier. Si plus personne ne peut y arriver, le match est nul."),
         tr("Pour gagner, créez deux menaces d’un seul coup : votre adversaire ne pourra en bloquer qu’une."),
         tr("Le coup de pouce est un ange gardien : une étoile montre la case qui gagne, un bouclier celle qu’il faut bloquer."),
         tr("L’ordinateur a quatre niveaux. Sur la grille classique, l’expert ne perd jamais.")}};
}

void MorpionFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, theme().tint(description().hue));
    const qreal pitch = std::floor(std::min(rect.width(), rect.height()) * 0.28);
    const QRectF board = centredSquare(rect.center(), 3 * pitch).toRect();
    paintSample(painter, board, Rules{});
}

Drawing MorpionFrontend::treasurePicture(const Wearable& item, Hue hue) const
{
    const auto* style = std::get_if<MarkStyle>(&item);
    if (style == nullptr)
        return {};
    return [ink = Ink{*style, hue}](QPainter& painter, const QRectF& rect) { paintInkSample(painter, rect, ink); };
}

Chooser* MorpionFrontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new MorpionChooser(*this, services);
}

Presentation MorpionFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, MorpionTexts>(model, services);
}

} // namespace recre::morpion
