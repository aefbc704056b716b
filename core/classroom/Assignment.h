#pragma once

#include "core/decks/Deck.h"
#include "core/storage/Attempt.h"

#include <QCoreApplication>

namespace recre {

class Storage;

/// What a class was asked to play: the deal of one game code, or a Memory deck at any size. Input to ClassTable.
class Assignment {
    Q_DECLARE_TR_FUNCTIONS(Assignment)

public:
    /// Throws a UserError for a mistyped code.
    static Assignment ofCode(const QString& typed);
    /// A personal deck is identified by its name, so correcting a word does not make it another assignment.
    static Assignment ofDeck(const Deck& deck);
    /// The assignments to suggest: the latest codes that several profiles have played separately, then the personal
    /// decks (stored in `decksFolder` or only played), then the built-in decks.
    static std::vector<Assignment> likeliest(Storage& storage, const QString& decksFolder);

    friend bool operator==(const Assignment& one, const Assignment& other) { return one.m_key == other.m_key; }

    const QString& title() const { return m_title; }
    const AttemptFilter& filter() const { return m_filter; }
    bool isDeck() const { return !m_filter.seed; }

private:
    Assignment(QString key, QString title, AttemptFilter filter);

    QString m_key;
    QString m_title;
    AttemptFilter m_filter;
};

} // namespace recre
