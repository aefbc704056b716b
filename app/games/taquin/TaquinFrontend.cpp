#include "app/games/taquin/TaquinFrontend.h"

#include "app/games/taquin/TaquinChooser.h"
#include "app/games/taquin/TaquinCommentary.h"
#include "core/games/taquin/Taquin.h"

namespace recre::taquin {
namespace {

class Form : public OptionsForm {
    Q_DECLARE_TR_FUNCTIONS(TaquinFrontend)

public:
    explicit Form(const Options& options)
        : m_look(options.look), m_size(addSize(options.size, minSide, maxSide)),
          m_difficulty(addDifficulty(options.difficulty)),
          m_numbered(addFlag(tr("Des numéros sur les morceaux de l’image"), options.look.isNumbered))
    {
        m_numbered->setEnabled(m_look.kind != Look::Kind::Numbers);
    }

    Setup setup() const override
    {
        Options options{m_size.value(), m_difficulty->value(), m_look};
        options.look.isNumbered = m_numbered->isChecked();
        return game().setupFor(options);
    }

private:
    Look m_look;
    SizeFields m_size;
    Choice<Difficulty>* m_difficulty;
    QCheckBox* m_numbered;
};

} // namespace

const Game& TaquinFrontend::game() const
{
    return taquin::game();
}

Frontend::Description TaquinFrontend::description() const
{
    return {.hue = Hue::Pink, .tagline = tr("Remettez tout en ordre.")};
}

Frontend::Help TaquinFrontend::help() const
{
    return {
        {tr("Un clic sur une tuile de la même ligne ou de la même colonne que la case vide la fait glisser, avec celles qui sont entre les deux. Chaque tuile qui glisse compte pour un coup."),
         tr("Vous gagnez quand les tuiles sont dans l’ordre, rangée après rangée, avec la case vide à la fin. Chaque mélange a une solution."),
         tr("La méthode : faites les rangées une à une, en partant du haut. Les deux dernières tuiles d’une rangée y entrent ensemble, en tournant. Les deux dernières rangées se font colonne par colonne."),
         tr("Les photos que vous ajoutez dans Memory peuvent aussi servir d’image.")},
        tr("Cliquez, faites glisser, ou poussez les tuiles avec les flèches.")};
}

void TaquinFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, theme().tint(description().hue));
    const Board board = Board::fromTiles({4, 2}, {1, 2, 3, 4, 5, 0, 6, 7}).value();
    Artwork({}, board.size(), Photos({})).paintBoard(painter, shrunk(rect, rect.height() * 0.11), board);
}

Chooser* TaquinFrontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new TaquinChooser(*this, services);
}

OptionsForm* TaquinFrontend::createOptionsForm(const Setup& current) const
{
    return new Form(Options::fromJson(current.options));
}

Presentation TaquinFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, TaquinCommentary>(model, services);
}

} // namespace recre::taquin
