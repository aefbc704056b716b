#include "app/games/quiz/QuizFrontend.h"

#include "app/games/quiz/QuestionPainter.h"
#include "app/games/quiz/QuizChooser.h"
#include "app/games/quiz/QuizTexts.h"
#include "core/games/quiz/Quiz.h"

namespace recre::quiz {

const Game& QuizFrontend::game() const
{
    return quiz::game();
}

Frontend::Description QuizFrontend::description() const
{
    return {.hue = Hue::Green, .tagline = tr("Trouvez la bonne réponse."), .winTune = Sound::QuizWin};
}

Frontend::Help QuizFrontend::help() const
{
    return {
        {tr("Une partie pose dix questions d’un paquet. Choisissez la réponse, ou écrivez-la. Chaque bonne réponse du premier coup vaut un point."),
         tr("Après une erreur, la bonne réponse reste affichée, et la question revient un peu plus tard. Une question avec indice ne vaut pas de point."),
         tr("Dans une dictée, regardez bien le mot, cachez-le, puis écrivez-le."),
         tr("À plusieurs, on répond à tour de rôle, et chacun peut avoir son paquet.")},
        tr("Cliquez sur une réponse, ou choisissez-la avec les flèches. Entrée valide, et continue après une correction.")};
}

void QuizFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, brushOf(Material::Blotter, painter));
    const qreal unit = std::min(rect.width() / 3.4, rect.height() / 1.9);
    const QPointF centre = rect.center();
    paintHeadline(painter, {centre + QPointF(-1.5, -0.88) * unit, QSizeF(3, 0.9) * unit}, "7 × 8", theme().text);
    QRectF tile(centre + QPointF(-1.5, 0.1) * unit, QSizeF(0.93, 0.68) * unit);
    for (const int number : {54, 63, 56}) {
        paintChoice(painter, tile, textFace(QString::number(number)),
                    number == 56 ? ChoiceLook::Right : ChoiceLook::Open);
        tile.translate(unit * 1.035, 0);
    }
}

QString QuizFrontend::progressText(const Standings& standings) const
{
    const int played = totalOf(standings).played;
    return tr("%n parties jouées", nullptr, played);
}

Setup QuizFrontend::upToDate(const Setup& last, Services& services) const
{
    const Options options = Options::fromJson(last.options);
    Setup setup = last;
    for (int seat = 0; seat < last.seatCount(); ++seat) {
        if (const Deck& deck = options.deckOf(seat); deck.isPersonal())
            setup = quiz::game().withDeck(setup, currentVersionOf(deck, services).value_or(Options{}.deck), seat);
    }
    return setup;
}

Chooser* QuizFrontend::createChooser(Services& services, TopBar& bar) const
{
    return new QuizChooser(*this, services, bar);
}

Presentation QuizFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, QuizTexts>(model, services);
}

} // namespace recre::quiz
