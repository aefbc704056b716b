#include "app/pages/setup/PlayerSelectionPanel.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/pages/profiles/ProfilePicker.h"
#include "app/pages/setup/BoostBar.h"
#include "core/play/Capital.h"

namespace recre {
namespace {

constexpr QSizeF leastTile(4.9, 5.6);
/// The number of tiles that are not profiles: « Autre… », the guest and the computers.
constexpr int fixedTiles = 2 + allBotLevels.size();

QString titleOf(const ParticipantLabel& label)
{
    return label.detail.isEmpty() ? label.name : withCapital(label.detail);
}

/// A tile's portrait, with its gamepads. A computer also has one dot per level, for those who cannot read.
Drawing pictureOf(const Portrait& face, SeatType player, const std::vector<Pad>& pads)
{
    const int dots = player.bot ? 1 + static_cast<int>(*player.bot) : 0;
    return [face, dots, pads](QPainter& painter, const QRectF& rect) {
        face(painter, rect);
        const qreal side = std::min(rect.width(), rect.height());
        const qreal pitch = std::max(7.0, side * 0.15);
        const QRectF plate(rect.center() + QPointF(-pitch * (dots + 0.3) / 2, side / 2 - pitch * 1.3),
                           QSizeF(pitch * (dots + 0.3), pitch * 1.3));
        if (dots > 0)
            fillRounded(painter, plate, pitch, theme().accent(face.hue));
        for (int dot = 0; dot < dots; ++dot)
            fillDisc(painter, plate.center() + QPointF((dot - (dots - 1) / 2.0) * pitch, 0), pitch * 0.33,
                     theme().onAccent);
        for (qreal shift = 0; const Pad pad : pads) {
            paintPadBadge(painter, rect.translated(shift, 0), pad);
            shift += std::max(side - em(2), side / 2) / qreal(std::max<std::size_t>(1, pads.size() - 1));
        }
    };
}

} // namespace

PlayerSelectionPanel::PlayerSelectionPanel(PlayerSelection::Seats seats, Profiles& profiles, InputAssignment& inputs)
    : PlayerSelectionPanel(new QWidget, seats, profiles, inputs)
{
}

PlayerSelectionPanel::PlayerSelectionPanel(QWidget* heading, PlayerSelection::Seats seats, Profiles& profiles,
                                           InputAssignment& inputs)
    : Section(heading, leastTile, Thumbnail::Foot::None), m_seats(seats), m_profiles(profiles), m_inputs(inputs),
      m_selection(seats, {}, profiles.current().id), m_question(question(tr("Qui joue ?"))),
      m_boosts(new BoostBar(seats.most))
{
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->addWidget(m_question);
    row->addWidget(m_boosts);
    // The boost toggles drop their names when the window narrows, so they must not set its minimum width.
    heading->setMinimumWidth(1);
    connect(m_boosts, &BoostBar::switched, this, [this](int seat, bool isBoosted) {
        m_selection.setBoosted(seat, isBoosted);
        emit changed();
    });
    connect(&inputs, &InputAssignment::changed, this, &PlayerSelectionPanel::refresh);
}

bool PlayerSelectionPanel::welcome(Pad pad)
{
    if (m_inputs.seatOf(pad, m_selection.participants()))
        return false;
    const std::vector<int> free = m_inputs.freeSeats(m_selection.participants());
    if (free.empty() && !m_selection.addGuest())
        return false;
    const SeatAssignment participants = m_selection.participants();
    const int seat = free.empty() ? m_selection.seatsOf({}).back() : free.front();
    m_inputs.give(pad, participants[seat]);
    emit changed();
    announce(tr("%1 : %2").arg(padName(pad), ParticipantLabel::allOf(participants, m_profiles)[seat].name));
    return true;
}

void PlayerSelectionPanel::reset(const SeatAssignment& participants)
{
    m_selection = {m_seats, participants, m_profiles.current().id};
    m_pinned = {m_profiles.current().id};
    for (const Participant& participant : participants) {
        if (participant.profile)
            m_pinned.push_back(*participant.profile);
    }
    fill();
}

void PlayerSelectionPanel::readBoosts(const Game& game, const Setup& setup)
{
    // A solo setup says nothing about the boosts that its player wants against others.
    for (int seat = 0; setup.seatCount() > 1 && seat < setup.seatCount(); ++seat)
        m_selection.setBoosted(seat, game.isBoosted(setup, seat));
    refreshBoosts();
}

void PlayerSelectionPanel::setBoostsOffered(bool areOffered)
{
    m_seats.allowsBoosts = areOffered;
    refreshBoosts();
}

void PlayerSelectionPanel::resizeEvent(QResizeEvent* /*event*/)
{
    if (profilesToShow() != m_shown)
        fill();
    refreshBoosts();
}

std::vector<Profile> PlayerSelectionPanel::profilesToShow() const
{
    const auto isPinned = [this](const Profile& profile) { return std::ranges::count(m_pinned, profile.id) > 0; };
    const int rows = std::clamp(grid().height() / em(leastTile.height()), 1, width() < em(50) ? 2 : 1);
    auto room =
        std::min(grid().mostColumns(grid().width()) * rows - fixedTiles, static_cast<int>(Profiles::largestFamily)) -
        std::ranges::count_if(m_profiles.all(), isPinned);
    std::vector<Profile> shown;
    for (const Profile& profile : m_profiles.all()) {
        if (isPinned(profile) || room-- > 0)
            shown.push_back(profile);
    }
    return shown;
}

void PlayerSelectionPanel::fill()
{
    grid().clear();
    m_entries.clear();
    m_selection.setProfiles(m_profiles.all());
    m_shown = profilesToShow();
    for (const Profile& profile : m_shown)
        addEntry({{}, profile.id}, ParticipantLabel::of(profile));
    const Tile* other = grid().addTile({.picture = Portrait{"faces/others", Hue::Indigo}, .title = tr("Autre…")});
    connect(other, &Tile::clicked, this, &PlayerSelectionPanel::askForProfile);
    addEntry({}, ParticipantLabel::of(SeatType{}));
    for (const BotLevel level : allBotLevels) {
        if (m_seats.allowsBots)
            addEntry({{level}}, ParticipantLabel::of(SeatType{level}));
    }
    refresh();
}

void PlayerSelectionPanel::addEntry(const PlayerSelection::Candidate& candidate, const ParticipantLabel& label)
{
    Thumbnail* tile = grid().addTile({});
    connect(tile, &Tile::clicked, this, [this, candidate] {
        m_selection.toggle(candidate);
        if (candidate.profile)
            m_pinned.push_back(*candidate.profile);
        refresh();
        emit changed();
    });
    if (candidate.player.bot == allBotLevels.front())
        tile->startGroup();
    Button* more = nullptr;
    if (!candidate.profile) {
        more = new Button(tr("Un de plus : %1").arg(titleOf(label)), Glyph::Plus, tile);
        more->setCompact(true);
        setTargetSide(more, 1.8);
        more->onClick([this, candidate] {
            m_selection.add(candidate);
            refresh();
            emit changed();
        });
        auto* corner = new QVBoxLayout(tile);
        corner->setContentsMargins({});
        corner->addWidget(more, 0, Qt::AlignTop | Qt::AlignRight);
    }
    m_entries.push_back({candidate, label, tile, more});
}

void PlayerSelectionPanel::askForProfile()
{
    ProfilePicker::ask(m_profiles, this, [this](ProfileId profile) {
        if (m_selection.seatsOf({{}, profile}).empty())
            m_selection.add({{}, profile});
        m_pinned.push_back(profile);
        fill();
        emit changed();
    });
}

void PlayerSelectionPanel::refresh()
{
    const std::vector<ParticipantLabel> seated = ParticipantLabel::allOf(m_selection.participants(), m_profiles);
    for (const auto& [candidate, label, tile, more] : m_entries) {
        const std::vector<int> seats = m_selection.seatsOf(candidate);
        QStringList numbers;
        std::vector<Pad> pads;
        for (const int seat : seats) {
            numbers << QString::number(seat + 1);
            if (const auto pad = m_inputs.padOf(m_selection.participants()[seat]))
                pads.push_back(*pad);
        }
        const Portrait face = seats.empty() ? label.face : seated[seats.front()].face;
        tile->setContent({.picture = pictureOf(face, candidate.player, pads),
                          .title = titleOf(label),
                          .subtitle = seats.empty() ? QString() : tr("Place %1").arg(numbers.join(", "))});
        tile->setChosen(!seats.empty(), face.hue, numbers.join('+'));
        if (more != nullptr)
            more->setVisible(!seats.empty() && !m_selection.isFull());
    }
    refreshBoosts();
}

void PlayerSelectionPanel::refreshBoosts()
{
    if (!m_seats.allowsBoosts) {
        m_boosts->hide();
        return;
    }
    const int room = width() - m_question->sizeHint().width() - em(2.5);
    m_boosts->refresh(m_selection, ParticipantLabel::allOf(m_selection.participants(), m_profiles), room);
}

} // namespace recre
