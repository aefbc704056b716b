#include "app/pages/setup/BoostBar.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

#include <QHBoxLayout>

namespace recre {

BoostBar::BoostBar(int seats) : m_title(new Label(TextRole::Strong, tr("Coup de pouce")))
{
    auto* row = new QHBoxLayout(this);
    setMargins(row, {1.5, 0, 0, 0});
    setSpacing(row, 0.4);
    m_title->setWordWrap(false);
    row->addWidget(m_title);
    m_switches.reserve(seats);
    for (int seat = 0; seat < seats; ++seat) {
        Button* button = m_switches.emplace_back(new Button({}));
        button->setCheckable(true);
        setIconSide(button, 1.5);
        followEm(button, [button] { button->setFixedHeight(targetEm(2.2)); });
        button->onClick([this, seat](bool isChecked) { emit switched(seat, isChecked); });
        row->addWidget(button);
    }
    // The tiles below must not move when the bar appears.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    followEm(this, [this] { setFixedHeight(targetEm(2.2)); });
}

void BoostBar::refresh(const PlayerSelection& selection, const std::vector<ParticipantLabel>& labels, int room)
{
    const SeatAssignment participants = selection.participants();
    m_title->show();
    for (int seat = 0; Button * button : m_switches) {
        const bool isOffered = seat < participants.size() && participants[seat].player.isPerson();
        button->setVisible(isOffered);
        if (isOffered) {
            button->setIcon(drawnIcon(labels[seat].face));
            button->setLabel(tr("Coup de pouce pour %1").arg(labels[seat].name));
            button->setShortLabel(tr("pour %1").arg(labels[seat].name));
            button->setCompact(true);
            button->setChecked(selection.isBoosted(seat));
        }
        ++seat;
    }
    if (sizeHint().width() > room) {
        for (Button* button : m_switches) {
            button->setShortLabel({});
            button->setCompact(true);
        }
    }
    // The title may be hidden, as each toggle still has its tooltip.
    m_title->setVisible(sizeHint().width() <= room);
    setVisible(participants.size() > 1 && !participants.people().empty());
}

} // namespace recre
