#pragma once

#include "core/decks/Deck.h"

namespace recre::quiz {

enum class Verdict : std::uint8_t {
    Wrong,
    /// Right but for its accents.
    Almost,
    Right
};

/// The text by which a move names a face. It is the same in every language.
QString answerText(const Face& face);
/// A face as the player reads it, or its description if it is a picture.
QString shownText(const Face& face);
bool canBeTyped(const Face& face);

/// Every way of typing a card that is right, in a form in which letter case, spaces and the like no longer differ.
QStringList acceptedForms(const QString& card);
/// Marks a typed text against the acceptedForms() of the right answers.
Verdict mark(const QString& typed, const QStringList& forms);

} // namespace recre::quiz
