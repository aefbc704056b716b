#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/widgets/Section.h"
#include "app/kit/widgets/TopBar.h"
#include "core/sessions/PlayerSelection.h"

namespace recre {

/// A game's own part of its set-up page: its boards, decks or levels, as thumbnails with what the player has won on
/// them. It holds the setup that they add up to.
class Chooser : public QWidget {
    Q_OBJECT

public:
    const Setup& setup() const { return m_setup; }
    /// Lists everything anew. The stars are those of the lineup's owner.
    void reset(const Setup& setup, const PlayerSelection& selection);
    void setPlayers(const PlayerSelection& selection);
    bool wouldResume(const Setup& setup) const { return !m_waiting.isEmpty() && m_waiting.contains(kindOf(setup)); }
    /// Once the chosen game is on screen.
    virtual void onPlayed() {}

signals:
    void changed();
    /// The player wants to play it at once.
    void confirmed();

protected:
    /// What a thumbnail makes of the present setup; empty if the two do not go together.
    using Change = std::function<std::optional<Setup>(const Setup&)>;

    Chooser(const Frontend& frontend, Services& services);

    /// Offers every thumbnail. It may first choose().
    virtual void fill() = 0;

    Services& services() const { return m_services; }
    /// Its share of the room is `weight`.
    TileGrid& addSection(QWidget* heading, int weight, QSizeF leastTile = {6.2, 6.4});
    /// A content that has stars gets those won; otherwise an empty footer gets the record or the wins.
    Thumbnail* offer(TileGrid& grid, Tile::Content content, Change change);
    void choose(const Setup& setup);
    void refill();
    Standing standingOf(const Setup& setup) const;

    void resizeEvent(QResizeEvent* event) override;

private:
    struct Offer {
        Thumbnail* tile;
        Tile::Content content;
        Change change;
    };

    void readProgress(const PlayerSelection& selection);
    void refresh();
    Tile::Content described(Tile::Content content, const Setup& setup) const;

    const Game& m_game;
    Hue m_hue;
    Services& m_services;
    QBoxLayout* m_sections;
    std::vector<TileGrid*> m_grids;
    std::vector<Offer> m_offers;
    Setup m_setup;
    Standings m_standings;
    /// The kinds of the games that these players have not finished.
    QStringList m_waiting;
};

} // namespace recre
