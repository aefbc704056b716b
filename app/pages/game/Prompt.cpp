#include "app/pages/game/Prompt.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

namespace recre {

Prompt::Prompt(QWidget* parent) : QLabel(parent)
{
    setObjectName("prompt");
    setTextFormat(Qt::PlainText);
}

void Prompt::say(const QString& prompt, const QString& news)
{
    m_showsPrompt = !prompt.isEmpty();
    setText(m_showsPrompt ? prompt : news);
}

QSize Prompt::sizeHint() const
{
    return {0, em(2.8)};
}

void Prompt::paintEvent(QPaintEvent* /*event*/)
{
    // The figure of the countdown is on the board.
    if (text().size() <= 1)
        return;
    QPainter painter(this);
    const qreal padding = height() * 0.19;
    const qreal words = QFontMetricsF(boardFont((height() - 2 * padding) * 0.8)).horizontalAdvance(text());
    const qreal spare = std::max(0.0, width() - words - 2 * height()) / 2;
    const QRectF pill = QRectF(rect()).adjusted(spare, 0, -spare, 0);
    if (m_showsPrompt)
        fillRounded(painter, pill, height(), theme().text);
    paintHeadline(painter, pill.adjusted(em(0.8), padding, -em(0.8), -padding), text(),
                  m_showsPrompt ? theme().page : theme().text);
}

} // namespace recre
