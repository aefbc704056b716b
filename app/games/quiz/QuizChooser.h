#pragma once

#include "app/games/cards/DeckChooser.h"
#include "core/games/quiz/Options.h"

namespace recre::quiz {

/// The quiz's part of the set-up page: the deck, for everybody or for one seat, how to answer, and the direction.
class QuizChooser : public DeckChooser {
    Q_OBJECT

public:
    QuizChooser(const Frontend& frontend, Services& services, TopBar& bar);

protected:
    void fill() override;
    Setup withDeck(const Setup& setup, const Deck& deck) const override;

private:
    /// Offers one value of an option. Its thumbnail is disabled while no chosen deck can be asked so.
    template <typename Value>
    void offerValue(const QString& title, const Drawing& picture, Value Options::*option, Value value);
    /// Shows a thumbnail for each seat of a duel, with its deck.
    void showSeats();

    TileGrid& m_seats;
    TileGrid* m_manners = nullptr;
    /// The seat whose deck is being chosen. Empty for all of them.
    std::optional<int> m_seat;
};

} // namespace recre::quiz
