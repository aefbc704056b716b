#include "app/games/memory/CardSheets.h"

#include "app/games/cards/CardBacks.h"
#include "app/games/cards/CardPainter.h"
#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

#include <QImageReader>

namespace recre::memory {
namespace {

constexpr qreal gridWidth = mm(180);

/// The pattern keeps far from the edges and has no frame, as a printer may shift the second side by a millimetre or
/// two, and cards must not be told apart by their backs.
void paintPatternedBack(QPainter& painter, const QRectF& place)
{
    paintBackEmblem(painter, place, theme().cardBack.fill, place.width() * 0.012);
    const qreal reach = place.width() * 0.27;
    for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)})
        fillDisc(painter, place.center() + corner * reach, place.width() * 0.018, theme().cardBack.fill);
}

} // namespace

CardSheets::CardSheets(const Deck& deck, Photos photos, Backs backs, Size size)
    : CardSheets(deck.name(), deck.everyPair(), std::move(photos), backs, size)
{
}

CardSheets::CardSheets(QString name, const std::vector<FacePair>& pairs, Photos photos, Backs backs, Size size)
    : m_name(std::move(name)), m_photos(std::move(photos)), m_backs(backs),
      m_grid(size == Size::Large ? GridSize{3, 4} : GridSize{4, 5})
{
    const auto isMissing = [this](const Face& face) {
        return face.kind == Face::Kind::Photo && !QImageReader(m_photos.pathOf(face.text)).canRead();
    };
    for (const auto& [left, right] : pairs) {
        if (isMissing(left) || (right != left && isMissing(right)))
            ++m_leftOut;
        else if (backs == Backs::Answers)
            m_cards.push_back({left, right});
        else
            m_cards.insert(m_cards.end(), {{left}, {right}});
    }
}

Printout CardSheets::printout() const
{
    return {.title = m_name,
            .hasBacks = sides() == 2,
            .pageCount = sheetCount() * sides(),
            .drawing = std::bind_front(&CardSheets::paintPage, *this)};
}

QString CardSheets::advice() const
{
    QStringList lines{tr("%n cartes", nullptr, static_cast<int>(m_cards.size())) + ", " +
                      tr("%n feuilles A4.", nullptr, sheetCount())};
    if (m_leftOut > 0)
        lines << tr("%n paires sont laissées de côté : leur photo n’est pas sur cet ordinateur.", nullptr, m_leftOut);
    if (sides() == 2)
        lines << tr("Imprimez en recto verso, bord long, à 100 %. Un papier épais ne laisse pas voir au travers.");
    return lines.join("\n\n");
}

int CardSheets::sheetCount() const
{
    return (static_cast<int>(m_cards.size()) + m_grid.area() - 1) / m_grid.area();
}

void CardSheets::paintPage(QPainter& painter, const QRectF& sheet, int page) const
{
    const bool isBack = page % sides() == 1;
    const int first = page / sides() * m_grid.area();
    const int count = std::min(m_grid.area(), static_cast<int>(m_cards.size()) - first);
    const qreal side = gridWidth / m_grid.width;
    QRectF grid(0, 0, gridWidth, side * m_grid.height);
    grid.moveCenter(sheet.center());

    for (int i = 0; i < count; ++i) {
        const auto& [front, back] = m_cards[first + i];
        const auto [x, y] = m_grid.cellAt(i);
        // Turning the sheet over swaps its left and its right.
        const QRectF place(grid.topLeft() + QPointF(isBack ? m_grid.width - 1 - x : x, y) * side, QSizeF(side, side));
        if (!isBack) {
            paintFace(painter, place, front);
            // Adjacent cards share their outline, so one cut separates them.
            painter.setPen(QPen(theme().control, mm(0.12)));
            painter.drawRect(place);
        } else if (back) {
            paintFace(painter, place, *back);
        } else {
            paintPatternedBack(painter, place);
        }
    }
    if (!isBack)
        paintFittedText(painter, {grid.left(), grid.bottom() + mm(3), gridWidth, mm(6)},
                        tr("%1 · feuille %2 sur %3")
                            .arg(m_name, QString::number(page / sides() + 1), QString::number(sheetCount())),
                        paperFont(mm(3)), theme().quiet);
}

void CardSheets::paintFace(QPainter& painter, const QRectF& place, const Face& face) const
{
    paintCardContent(painter, shrunk(place, mm(3.5)), face,
                     face.kind == Face::Kind::Photo ? m_photos.pathOf(face.text) : QString());
}

} // namespace recre::memory
