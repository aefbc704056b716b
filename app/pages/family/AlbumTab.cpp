#include "app/pages/family/AlbumTab.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/TileGrid.h"

namespace recre {
namespace {

class StickerTile : public Thumbnail {
public:
    explicit StickerTile(const Treasure& sticker) : Thumbnail(Foot::None, nullptr), m_sticker(sticker)
    {
        const bool isUnderWay = !sticker.isEarned() && sticker.done > 0;
        setContent({.title = sticker.achievement,
                    .subtitle = sticker.isEarned() ? AlbumTab::tr("Image gagnée") : AlbumTab::tr("Image à gagner"),
                    .footer = isUnderWay ? AlbumTab::tr("%1 sur %2").arg(sticker.done).arg(sticker.needed) : QString(),
                    .emphasis = Hue::Violet});
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QRectF picture = face().adjusted(0, 0, 0, -em(3.7));
        paintSticker(painter, picture, m_sticker.picture, m_sticker.isEarned());
        if (!content().footer.isEmpty())
            paintFooter(painter, picture.adjusted(0, picture.height() - em(1.4), 0, 0), Qt::AlignHCenter);
        const QFont font = boardFont(em(0.88), QFont::Normal);
        paintFittedText(painter, {picture.bottomLeft(), face().bottomRight()}, m_sticker.achievement, font,
                        m_sticker.isEarned() ? theme().text : theme().quiet, Qt::AlignHCenter | Qt::AlignTop);
        paintFocusRing(painter, em(0.9));
    }

private:
    Treasure m_sticker;
};

} // namespace

AlbumLabels::AlbumLabels(Panel& panel, QWidget* stickers)
    : m_title(new Label(TextRole::Title)), m_count(new Label(TextRole::Quiet)), m_next(new Label(TextRole::Quiet))
{
    m_count->setWordWrap(false);
    m_title->setWordWrap(true);
    auto* head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(m_count);
    panel.column()->addLayout(head);
    panel.column()->addWidget(stickers, 1);
    panel.column()->addWidget(m_next);
}

void AlbumLabels::present(const Album& album, const Profile& profile)
{
    m_title->setText(tr("Album · %1").arg(profile.name));
    m_count->setText(tr("%n images sur %1", nullptr, album.earnedCount()).arg(album.stickers().size()));
    const auto next = album.next();
    m_next->setText(
        next ? tr("Pour la prochaine : %1").arg(next->achievement.left(1).toLower() + next->achievement.mid(1))
             : tr("L’album est complet. Bravo !"));
}

AlbumTab::AlbumTab(Services& services)
    : m_services(services), m_panel(new Panel), m_grid(new TileGrid({9, 8.6}, Thumbnail::Foot::None)),
      m_words(*m_panel, m_grid)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_panel);
}

void AlbumTab::present(const Profile& profile)
{
    const Album album(m_services.storage, profile.id);
    m_words.present(album, profile);
    m_grid->clear();
    for (const Treasure& sticker : album.stickers()) {
        auto* tile = new StickerTile(sticker);
        m_grid->adopt(tile);
        if (sticker.game != nullptr)
            connect(tile, &Tile::clicked, this, [this, game = sticker.game] { m_services.navigator.setUp(*game); });
        else
            tile->unsetCursor();
    }
}

} // namespace recre
