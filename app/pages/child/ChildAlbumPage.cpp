#include "app/pages/child/ChildAlbumPage.h"

#include "app/kit/theme/Awards.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/profiles/ChildButtons.h"
#include "core/family/Album.h"

namespace recre {
namespace {

void paintStickerGrid(QPainter& painter, const QRectF& rect, const std::vector<Treasure>& stickers)
{
    const auto count = static_cast<int>(stickers.size());
    const int columns = std::max(1, qCeil(std::sqrt(count * rect.width() / std::max(1.0, rect.height()))));
    const int rows = std::max(1, (count + columns - 1) / columns);
    const QSizeF pitch(rect.width() / columns, rect.height() / rows);
    for (int index = 0; const Treasure& sticker : stickers) {
        const int row = index / columns;
        const QPointF corner = rect.topLeft() + QPointF(index++ % columns * pitch.width(), row * pitch.height());
        paintSticker(painter, shrunk({corner, pitch}, 3), sticker.picture, sticker.isEarned());
    }
}

} // namespace

ChildAlbumPage::ChildAlbumPage(Services& services)
    : m_services(services), m_speaker(new SpeakerButton(*this, services.voice)),
      m_stickers((new Canvas({}))->makeElastic())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* bar = new TopBar(tr("Accueil"), {});
    bar->addRight(m_speaker, 0);
    bar->setWordless(true);
    bar->backButton()->onClick([this] { goBack(); });
    auto* panel = new Panel;
    panel->column()->addWidget(m_stickers, 1);

    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.8, 1.4, 1.4});
    column->addWidget(bar);
    column->addWidget(panel, 1);
    setFocusProxy(bar->backButton());
}

void ChildAlbumPage::enter()
{
    const auto stickers =
        readOrEmpty([this] { return Album(m_services.storage, m_services.profiles.current().id).stickers(); });
    m_stickers->setDrawing(
        [stickers](QPainter& painter, const QRectF& rect) { paintStickerGrid(painter, rect, stickers); });
    const auto earned = static_cast<int>(std::ranges::count_if(stickers, &Treasure::isEarned));
    m_stickers->setAccessibleName(earned == 0 ? tr("Jouez pour gagner des images !")
                                              : tr("Vous avez gagné %n images !", nullptr, earned));
    m_speaker->setWanted(true);
}

QString ChildAlbumPage::spokenSentence() const
{
    return m_stickers->accessibleName();
}

void ChildAlbumPage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().tint(Hue::Blue));
}

} // namespace recre
