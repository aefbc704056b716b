#pragma once

#include "core/play/Move.h"

#include <QString>

#include <optional>

namespace recre::quiz {

// A move of the quiz is the text of an answer. A Move holds 32 bits, so it is the number of that text in a table that
// lasts as long as the program. Files hold the text itself.

inline constexpr int maxAnswerLength = 120;
/// The move of a player who asks for a hint.
inline constexpr Move hintMove{Cell{0, 0x3FFF}};

/// An empty text is « je ne sais pas ». Equal texts give equal moves. Any thread may call these.
Move moveOf(const QString& answer);
/// Empty for a move that is no answer.
std::optional<QString> answerOf(Move move);

} // namespace recre::quiz
