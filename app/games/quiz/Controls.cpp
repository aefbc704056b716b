#include "app/games/quiz/Controls.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/widgets/Neighbour.h"
#include "core/games/quiz/AnswerMove.h"
#include "core/games/quiz/Marking.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyleHints>

namespace recre::quiz {
namespace {

/// A clear button over a choice that the scene paints. It shows only the focus and the pointer.
class ChoiceButton : public QAbstractButton {
public:
    explicit ChoiceButton(QWidget* parent) : QAbstractButton(parent)
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const qreal radius = std::min(std::min(width(), height()) * 0.2, panelRadius());
        const QRectF top = QRectF(rect()).adjusted(0, 0, 0, -radius * 0.25);
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
            strokeRounded(painter, top, radius, theme().focus, em(0.3));
        else if (underMouse())
            strokeRounded(painter, top, radius, theme().control, em(0.15));
    }

    // Keys are for the page, which makes intents of them.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
    void keyReleaseEvent(QKeyEvent* event) override { event->ignore(); }
    // The second half of a double click would skip the verdict, or answer the next question.
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }
};

} // namespace

Controls::Controls(QGraphicsView& view)
    : QWidget(view.viewport()), m_view(view), m_question(new QLabel(this)), m_field(new QLineEdit(this)),
      m_listen(new Button(tr("Écouter"), Glyph::Speaker, this)),
      m_giveUp(new Button(tr("Je ne sais pas"), Glyph::Question, this)),
      m_main((new Button({}, Glyph::Arrow, this))->makeMain(Hue::Blue))
{
    QWidget* previous = &view;
    const auto addToTabOrder = [&](QWidget* control) {
        setTabOrder(std::exchange(previous, control), control);
        control->installEventFilter(this);
    };
    for (int index = 0; index < choiceCount; ++index) {
        m_choices[index] = new ChoiceButton(this);
        connect(m_choices[index], &QAbstractButton::clicked, this, [this, index] { emit chosen(index); });
        addToTabOrder(m_choices[index]);
    }
    for (QWidget* control : std::initializer_list<QWidget*>{m_field, m_listen, m_giveUp, m_main})
        addToTabOrder(control);

    m_field->setAccessibleName(tr("Votre réponse"));
    m_field->setPlaceholderText(m_field->accessibleName());
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setMaxLength(maxAnswerLength);
    m_field->setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    connect(m_main, &Button::clicked, this, &Controls::stepTaken);
    connect(m_giveUp, &Button::clicked, this, &Controls::gaveUp);
    connect(m_listen, &Button::clicked, this, &Controls::listenAsked);
}

void Controls::present(const State& state, const Layout& layout)
{
    const QWidget* focused = window()->focusWidget();
    const bool hadFocus = focused == &m_view || isAncestorOf(focused);
    QWidget* current = m_view.focusProxy();
    m_question->setAccessibleName(tr("Question : %1").arg(state.question));
    m_question->setGeometry(layout.question.toRect());
    m_columns = layout.columnsFor(state.choices);
    for (int index = 0; index < choiceCount; ++index) {
        const bool isShown = state.takesAnswer && index < std::ssize(state.choices);
        if (isShown) {
            m_choices[index]->setAccessibleName(tr("Réponse : %1").arg(shownText(state.choices[index])));
            m_choices[index]->setGeometry(layout.choice(index, state.choices).toRect());
        }
        m_choices[index]->setVisible(isShown);
    }
    const qreal spare = layout.answers.height() * 0.12;
    m_field->setGeometry(layout.answers.adjusted(0, spare, 0, -spare).toRect());
    m_field->setFont(boardFont(std::min(m_field->height() * 0.45, m_field->width() / 14.0)));
    m_field->setVisible(state.takesAnswer && state.choices.empty());
    placeButtons(state, layout);

    const bool staysOnChoice = std::ranges::count(m_choices, current) > 0 && !current->isHidden();
    if (!staysOnChoice) {
        const std::array<QWidget*, 3> candidates{m_choices.front(), m_field, m_main};
        const auto shown = std::ranges::find_if_not(candidates, &QWidget::isHidden);
        current = shown == candidates.end() ? nullptr : *shown;
    }
    m_view.setFocusProxy(current);
    if (hadFocus)
        focusKeepingRing(m_view, Qt::OtherFocusReason);
}

bool Controls::moveFocus(Direction direction)
{
    const auto index = static_cast<int>(std::ranges::find(m_choices, m_view.focusProxy()) - m_choices.begin());
    if (index == choiceCount)
        return false;
    // The first press of an arrow only shows where the focus is.
    if (!window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        m_choices[index]->update();
        return true;
    }
    const GridSize grid{m_columns, choiceCount / m_columns};
    const Cell target = grid.cellAt(index) + offset(direction);
    if (!grid.contains(target) || m_choices[grid.indexOf(target)]->isHidden())
        return false;
    focusKeepingRing(*m_choices[grid.indexOf(target)], Qt::TabFocusReason);
    return true;
}

void Controls::confirm()
{
    auto* button = qobject_cast<QAbstractButton*>(m_view.focusProxy());
    if (button != nullptr)
        button->click();
    else if (!m_main->isHidden())
        m_main->click();
}

bool Controls::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        m_view.setFocusProxy(static_cast<QWidget*>(watched));
    // The caret stands still, so that nothing runs while a player thinks. -1 gives back the desktop's setting.
    if (watched == m_field && (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut))
        QGuiApplication::styleHints()->setCursorFlashTime(event->type() == QEvent::FocusIn ? 0 : -1);
    return false;
}

bool Controls::focusNextPrevChild(bool next)
{
    // Qt calls this when the control that has the focus is hidden; present() then gives the focus to another.
    const QWidget* focused = window()->focusWidget();
    return (focused != nullptr && focused->isHidden()) || QWidget::focusNextPrevChild(next);
}

void Controls::placeButtons(const State& state, const Layout& layout)
{
    m_main->setLabel(state.step == Step::HideWord ? tr("Cacher le mot")
                     : state.step == Step::Submit ? tr("Valider")
                                                  : tr("Continuer"));
    m_main->setCompact(state.isWordless);
    m_main->setVisible(state.step != Step::None);
    m_giveUp->setCompact(state.isWordless || layout.foot.width() < em(26));
    m_giveUp->setVisible(state.step == Step::Submit);
    m_listen->setCompact(true);
    m_listen->setVisible(state.canListen);
    m_spareFoot = layout.foot;
    for (Button* button : {m_main, m_giveUp, m_listen}) {
        if (button->isHidden())
            continue;
        const qreal least = button == m_main ? layout.foot.width() * 0.28 : layout.foot.height();
        QRectF place = m_spareFoot;
        place.setLeft(place.right() - std::max<qreal>(least, button->sizeHint().width()));
        button->setGeometry(place.toRect());
        m_spareFoot.setRight(place.left() - layout.gap);
    }
}

} // namespace recre::quiz
