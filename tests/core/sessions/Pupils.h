#pragma once

#include "core/games/quiz/Model.h"
#include "tests/core/sessions/HeadlessApp.h"

#include <set>

namespace recre::samples {

/// A simulated pupil at the quiz, who picks a choice at random for a question that they do not know.
struct Pupil {
    /// The questions that they do not know; all of them if `knowsNothing`.
    QStringList gaps;
    bool knowsNothing = false;
    /// The chance in percent that a correction is remembered for good.
    int learning = 0;
    Random random{1};
    std::set<QString> learnt;
    int questionsAsked = 0;

    void finish(GameModel& played)
    {
        auto& model = dynamic_cast<quiz::Model&>(played);
        for (; !model.isOver(); ++questionsAsked) {
            const quiz::Question& question = model.question();
            const QString text = model.rows().front();
            const bool knows = question.isRepeat || learnt.contains(text) || !(knowsNothing || gaps.contains(text));
            if (!knows && random.chance(learning))
                learnt.insert(text);
            model.play(quiz::moveOf(knows                      ? quiz::answerText(question.answer)
                                    : question.choices.empty() ? QString()
                                                               : quiz::answerText(random.pick(question.choices))));
        }
    }
};

} // namespace recre::samples
