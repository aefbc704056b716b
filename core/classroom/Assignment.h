#pragma once

#include "core/decks/Deck.h"
#include "core/storage/Attempt.h"

#include <QCoreApplication>

namespace recre {

class Storage;

/// What a class was asked to play: the one deal of a code, or a deck of Memory on any table.
class Assignment {
    Q_DECLARE_TR_FUNCTIONS(Assignment)

public:
    /// Throws a UserError for a mistyped code.
    static Assignment ofCode(const QString& typed);
    /// A personal deck is known by its name, so it stays the same assignment when a word is corrected.
    static Assignment ofDeck(const Deck& deck);
    /// The latest codes that several profiles have played apart, the personal decks, whether kept in that folder or
    /// only played, then the built-in ones.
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
