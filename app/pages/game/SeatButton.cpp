#include "app/pages/game/SeatButton.h"

#include "app/kit/widgets/Label.h"
#include "app/pages/profiles/ProfileDialog.h"

#include <QMenu>

namespace recre {

SeatButton::SeatButton(int seat, Hue hue, Page& page, Profiles& profiles)
    : Button({}), m_seat(seat), m_hue(hue), m_page(page), m_profiles(profiles), m_menu(new QMenu(this))
{
    setObjectName(QString("seat%1").arg(seat + 1));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_menu, &QMenu::aboutToShow, this, &SeatButton::fillMenu);
}

void SeatButton::refresh(Session& session, const SeatLine& line)
{
    const Sitting& sitting = session.sitting();
    const auto shown = [this] {
        return std::tuple(m_session.data(), m_sitter.name, m_line.score, m_line.detail, m_line.standsOut);
    };
    const auto before = shown();
    m_session = &session;
    m_sitter = session.sitters()[m_seat];
    m_line = line;
    QStringList details{m_sitter.detail, line.detail};
    const bool hasSeries = sitting.isStored() && sitting.roster().size() > 1;
    if (const int wins = sitting.series().winsOf(sitting.roster()[m_seat]); hasSeries && line.score.isEmpty())
        m_line.score = QString::number(wins);
    else if (sitting.series().hasBegun())
        details << tr("%n victoires", nullptr, wins);
    details.removeAll(QString());
    m_line.detail = details.join(" · ");

    setAccessibleName(m_sitter.name);
    setAccessibleDescription((m_line.score + ' ' + m_line.detail).trimmed());
    setMenu(hasSeries ? m_menu : nullptr);
    setFocusPolicy(hasSeries ? Qt::TabFocus : Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents, !hasSeries);
    if (shown() != before)
        update();
}

void SeatButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_line.standsOut)
        fillRounded(painter, rect(), em(0.7), theme().tint(m_hue));
    if (hasFocus())
        strokeRounded(painter, rect(), em(0.7), theme().focus, 3);
    else if (m_line.standsOut)
        strokeRounded(painter, rect(), em(0.7), theme().accent(m_hue), 2);

    QRectF line = QRectF(rect()).adjusted(em(0.35), 0, -em(0.55), 0);
    m_sitter.face(painter, centredSquare({line.left() + em(1.15), line.center().y()}, em(2.3)).toRect());
    line.setLeft(line.left() + em(2.7));
    if (!m_line.score.isEmpty()) {
        const QFont font = boardFont(em(1.35));
        paintFittedText(painter, line, m_line.score, font, theme().text, Qt::AlignRight | Qt::AlignVCenter);
        line.setRight(line.right() -
                      QFontMetricsF(font).horizontalAdvance(m_line.score.size() > 1 ? m_line.score : "0") - em(0.45));
    }
    if (m_line.badge) {
        m_line.badge(painter, centredSquare({line.right() - em(0.7), line.center().y()}, em(1.4)).toRect());
        line.setRight(line.right() - em(1.7));
    }
    paintWords(painter, line);
}

void SeatButton::paintWords(QPainter& painter, QRectF area) const
{
    const auto paintLine = [&painter](const QRectF& box, const QString& text, TextRole role, const QColor& colour) {
        painter.setFont(fontFor(role));
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width()));
        painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine, shown);
        return painter.fontMetrics().horizontalAdvance(shown);
    };
    if (!m_line.detail.isEmpty()) {
        const QRectF below(area.left(), area.center().y(), area.width(), em(1.25));
        paintFittedText(painter, below, m_line.detail, fontFor(TextRole::Quiet), theme().quiet,
                        Qt::AlignLeft | Qt::AlignVCenter);
        area = below.translated(0, -below.height());
    }
    const int chevron = menu() != nullptr ? em(1.1) : 0;
    const int width = paintLine(area.adjusted(0, 0, -chevron, 0), m_sitter.name, TextRole::Strong, theme().text);
    if (chevron > 0) {
        paintGlyph(painter, Glyph::ChevronDown,
                   centredSquare({area.left() + width + em(0.65), area.center().y()}, em(0.9)), theme().quiet);
    }
}

void SeatButton::fillMenu()
{
    m_menu->clear();
    if (!m_session)
        return;
    Sitting& sitting = m_session->sitting();
    if (sitting.canReseat() && sitting.roster()[m_seat].player.isPerson())
        addPeople(*m_session);
    m_menu->addAction(sitting.roster().size() == 2 ? tr("Échanger les places") : tr("Décaler les places"), this,
                      [this] { m_page.run(Command::SwapSeats); });
    m_menu->addAction(tr("Remettre la série à zéro"), &sitting, &Sitting::resetSeries)
        ->setEnabled(sitting.series().hasBegun());
}

void SeatButton::addPeople(Session& session)
{
    const auto give = [&session, seat = m_seat](std::optional<ProfileId> profile) {
        emit session.seatChosen(seat, profile);
    };
    const auto offer = [&](const QIcon& face, const QString& name, std::optional<ProfileId> profile) {
        QAction* action = m_menu->addAction(face, withoutMnemonic(name), &session, [give, profile] { give(profile); });
        if (session.sitting().roster()[m_seat].profile == profile)
            m_menu->setDefaultAction(action);
    };
    for (const Profile& profile : m_profiles.all())
        offer(avatarIcon(profile.avatar), profile.name, profile.id);
    offer(drawnIcon(SitterLabel::guest().face), SitterLabel::guest().name, std::nullopt);
    m_menu->addAction(tr("Nouveau profil…"), &session, [this, &session, give] {
        auto* dialog = new ProfileDialog(m_profiles, std::nullopt, window());
        connect(dialog, &ProfileDialog::created, &session, give);
        dialog->open();
    });
    m_menu->addSeparator();
}

} // namespace recre
