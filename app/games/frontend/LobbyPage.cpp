#include "app/games/frontend/LobbyPage.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Label.h"

namespace recre {

LobbyPage::LobbyPage(const Game& game, Hue hue, const QString& title, qreal tileWidth, Services& services)
    : m_game(game), m_hue(hue), m_services(services), m_bar(new TopBar(Page::tr("Accueil"), title)),
      m_introduction(new Label(TextRole::Quiet)), m_grid(new TileGrid(tileWidth)), m_column(new QVBoxLayout(this))
{
    m_bar->backButton()->onClick([this] { goBack(); });
    setMargins(m_column, {1.4, 1, 1.4, 1});
    setSpacing(m_column, 0.7);
    m_column->addWidget(m_bar);
    m_column->addWidget(m_introduction);
    m_column->addWidget(m_grid, 1);
}

void LobbyPage::setIntroduction(const QString& text)
{
    m_introduction->setText(text);
}

void LobbyPage::clearTiles()
{
    m_grid->clear();
    m_waiting.clear();
    for (const WaitingGame& kept : m_services.sittings.waiting(m_services.profiles.current().id)) {
        if (kept.game == m_game.id() && kept.place != WaitingGame::Place::Abandoned)
            m_waiting << kept.kind;
    }
}

Tile* LobbyPage::addTile(Tile::Content content, const Setup& setup)
{
    if (!m_waiting.isEmpty() && m_waiting.contains(kindOf(setup))) {
        markAsNext(content);
        content.footer = Page::tr("Reprendre");
    }
    Tile* tile = m_grid->addTile(std::move(content));
    connect(tile, &Tile::clicked, this, [this, setup] { m_services.navigator.play(setup); });
    return tile;
}

void LobbyPage::startAt(Tile* tile)
{
    setFocusProxy(tile);
    m_grid->reveal(tile);
}

void LobbyPage::markAsNext(Tile::Content& content) const
{
    content.stars.reset();
    content.footer = Page::tr("À vous !");
    content.emphasis = m_hue;
}

void LobbyPage::addRow(QLayout* row)
{
    m_column->insertLayout(m_column->indexOf(m_grid), row);
}

} // namespace recre
