#include "app/pages/game/Notes.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/game/TipPanel.h"

namespace recre {
namespace {

void fillLegend(Panel& panel, const std::vector<LegendEntry>& legend)
{
    clearLayout(panel.column());
    for (const LegendEntry& entry : legend) {
        auto* picture = new Canvas({1.8, 1.8}, entry.picture, &panel);
        setEms(picture, &QWidget::setFixedWidth, 1.8);
        auto* text = new Label(TextRole::Quiet, entry.text, &panel);
        auto* row = new QHBoxLayout;
        setSpacing(row, 0.6);
        row->addWidget(picture);
        row->addWidget(text, 1);
        panel.column()->addLayout(row);
        picture->show();
        text->show();
    }
}

} // namespace

Notes::Notes(QWidget* parent)
    : ScrollArea(new QWidget, parent), m_tip(new TipPanel("tip", Hue::Gold)),
      m_notice(new TipPanel("notice", Hue::Blue)), m_legend(new recre::Panel)
{
    setMargins(m_legend->column(), {0.8, 0.6, 0.6, 0.85});
    setSpacing(m_legend->column(), 0.2);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    setSpacing(column, 0.4);
    for (QWidget* panel : std::initializer_list<QWidget*>{m_tip, m_notice, m_legend})
        column->addWidget(panel);
}

bool Notes::setTips(Tip notice, Tip tip)
{
    const bool differs = notice.text != m_notice->tip().text || tip.text != m_tip->tip().text;
    m_notice->setTip(std::move(notice));
    m_tip->setTip(std::move(tip));
    return differs;
}

void Notes::setLegend(std::vector<LegendEntry> legend)
{
    m_entries = std::move(legend);
    fillLegend(*m_legend, m_entries);
}

void Notes::fitTo(int height)
{
    m_direction = height >= em(7) ? Qt::Vertical : Qt::Horizontal;
    m_tip->setDirection(m_direction);
    m_notice->setDirection(m_direction);
    m_legend->setVisible(!m_entries.empty() && height >= em(std::max(7.0, 2 + 2.3 * qreal(m_entries.size()))));
}

bool Notes::isLegendCollapsed() const
{
    return !m_entries.empty() && m_legend->isHidden();
}

bool Notes::isEmpty() const
{
    return m_tip->isHidden() && m_notice->isHidden() && m_legend->isHidden();
}

void Notes::showLegendInDialog()
{
    auto* dialog = new Dialog(tr("Légende"), {}, window());
    auto* panel = new recre::Panel;
    fillLegend(*panel, m_entries);
    dialog->addScrolling(panel);
    dialog->open();
}

} // namespace recre
