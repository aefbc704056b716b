#include "app/games/quiz/Layout.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"
#include "core/games/quiz/Marking.h"

namespace recre::quiz {

Layout Layout::of(QSizeF room)
{
    const qreal gap = std::round(std::min(room.width(), room.height()) * 0.028);
    const QRectF area = shrunk(QRectF({}, room), std::round(gap / 2));
    const qreal dots = std::round(std::min(area.height() * 0.075, area.width() / 13));
    const qreal foot = std::round(std::max<qreal>(targetEm(3), area.height() * 0.125));
    const qreal rest = std::max(2.0, area.height() - dots - foot - 3 * gap);
    const qreal question = std::round(rest * 0.56);
    qreal top = area.top();
    const auto row = [&](qreal height) {
        return QRectF(area.left(), std::exchange(top, top + height + gap), area.width(), height);
    };
    return {row(dots), row(question), row(rest - question), row(foot), gap};
}

QRectF Layout::dot(int index, int count) const
{
    const qreal pitch = dots.height() * 1.3;
    return centredSquare(dots.center() + QPointF((index - (count - 1) / 2.0) * pitch, 0), dots.height());
}

int Layout::columnsFor(const std::vector<Face>& choices) const
{
    constexpr int longestInARow = 7;
    const auto isLong = [](const Face& face) { return canBeTyped(face) && shownText(face).size() > longestInARow; };
    const bool wantsTwoRows = std::ranges::any_of(choices, isLong) || answers.width() < answers.height() * 2.4;
    const bool hasRoom = answers.height() >= 2 * targetEm() + gap;
    return std::clamp(static_cast<int>(choices.size()), 1, wantsTwoRows && hasRoom ? 2 : 4);
}

QRectF Layout::choice(int index, const std::vector<Face>& choices) const
{
    const int columns = columnsFor(choices);
    const int rows = (static_cast<int>(choices.size()) + columns - 1) / columns;
    const int row = index / columns;
    const QSizeF pitch((answers.width() + gap) / columns, (answers.height() + gap) / rows);
    return QRectF(answers.topLeft() + QPointF(index % columns * pitch.width(), row * pitch.height()),
                  pitch - QSizeF(gap, gap))
        .toRect();
}

} // namespace recre::quiz
