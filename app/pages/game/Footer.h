#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace recre {

class Button;
class CodeButton;
class Label;
class Notes;
class Prompt;

/// Lays out the last line of the stage: the goal, or the notes while they form a row, then the legend's button and the
/// code. Its widgets belong to the stage, as the notes and the prompt may stand elsewhere on it.
class Footer {
    Q_DECLARE_TR_FUNCTIONS(Footer)

public:
    Footer(QWidget& stage, Notes& notes, Prompt& prompt);

    void setGoal(const QString& goal);
    /// With none, its button hides.
    void setCode(const QString& code);
    /// It does in a wide window, which leaves the board more room.
    bool holdsPrompt() const;
    /// Shows what it has to; beside a result, the code alone. Returns the height that it then needs.
    int fit(bool isBesideResult);
    void place(int top, int height);

private:
    /// What the goal or the notes may take.
    int wordsWidth() const;

    QWidget& m_stage;
    Notes& m_notes;
    Prompt& m_prompt;
    Label* m_goal;
    Button* m_legend;
    CodeButton* m_code;
};

} // namespace recre
