#include "app/pages/game/EndPanel.h"

#include "app/kit/theme/Style.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"

namespace recre {
namespace {

void paintWinner(QPainter& painter, const QRectF& rect, const Drawing& face)
{
    const qreal side = rect.height() * 0.74;
    const QPointF centre = rect.center() + QPointF(0, rect.height() * 0.08);
    paintInRounded(painter, rect, em(0.8), [centre, reach = rect.width()](QPainter& inner, const QRectF& area) {
        constexpr int rays = 12;
        constexpr int turn = 360 * 16;
        inner.fillRect(area, theme().tint(Hue::Gold));
        inner.setPen(Qt::NoPen);
        inner.setBrush(withAlpha(theme().star, 0.3));
        for (int ray = 0; ray < rays; ++ray)
            inner.drawPie(centredSquare(centre, 2 * reach), turn * ray / rays, turn / rays / 2);
    });
    fillDisc(painter, centre, side * 0.54, theme().card);
    face(painter, centredSquare(centre, side).toRect());
    const PainterScope scope(painter);
    painter.translate(centre + QPointF(0.27, -0.52) * side);
    painter.rotate(20);
    paintArt(painter, centredSquare({}, side * 0.48).toRect(), "cards/crown");
}

} // namespace

EndPanel::EndPanel(Hue hue, Services& services, QWidget* parent)
    : Panel(parent), m_hue(hue), m_services(services), m_winner(add<Canvas>(QSizeF(0, 6.2))),
      m_title(add<Label>(TextRole::Title)), m_stars(add<Canvas>(QSizeF(0, 3.2))), m_score(add<Label>(TextRole::Title)),
      m_reason(add<Label>(TextRole::Body)), m_record(add<Label>(TextRole::Quiet)),
      m_sequel(add<Button>(QString(), Glyph::Enter)), m_again(add<Button>(QString()))
{
    setObjectName("endPanel");
    m_title->setObjectName("endTitle");
    for (Label* label : {m_title, m_score, m_reason, m_record}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    Style::setAccent(m_sequel, hue);
    m_again->onClick([this] { emit againRequested(); });
    m_sequel->setObjectName("sequel");
    m_sequel->onClick([this] {
        if (const auto sequel = m_sequelSetup)
            m_services.navigator.play(*sequel);
    });
}

void EndPanel::present(const Session& session)
{
    const GameModel& model = session.model();
    const Verdict& verdict = session.sitting().verdict().value();
    const Ending ending = session.commentary().ending();
    const auto [outcome, score, stars] = verdict.performance;

    // Alone, the stars are the picture; and a defeat by the computer is no time for a crown.
    const auto winner = model.winner();
    const bool crowns = winner && model.setup().seatCount() > 1 && model.player(*winner).isPerson();
    m_winner->setVisible(crowns);
    if (crowns) {
        m_winner->setDrawing([face = session.sitters()[*winner].face](QPainter& painter, const QRectF& rect) {
            paintWinner(painter, rect, face);
        });
    }
    m_title->setText(ending.title);
    m_stars->setVisible(stars.has_value());
    if (stars) {
        m_stars->setAccessibleName(tr("%n étoiles sur 3", nullptr, *stars));
        m_stars->setDrawing(
            [earned = *stars](QPainter& painter, const QRectF& rect) { paintStars(painter, rect, earned); });
    }
    m_score->setOptionalText(score ? model.game().scoreText(model.setup(), *score) : QString());
    m_reason->setOptionalText(ending.reason);
    m_record->setOptionalText(recordText(session, verdict));
    m_record->setRole(verdict.setsRecord ? TextRole::Strong : TextRole::Quiet);
    if (model.setup().personCount() > 1)
        m_again->setLabel(tr("Revanche"));
    else
        m_again->setLabel(session.sitting().hasSingleDeal() || ending.sequel ? tr("Rejouer") : tr("Nouvelle partie"));
    m_sequelSetup = session.sitting().mode() == Sitting::Mode::Play ? ending.sequel : std::nullopt;
    m_sequel->setVisible(m_sequelSetup.has_value());
    m_sequel->setLabel(ending.sequelLabel);
    m_again->setIcon(glyphIcon(m_sequelSetup ? Glyph::Restart : Glyph::Enter));
    Style::setAccent(m_again, m_sequelSetup ? std::nullopt : std::optional(m_hue));
}

void EndPanel::pressMainButton()
{
    (m_sequelSetup ? m_sequel : m_again)->click();
}

QString EndPanel::summary() const
{
    return QStringList{m_title->text(), m_score->text(), m_reason->text(), m_record->text()}.join(' ').simplified();
}

QString EndPanel::recordText(const Session& session, const Verdict& verdict) const
{
    const GameModel& model = session.model();
    if (verdict.hadEnded)
        return tr("Cette partie était déjà finie une fois : seule la première fin compte.");
    if (session.sitting().isDealKnown() && verdict.performance.score)
        return tr("Entraînement : cette partie ne compte pas pour le record.");
    if (session.sitting().isStored() && model.record().assisted && verdict.performance.score)
        return tr("Partie aidée : elle ne compte pas pour le record.");
    if (!verdict.record)
        return verdict.setsRecord ? tr("Premier record établi !") : QString();

    QString record = model.game().scoreText(model.setup(), verdict.record->performance.score.value_or(0));
    if (const auto holder = m_services.profiles.find(verdict.record->profile);
        holder && m_services.profiles.all().size() > 1)
        record += " (" + holder->name + ')';
    if (verdict.setsRecord)
        return tr("Nouveau record !\nAncien record : %1").arg(record);
    // Of two equal scores, the quicker holds the record.
    if (verdict.equalsRecord && model.record().playTime < verdict.record->playTime)
        return tr("Record égalé, et en moins de temps !");
    return (verdict.equalsRecord ? tr("Record égalé : %1") : tr("Record : %1")).arg(record);
}

} // namespace recre
