#pragma once

#include "app/kit/input/InputAssignment.h"
#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/widgets/Section.h"
#include "core/sessions/PlayerSelection.h"

namespace recre {

class BoostBar;
class Button;

/// The « Qui joue ? » section of SetupPage and TournamentForm: the profiles that fit, a guest and the four computer
/// levels. A click adds or removes a player.
class PlayerSelectionPanel : public Section {
    Q_OBJECT

public:
    PlayerSelectionPanel(PlayerSelection::Seats seats, Profiles& profiles, InputAssignment& inputs);

    const PlayerSelection& selection() const { return m_selection; }
    /// Selects `participants`, with the default boosts of their profiles.
    void reset(const SeatAssignment& participants);
    /// Copies the boosts from `setup`, which must have the same seats as the selection.
    void readBoosts(const Game& game, const Setup& setup);
    void setBoostsOffered(bool areOffered);
    /// Gives `pad` to a player who has none, or to a new guest. False if it already has a seat, or no seat is left.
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
        /// The button that adds another guest or computer of this kind. Null for a profile.
        Button* more;
    };

    PlayerSelectionPanel(QWidget* heading, PlayerSelection::Seats seats, Profiles& profiles, InputAssignment& inputs);

    /// The profiles in m_pinned ones, and as many others as there is room for, in their usual order.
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
    /// The profiles that have been selected. They stay visible, so that nothing moves under the pointer.
    std::vector<ProfileId> m_pinned;
    std::vector<Profile> m_shown;
    std::vector<Entry> m_entries;
};

} // namespace recre
