#pragma once

#include "app/games/quiz/Layout.h"
#include "app/kit/widgets/Button.h"
#include "core/games/quiz/Choices.h"
#include "core/play/Grid.h"

#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>

namespace recre::quiz {

/// The widgets over the quiz's scene: the text field, the buttons, and clear stand-ins for the question and the
/// choices, which give them a name, the focus and clicks. The one in use is the view's focus proxy.
class Controls : public QWidget {
    Q_OBJECT

public:
    /// What the main button does.
    enum class Step : std::uint8_t { None, HideWord, Submit, Continue };

    struct State {
        QString question;
        std::vector<Face> choices;
        /// Whether a person may press the choices, or type.
        bool takesAnswer = false;
        Step step = Step::None;
        bool canListen = false;
        bool isWordless = false;
    };

    explicit Controls(QGraphicsView& view);

    void present(const State& state, const Layout& layout);
    /// The part of the layout's foot that the buttons leave free.
    QRectF spareFoot() const { return m_spareFoot; }
    QLineEdit& field() const { return *m_field; }
    /// Moves the focus to the next choice that way. False if there is none.
    bool moveFocus(Direction direction);
    /// Presses the choice that has the focus, or else the main button.
    void confirm();

signals:
    void chosen(int index);
    void stepTaken();
    void gaveUp();
    void listenAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void placeButtons(const State& state, const Layout& layout);

    QGraphicsView& m_view;
    QLabel* m_question;
    std::array<QAbstractButton*, choiceCount> m_choices{};
    QLineEdit* m_field;
    Button* m_listen;
    Button* m_giveUp;
    Button* m_main;
    int m_columns = 1;
    QRectF m_spareFoot;
};

} // namespace recre::quiz
