#include "app/games/quiz/QuizChooser.h"

#include "app/games/quiz/QuestionPainter.h"
#include "core/games/quiz/Quiz.h"

namespace recre::quiz {
namespace {

/// A setup with those options, less a way of answering or a direction that none of its decks allows.
Setup applicable(Options options, const std::vector<SeatType>& players)
{
    bool canType = false;
    bool canReverse = false;
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        const std::vector<FacePair> pairs = options.pairsOf(seat);
        canType = canType || (!pairs.empty() && canBeTyped(pairs.front()[1]));
        canReverse = canReverse || isReversible(options.deckOf(seat));
    }
    options.answer = canType ? options.answer : AnswerMode::Choice;
    options.way = canReverse ? options.way : Way::Forward;
    options.rounds.clear();
    return game().setupFor(options, players);
}

QRectF squareIn(const QRectF& rect)
{
    return centredSquare(rect.center(), std::min(rect.width(), rect.height()));
}

void paintFourChoices(QPainter& painter, const QRectF& rect)
{
    const QRectF square = squareIn(rect);
    const qreal side = square.width() / 2;
    for (const Cell cell : GridSize{2, 2}.cells()) {
        const QRectF tile(square.topLeft() + QPointF(cell.x, cell.y) * side, QSizeF(side, side));
        const bool isRight = cell == Cell{1, 0};
        fillRounded(painter, shrunk(tile, side * 0.08), side * 0.2,
                    isRight ? theme().accent(Hue::Green) : withAlpha(theme().control, 0.45));
        if (isRight)
            paintGlyph(painter, Glyph::Check, shrunk(tile, side * 0.2), theme().onAccent);
    }
}

Drawing glyphPicture(Glyph glyph, Hue hue, bool isMirrored = false)
{
    return [=](QPainter& painter, const QRectF& rect) {
        const PainterScope scope(painter);
        const QRectF square = squareIn(rect);
        scaleAbout(painter, square, isMirrored ? -1 : 1, 1);
        fillDisc(painter, square.center(), square.width() * 0.46, theme().accent(hue));
        paintGlyph(painter, glyph, shrunk(square, square.width() * 0.24), theme().onAccent);
    };
}

Drawing groupPicture(const std::vector<ParticipantLabel>& labels)
{
    return [labels](QPainter& painter, const QRectF& rect) {
        const auto others = static_cast<qreal>(labels.size() - 1);
        const qreal side = std::min(rect.height(), rect.width() / (1 + 0.6 * others));
        QRectF place = centredSquare(rect.center() - QPointF(0.3 * others * side, 0), side);
        for (const ParticipantLabel& label : labels) {
            label.face(painter, place);
            place.translate(0.6 * side, 0);
        }
    };
}

} // namespace

QuizChooser::QuizChooser(const Frontend& frontend, Services& services, TopBar& bar)
    : DeckChooser(frontend, services, bar), m_seats(addSection(Section::question(tr("Pour qui ?")), 3, {5.4, 6}))
{
    addDeckSection(7);
    m_manners = &addSection(Section::question(tr("Comment ?")), 3, {5, 5.4});
    connect(this, &Chooser::changed, this, &QuizChooser::showSeats);
}

template <typename Value>
void QuizChooser::offerValue(const QString& title, const Drawing& picture, Value Options::*option, Value value)
{
    offer(*m_manners, {.picture = picture, .title = title}, [option, value](const Setup& setup) {
        Options options = Options::fromJson(setup.options);
        options.*option = value;
        const Setup changed = applicable(options, setup.players);
        return Options::fromJson(changed.options).*option == value ? std::optional(changed) : std::nullopt;
    });
}

void QuizChooser::fill()
{
    const Options options = Options::fromJson(setup().options);
    choose(applicable(options, setup().players));
    offerDecks(options.deckOf(m_seat.value_or(0)));
    offerValue(tr("Choisir"), paintFourChoices, &Options::answer, AnswerMode::Choice);
    offerValue(tr("Écrire"), glyphPicture(Glyph::Pencil, Hue::Blue), &Options::answer, AnswerMode::Typed);
    offerValue(tr("À l’endroit"), glyphPicture(Glyph::Arrow, Hue::Violet), &Options::way, Way::Forward);
    offerValue(tr("À l’envers"), glyphPicture(Glyph::Arrow, Hue::Pink, true), &Options::way, Way::Backward);
}

Setup QuizChooser::withDeck(const Setup& setup, const Deck& deck) const
{
    const bool isForOne = m_seat && setup.seatCount() > 1 && *m_seat < setup.seatCount();
    const Setup changed = game().withDeck(setup, deck, isForOne ? m_seat : std::nullopt);
    return applicable(Options::fromJson(changed.options), setup.players);
}

void QuizChooser::showSeats()
{
    const std::vector<ParticipantLabel> labels = ParticipantLabel::allOf(participants(), services().profiles);
    const int count = labels.size() > 1 ? static_cast<int>(labels.size()) : 0;
    if (m_seat >= count)
        m_seat.reset();
    m_seats.parentWidget()->setVisible(count > 0);
    if (std::ssize(m_seats.tiles()) > count + 1 || count == 0)
        m_seats.clear();

    const Options options = Options::fromJson(setup().options);
    for (int index = 0; count > 0 && index <= count; ++index) {
        const auto seat = index == 0 ? std::nullopt : std::optional(index - 1);
        if (index == std::ssize(m_seats.tiles())) {
            connect(m_seats.addTile({}), &Tile::clicked, this, [this, seat] {
                m_seat = seat;
                refill();
            });
        }
        Thumbnail& tile = *m_seats.tiles()[index];
        tile.setContent(seat ? Tile::Content{.picture = labels[*seat].face,
                                             .title = labels[*seat].name,
                                             .footer = options.deckOf(*seat).name()}
                             : Tile::Content{.picture = groupPicture(labels), .title = tr("Pour tous")});
        tile.setAccessibleName(seat ? tr("Paquet de %1").arg(labels[*seat].name) : tr("Pour tous"));
        tile.setChosen(seat == m_seat, Hue::Green);
    }
}

} // namespace recre::quiz
