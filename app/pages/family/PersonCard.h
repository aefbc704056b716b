#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/widgets/Thumbnail.h"

namespace recre {

/// One person on the family's page: their portrait, their stars, treasures and records, and their latest treasures.
class PersonCard : public Thumbnail {
    Q_OBJECT

public:
    PersonCard(const Profile& profile, const Treasures& treasures, int records, Frontends frontends);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Count {
        Drawing picture;
        QString text;
    };

    std::vector<Count> m_counts;
    /// The pictures of the treasures that were hardest to win, hardest first.
    std::vector<Drawing> m_latest;
};

} // namespace recre
