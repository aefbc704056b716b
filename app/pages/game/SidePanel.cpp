#include "app/pages/game/SidePanel.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/game/CodeButton.h"
#include "app/pages/game/EndPanel.h"
#include "app/pages/game/Notices.h"
#include "app/pages/game/StatusPanel.h"
#include "app/pages/game/TipPanel.h"
#include "core/games/GameCode.h"

namespace recre {

SidePanel::SidePanel(Hue hue, Page& page, Services& services)
    : m_page(page), m_profiles(services.profiles), m_end(new EndPanel(hue, services, this)),
      m_status(new StatusPanel(hue, page, services.profiles, this)), m_notice(new TipPanel("notice", Hue::Blue, this)),
      m_tip(new TipPanel("tip", Hue::Gold, this)), m_goal(new Panel(this)), m_legend(new Panel(this)),
      m_keys(new Panel(this)), m_code(new CodeButton(this))
{
    setEms(this, &QWidget::setFixedWidth, 19.5);
    setSpacing(m_legend->column(), 0.25);
    m_goal->add<Label>(TextRole::Heading, tr("But du jeu"));
    m_goalText = m_goal->add<Label>(TextRole::Quiet);
    m_keycaps = m_keys->add<Keycaps>();
    m_keysNote = m_keys->add<Label>(TextRole::Quiet);
    m_keysNote->setAlignment(Qt::AlignCenter);
}

void SidePanel::brief(const Session& session)
{
    const Briefing briefing = session.commentary().briefing();
    m_goalText->setText(briefing.goal);
    showLegend(briefing.legend);
    m_hasKeys = !briefing.keysNote.isEmpty() && session.sitting().mode() != Sitting::Mode::Replay;
    m_sharesKeyboard = session.model().isRealTime() && session.model().setup().personCount() > 1;
    m_keycaps->setClusters(briefing.keys);
    m_keysNote->setText(briefing.keysNote);
    m_gameCode = GameCode::write(session.model().setup());
    m_code->setCode(m_gameCode.value_or(QString()));
    showTip(session.commentary().tip());
}

void SidePanel::showTip(const Tip& tip)
{
    m_tip->setTip(tip);
    if (!tip.text.isEmpty())
        m_announcement = tip.text;
    arrange();
}

void SidePanel::refresh(Session& session)
{
    Status status = session.commentary().status();
    // In a replay it is nobody's turn, and there is no end panel.
    if (session.sitting().mode() == Sitting::Mode::Replay)
        status.news = session.model().isOver() ? session.commentary().ending().title : QString();
    m_status->setStatus(session, status);
    m_notice->setTip(Notices::of(session.sitting(), m_page, m_profiles));
    m_isOver = session.sitting().verdict().has_value();
    if (m_isOver)
        m_end->present(session);
    m_announcement = (status.spoken + ' ' +
                      (m_isOver ? m_end->summary()
                                : status.news + ' ' + m_notice->tip().text + ' ' + session.commentary().tip().text))
                         .simplified();
    arrange();
}

bool SidePanel::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void SidePanel::showLegend(const std::vector<LegendEntry>& legend)
{
    clearLayout(m_legend->column());
    for (const LegendEntry& entry : legend) {
        auto* picture = new Canvas({1.8, 1.8}, entry.picture, m_legend);
        setEms(picture, &QWidget::setFixedWidth, 1.8);
        auto* text = new Label(TextRole::Quiet, entry.text, m_legend);
        auto* row = new QHBoxLayout;
        setSpacing(row, 0.6);
        row->addWidget(picture);
        row->addWidget(text, 1);
        m_legend->column()->addLayout(row);
        picture->show();
        text->show();
    }
}

void SidePanel::arrange()
{
    struct Part {
        QWidget* widget;
        bool hasContent;
        /// The lowest get their room first.
        int need;
        int height = 0;
    };
    std::array parts{Part{m_end, m_isOver, 0},
                     Part{m_status, true, 1},
                     Part{m_notice, !m_notice->column()->isEmpty(), 4},
                     Part{m_tip, !m_tip->column()->isEmpty(), 2},
                     Part{m_goal, !m_isOver, 6},
                     Part{m_legend, !m_isOver && !m_legend->column()->isEmpty(), 5},
                     Part{m_keys, m_hasKeys && !m_isOver, m_sharesKeyboard ? 3 : 8},
                     Part{m_code, m_gameCode.has_value(), 7}};
    const int gap = em(0.8);
    int room = height() + gap;
    for (int need = 0; need <= std::ssize(parts); ++need) {
        const auto part = std::ranges::find(parts, need, &Part::need);
        if (part == parts.end() || !part->hasContent)
            continue;
        const int wanted = part->widget->hasHeightForWidth() ? part->widget->heightForWidth(width())
                                                             : part->widget->sizeHint().height();
        const bool isFirst = room > height();
        part->height = wanted + gap <= room || isFirst ? std::min(wanted, height()) : 0;
        room -= part->height > 0 ? part->height + gap : 0;
    }

    int top = 0;
    for (const Part& part : parts) {
        part.widget->setVisible(part.height > 0);
        if (part.height > 0) {
            part.widget->setGeometry(0, part.widget == m_code ? height() - part.height : top, width(), part.height);
            top += part.height + gap;
        }
    }
}

} // namespace recre
