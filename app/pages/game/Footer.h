#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace recre {

class Button;
class CodeButton;
class Label;
class Notes;
class Prompt;

/// Lays out the last line of the GameArea: the goal or the notes, then the legend button and the game code. Its widgets
/// are children of the GameArea, as the notes and the prompt may be placed elsewhere on it.
class Footer {
    Q_DECLARE_TR_FUNCTIONS(Footer)

public:
    Footer(QWidget& gameArea, Notes& notes, Prompt& prompt);

    void setGoal(const QString& goal);
    /// Sets the game code. An empty code hides its button.
    void setCode(const QString& code);
    /// Whether the prompt is placed in the footer, as it is in a wide window to leave the board more room.
    bool holdsPrompt() const;
    /// Shows or hides the footer's widgets (beside a result, only the code), and returns the height needed.
    int fit(bool isBesideResult);
    void place(int top, int height);

private:
    /// The width available to the goal or the notes.
    int wordsWidth() const;

    QWidget& m_gameArea;
    Notes& m_notes;
    Prompt& m_prompt;
    Label* m_goal;
    Button* m_legend;
    CodeButton* m_code;
};

} // namespace recre
