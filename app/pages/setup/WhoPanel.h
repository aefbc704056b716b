#pragma once

#include "app/kit/input/InputAssignment.h"
#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/widgets/Section.h"
#include "core/sessions/PlayerSelection.h"

namespace recre {

class BoostBar;
class Button;

/// « Qui joue ? »: the profiles that there is room for, a guest and the four computers. A click seats or unseats one.
class WhoPanel : public Section {
    Q_OBJECT

public:
    WhoPanel(PlayerSelection::Seats seats, Profiles& profiles, InputAssignment& inputs);

    const PlayerSelection& selection() const { return m_selection; }
    /// With the boosts that the profiles suggest.
    void reset(const SeatAssignment& participants);
    /// Takes over the boosts of a game that has the same seats.
    void readBoosts(const Game& game, const Setup& setup);
    /// Gives a gamepad to someone who has none, or to a new guest. False if it has a seat, or none is left.
    bool welcome(Pad pad);

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        PlayerSelection::Candidate candidate;
        ParticipantLabel label;
        Thumbnail* tile;
        /// Seats another like it. Null for a profile.
        Button* more;
    };

    WhoPanel(QWidget* heading, PlayerSelection::Seats seats, Profiles& profiles, InputAssignment& inputs);

    /// The pinned ones, and as many others as there is room for, in their usual order.
    std::vector<Profile> profilesToShow() const;
    void fill();
    void addEntry(const PlayerSelection::Candidate& candidate, const ParticipantLabel& label);
    void askForProfile();
    void refresh();
    void refreshBoosts();

    PlayerSelection::Seats m_seats;
    Profiles& m_profiles;
    InputAssignment& m_inputs;
    PlayerSelection m_selection;
    QWidget* m_question;
    BoostBar* m_boosts;
    /// Those who have had a seat stay in view, so that nothing moves under the pointer.
    std::vector<ProfileId> m_pinned;
    std::vector<Profile> m_shown;
    std::vector<Entry> m_entries;
};

} // namespace recre
