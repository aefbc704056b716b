#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Canvas;
class FaceButton;
class SpeakerButton;
class Thumbnail;
class TileGrid;
class TreasureGoal;
class WearerPanel;

/// The « Trésors » page: what a profile has won and wears, and what is nearest. A small child gets it in pictures.
class TreasuresPage : public Page {
    Q_OBJECT

public:
    TreasuresPage(ProfileId person, Frontends frontends, Services& services);

    void enter() override;
    bool isWordless() const override { return m_isWordless; }
    QString spokenSentence() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* createBar();
    QWidget* createShelves();
    Profile person() const;
    Drawing pictureOf(const Wearable& item) const;
    /// Fills the grid with the treasures of the kind that has that Wearable::index().
    void showKind(std::size_t kind);
    void showOutfit();
    void showGoal(TreasureGoal& goal, const std::optional<Treasure>& treasure);
    /// Puts on a treasure, or else shows how to earn it.
    void choose(const Treasure& treasure);
    void pursue(const Treasure& treasure);

    Frontends m_frontends;
    Services& m_services;
    ProfileId m_person;
    bool m_isWordless;
    /// Empty if the results cannot be read.
    std::optional<Treasures> m_treasures;
    std::size_t m_kind = 0;
    /// What each tile of the grid stands for. The first is what everybody has.
    std::vector<Treasure> m_listed;
    SpeakerButton* m_speaker;
    Canvas* m_stars;
    WearerPanel* m_wearer;
    TreasureGoal* m_starGoal;
    TreasureGoal* m_stickerGoal;
    TileGrid* m_grid;
    /// Indexed by Wearable::index().
    std::vector<Thumbnail*> m_kinds;
    /// Those who are here, if there are several.
    std::map<ProfileId, FaceButton*> m_people;
};

} // namespace recre
