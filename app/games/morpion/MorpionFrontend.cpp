#include "app/games/morpion/MorpionFrontend.h"

#include "app/games/morpion/MorpionChooser.h"
#include "app/games/morpion/MorpionCommentary.h"
#include "core/games/morpion/Morpion.h"

namespace recre::morpion {
namespace {

class Form : public OptionsForm {
    Q_DECLARE_TR_FUNCTIONS(MorpionFrontend)

public:
    Form(const Options& options, std::vector<SeatType> players)
        : m_players(std::move(players)), m_boosts(options.boosts),
          m_size(addSize(options.rules.size, Options::minSide, Options::maxSide)),
          m_line(addChoice<Line>(tr("Marques à aligner")))
    {
        for (int length = Options::minLine; length <= Options::maxLine; ++length)
            m_line->add(QString::number(length), {length, false});
        m_line->add(tr("5, pas une de plus"), {Options::maxLine, true});
        m_line->setValue({options.rules.line, options.rules.exact});
        m_first = addChoice<std::optional<Mark>>(tr("Qui commence"));
        m_first->add(tr("Les croix"), Mark::Cross)
            ->add(tr("Les ronds"), Mark::Nought)
            ->add(tr("Chacun son tour"), std::nullopt);
        m_first->setValue(options.alternate ? std::nullopt : std::optional(options.first));
    }

    Setup setup() const override
    {
        const auto [length, exact] = m_line->value();
        return game().setupFor(
            {{m_size.value(), length, exact}, m_first->value().value_or(Mark::Cross), !m_first->value(), m_boosts},
            m_players);
    }

private:
    struct Line {
        int length;
        bool exact;

        friend bool operator==(Line, Line) = default;
    };

    std::vector<SeatType> m_players;
    Boosts m_boosts;
    SizeFields m_size;
    Choice<Line>* m_line;
    Choice<std::optional<Mark>>* m_first = nullptr;
};

} // namespace

const Game& MorpionFrontend::game() const
{
    return morpion::game();
}

Frontend::Description MorpionFrontend::description() const
{
    return {.hue = Hue::Blue, .tagline = tr("Alignez vos marques."), .countsMoves = true};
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

Chooser* MorpionFrontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new MorpionChooser(*this, services);
}

OptionsForm* MorpionFrontend::createOptionsForm(const Setup& current) const
{
    return new Form(Options::fromJson(current.options), current.players);
}

Presentation MorpionFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, MorpionCommentary>(model, services);
}

} // namespace recre::morpion
