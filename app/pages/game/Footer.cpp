#include "app/pages/game/Footer.h"

#include "app/kit/widgets/Label.h"
#include "app/pages/game/CodeButton.h"
#include "app/pages/game/Notes.h"
#include "app/pages/game/Prompt.h"

namespace recre {
namespace {

// In ems.
constexpr qreal buttonGap = 0.5;
constexpr qreal promptWidth = 29;
constexpr qreal leastBesidePrompt = 23;

} // namespace

Footer::Footer(QWidget& gameArea, Notes& notes, Prompt& prompt)
    : m_gameArea(gameArea), m_notes(notes), m_prompt(prompt), m_goal(new Label(TextRole::Body, {}, &gameArea)),
      m_legend(new Button(tr("Légende"), std::nullopt, &gameArea)), m_code(new CodeButton(&gameArea))
{
    m_goal->setObjectName("goal");
    m_goal->setAlignment(Qt::AlignCenter);
    m_legend->onClick([&notes] { notes.showLegendInDialog(); });
}

void Footer::setGoal(const QString& goal)
{
    m_goal->setText(goal);
}

void Footer::setCode(const QString& code)
{
    m_code->setCode(code);
}

bool Footer::holdsPrompt() const
{
    return !m_prompt.isHidden() && m_gameArea.width() >= em(promptWidth + 2 * leastBesidePrompt);
}

int Footer::fit(bool isBesideResult)
{
    const bool holdsNotes = m_notes.isShownAs(Qt::Horizontal);
    m_goal->setHidden(isBesideResult || holdsNotes);
    m_legend->setVisible(m_notes.isLegendCollapsed() && !isBesideResult);
    m_code->setCompact(m_gameArea.width() < em(70));
    // Room for two lines of a hint, so that one coming does not move the board.
    return std::max({m_code->sizeHint().height(), 2 * m_gameArea.fontMetrics().lineSpacing() + em(0.6),
                     m_goal->heightForWidth(wordsWidth()),
                     holdsNotes ? std::min(m_notes.fullHeight(wordsWidth()), m_gameArea.height() / 3) : 0});
}

void Footer::place(int top, int height)
{
    const auto put = [top, height](QWidget& widget, int left, int width) {
        widget.setGeometry(left, top + (height - widget.sizeHint().height()) / 2, width, widget.sizeHint().height());
    };
    int right = m_gameArea.width();
    for (Button* button : std::initializer_list<Button*>{m_code, m_legend}) {
        put(*button, right - button->sizeHint().width(), button->sizeHint().width());
        right -= button->isHidden() ? 0 : button->width() + em(buttonGap);
    }
    if (holdsPrompt())
        put(m_prompt, (m_gameArea.width() - em(promptWidth)) / 2, em(promptWidth));

    // The text is centred on the page if there is room.
    const QRect line(0, top, wordsWidth(), height);
    const QRect middle = line.adjusted(m_gameArea.width() - line.width(), 0, 0, 0);
    m_goal->setGeometry(middle.isValid() && m_goal->heightForWidth(middle.width()) <= height ? middle : line);
    if (m_notes.isShownAs(Qt::Horizontal))
        m_notes.place(middle.isValid() && m_notes.fullHeight(middle.width()) <= height ? middle : line);
}

int Footer::wordsWidth() const
{
    if (holdsPrompt())
        return (m_gameArea.width() - em(promptWidth)) / 2 - em(buttonGap);
    int width = m_gameArea.width();
    for (const Button* button : std::initializer_list<const Button*>{m_legend, m_code})
        width -= button->isHidden() ? 0 : button->sizeHint().width() + em(buttonGap);
    return width;
}

} // namespace recre
