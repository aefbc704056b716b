#include "app/games/pong/PongFrontend.h"

#include "app/games/pong/PongCommentary.h"
#include "core/games/pong/Pong.h"

namespace recre::pong {
namespace {

class Form : public OptionsForm {
    Q_DECLARE_TR_FUNCTIONS(PongFrontend)

public:
    Form(const Options& options, const std::vector<Player>& players)
        : m_rebound(addChoice<Rebound>(tr("Rebond"))), m_points(addChoice<int>(tr("Match")))
    {
        m_rebound->add(tr("Arcade : l’angle dépend de l’impact"), Rebound::Arcade)
            ->add(tr("Classique : l’angle ne change pas"), Rebound::Classic);
        m_rebound->setValue(options.rebound);
        auto lengths = Options::matchLengths;
        std::ranges::sort(lengths);
        for (const int points : lengths)
            m_points->add(tr("en %1 points").arg(points), points);
        m_points->setValue(options.pointsToWin);

        addSeat(tr("À gauche"), players[leftSeat]);
        m_paddles[leftSeat] = addPaddle(tr("Raquette de gauche"), options.paddles[leftSeat]);
        addSeat(tr("À droite"), players.size() > 1 ? std::optional(players[rightSeat]) : std::nullopt,
                tr("Un mur, pour s’entraîner"));
        m_paddles[rightSeat] = addPaddle(tr("Raquette de droite"), options.paddles[rightSeat]);
    }

    Setup setup() const override
    {
        const PaddleSize right = players().size() > 1 ? m_paddles[rightSeat]->value() : PaddleSize::Normal;
        return game().setupFor({m_rebound->value(), m_points->value(), {m_paddles[leftSeat]->value(), right}},
                               players());
    }

private:
    Choice<PaddleSize>* addPaddle(const QString& label, PaddleSize size)
    {
        Choice<PaddleSize>* choice = addChoice<PaddleSize>(label);
        choice->add(tr("petite"), PaddleSize::Small)->add(tr("normale"), PaddleSize::Normal);
        choice->add(tr("grande"), PaddleSize::Large)->add(tr("géante"), PaddleSize::Giant);
        choice->setValue(size);
        return choice;
    }

    Choice<Rebound>* m_rebound;
    Choice<int>* m_points;
    std::array<Choice<PaddleSize>*, 2> m_paddles{};
};

} // namespace

const Game& PongFrontend::game() const
{
    return pong::game();
}

Frontend::Description PongFrontend::description() const
{
    return {.hue = Hue::Violet, .tagline = tr("Renvoyez toutes les balles.")};
}

Frontend::Help PongFrontend::help() const
{
    return {
        {tr("Montez et descendez votre raquette pour renvoyer la balle. Chaque balle manquée donne un point à l’adversaire ; le premier à 11 gagne."),
         tr("En « Arcade », plus la balle touche la raquette près du bord, plus elle repart de biais, et elle accélère au fil de l’échange. En « Classique », elle garde son angle et sa vitesse."),
         tr("Jouez contre l’ordinateur, à deux sur le même clavier, ou contre un mur. Dans « Personnaliser », une plus grande raquette aide le plus jeune.")},
        tr("La souris déplace aussi la raquette. Espace met en pause."),
        true};
}

void PongFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, theme().court.fill);
    paintNet(painter, rect);
    const qreal unit = std::min(rect.height(), rect.width() * 0.55);
    const auto at = [&rect](qreal x, qreal y) { return rect.topLeft() + QPointF(x * rect.width(), y * rect.height()); };
    const QSizeF paddle(unit * 0.07, unit * 0.36);
    fillRounded(painter, {at(0.08, 0.4), paddle}, unit, theme().paddles[leftSeat]);
    fillRounded(painter, {at(0.89, 0.22), paddle}, unit, theme().paddles[rightSeat]);
    paintFittedText(painter, centredSquare(at(0.5, 0.22) - QPointF(unit * 0.22, 0), unit * 0.36), "7",
                    boardFont(unit * 0.23), theme().court.ink);
    paintFittedText(painter, centredSquare(at(0.5, 0.22) + QPointF(unit * 0.22, 0), unit * 0.36), "5",
                    boardFont(unit * 0.23), theme().court.ink);
    for (int age = 4; age >= 0; --age)
        fillDisc(painter, at(0.75, 0.55) + QPointF(-0.08, 0.028) * unit * age, unit * (0.05 - 0.006 * age),
                 withAlpha(theme().ball, age == 0 ? 1 : 0.7 - 0.14 * age));
}

Setup PongFrontend::firstSetup() const
{
    return pong::game().setupFor({.rebound = Rebound::Arcade}, game().classic().players);
}

std::vector<Setup> PongFrontend::presets(const Setup& current) const
{
    const Options options = Options::fromJson(current.options);
    std::vector<Setup> setups;
    setups.reserve(allBotLevels.size() + 3);
    for (const BotLevel level : allBotLevels)
        setups.push_back(pong::game().setupFor(options, {Player{}, Player{level}}));
    setups.push_back(pong::game().setupFor(options, {Player{}, Player{}}));
    setups.push_back(pong::game().setupFor({.rebound = options.rebound}, {Player{}}));
    Options otherRebound = options;
    otherRebound.rebound = options.rebound == Rebound::Arcade ? Rebound::Classic : Rebound::Arcade;
    setups.push_back(pong::game().setupFor(otherRebound, current.players));
    return setups;
}

OptionsForm* PongFrontend::createOptionsForm(const Setup& current, Services& /*services*/) const
{
    return new Form(Options::fromJson(current.options), current.players);
}

Presentation PongFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, PongCommentary>(model, services);
}

} // namespace recre::pong
