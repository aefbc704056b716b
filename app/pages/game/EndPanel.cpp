#include "app/pages/game/EndPanel.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/pages/game/EndTexts.h"
#include "app/pages/game/ResultPicture.h"
#include "app/pages/game/RewardCard.h"
#include "app/pages/game/RivalRemarks.h"
#include "app/pages/profiles/ProfileDialog.h"

#include <QVBoxLayout>

namespace recre {
namespace {

struct Score {
    Portrait face;
    QString figure;
    /// From GameModel::rankingScores().
    int rank = 0;
};

/// Paints portraits and scores: two players on either side of their scores, or more in a row, each before its score.
void paintScores(QPainter& painter, const QRectF& rect, const std::vector<Score>& scores)
{
    const bool isDuel = scores.size() == 2;
    const qreal pitch = isDuel ? 2.7 : 2.3;
    const qreal side = std::min(rect.height(), rect.width() / (pitch * qreal(scores.size())));
    QRectF cell(rect.center() - QPointF(pitch * qreal(scores.size()), 1) * side / 2, QSizeF(pitch * side, side));
    for (bool isMirrored = false; const auto& [face, figure, rank] : scores) {
        face(painter, {isMirrored ? cell.right() - side : cell.left(), cell.top(), side, side});
        const QRectF words =
            isMirrored ? cell.adjusted(side * 0.3, 0, -side, 0) : cell.adjusted(side, 0, -side * 0.3, 0);
        paintHeadline(painter, words, figure, theme().accent(face.hue));
        cell.translate(cell.width(), 0);
        isMirrored = isDuel;
    }
    if (isDuel)
        paintHeadline(painter, centredSquare(rect.center(), side * 0.8), "–", theme().quiet);
}

std::vector<Portrait> facesOf(const GamePresenter& presenter)
{
    const GameModel& model = presenter.model();
    const auto faceAt = [&](int seat) {
        const std::array expressions{expressionAfter(model.performance(seat).outcome), Expression::Delighted,
                                     Expression::Proud};
        return presenter.labels()[seat].face.with(expressions.at(static_cast<std::size_t>(presenter.celebration())));
    };
    // A lone person sees their own portrait, not that of a computer that has won or drawn.
    if (model.setup().personCount() == 1)
        return {faceAt(model.setup().firstPerson())};
    std::vector<Portrait> faces;
    for (int seat = 0; seat < model.setup().seatCount(); ++seat) {
        if (model.setup().seatCount() == 1 || model.performance(seat).outcome != Outcome::Lost)
            faces.push_back(faceAt(seat));
    }
    return faces;
}

/// The computer that did best against a lone person.
std::optional<ResultPicture::Rival> rivalOf(const GamePresenter& presenter)
{
    const GameModel& model = presenter.model();
    if (model.setup().personCount() != 1 || model.setup().seatCount() == 1)
        return std::nullopt;
    const int seat = std::ranges::max(std::views::iota(0, model.setup().seatCount()), {}, [&model](int other) {
        return std::pair(!model.player(other).isPerson(), model.performance(other).outcome);
    });
    const Outcome outcome = model.performance(seat).outcome;
    return ResultPicture::Rival{presenter.labels()[seat].face.with(expressionAfter(outcome)),
                                presenter.isWordless() ? QString() : remarkOf(model.player(seat).bot.value(), outcome)};
}

} // namespace

EndPanel::EndPanel(Hue hue, Frontends frontends, Page& page, Services& services, QWidget* parent)
    : QWidget(parent), m_page(page), m_services(services), m_podium(new ResultPicture(hue, this)),
      m_title(new Canvas({}, {}, this)), m_scores(new Canvas({}, {}, this)), m_reason(new Label(TextRole::Body)),
      m_highlightPanel(new Panel), m_highlight(m_highlightPanel->add<Label>(TextRole::Strong)),
      m_aside(new Label(TextRole::Quiet)), m_textArea(new ScrollArea(new QWidget, this)),
      m_main((new Button({}, Glyph::Arrow, this))->makeMain(hue)), m_second(new Button({}, Glyph::Restart, this)),
      m_replay(new Button(tr("Revoir"), Glyph::Eye, this))
{
    setObjectName("endPanel");
    m_main->setObjectName("next");
    auto* column = new QVBoxLayout(m_textArea->widget());
    column->setContentsMargins({});
    setSpacing(column, 0.45);
    for (Label* label : {m_reason, m_aside, m_highlight})
        label->setAlignment(Qt::AlignCenter);
    m_highlightPanel->setTint(Hue::Gold);
    setMargins(m_highlightPanel->column(), {0.6, 0.35, 0.6, 0.6});
    for (QWidget* line : std::initializer_list<QWidget*>{m_reason, m_aside, m_highlightPanel})
        column->addWidget(line);
    for (RewardCard*& card : m_rewards)
        card = new RewardCard(frontends, services, this);
    for (Button* button : {m_main, m_second, m_replay})
        button->installEventFilter(this);

    m_replay->onClick([&page] { page.run(Command::Replay); });
    // Each calls a copy, as the call may present another result and so replace the function.
    m_main->onClick([this] { std::function(m_actions.at(0).run)(); });
    m_second->onClick([this] { std::function(m_actions.at(1).run)(); });
}

void EndPanel::present(const GamePresenter& presenter, const Status& status)
{
    const GameModel& model = presenter.model();
    const GameSummary& summary = presenter.session().summary().value();
    const Ending ending = presenter.texts().ending();
    const EndTexts texts(presenter, m_services);
    const auto stars = summary.performance.stars;
    m_isWordless = presenter.isWordless();
    m_title->setHidden(m_isWordless);
    m_textArea->setHidden(m_isWordless);
    m_scores->setHidden(m_isWordless && model.setup().seatCount() == 1);
    m_podium->setContent({facesOf(presenter), presenter.celebration(), stars, rivalOf(presenter)});
    m_title->setAccessibleName(ending.title);
    m_title->setDrawing([title = ending.title](QPainter& painter, const QRectF& rect) {
        paintHeadline(painter, rect, title, theme().text);
    });
    showScores(presenter, status);
    m_reason->setOptionalText((ending.reason + ' ' + texts.streak()).trimmed());
    // The highlighted line shows a new record, or else what to aim for.
    QString highlight = stars ? texts.nextStar(*stars) : texts.series();
    QString aside = texts.record();
    if (summary.setsRecord)
        std::swap(highlight, aside);
    m_highlight->setText(highlight);
    m_highlightPanel->setHidden(highlight.isEmpty());
    m_aside->setOptionalText(aside);
    showRewards(presenter);
    showButtons(presenter);
    arrange();
}

void EndPanel::reveal(std::chrono::milliseconds delay)
{
    m_podium->reveal(delay);
    for (RewardCard* card : m_rewards) {
        if (!card->isHidden())
            card->reveal(delay + std::chrono::milliseconds(400));
    }
}

void EndPanel::pressMainButton()
{
    m_main->click();
}

QStringList EndPanel::summary() const
{
    QStringList texts{m_title->accessibleName(), m_podium->accessibleName(), m_scores->accessibleName(),
                      m_reason->text(),          m_highlight->text(),        m_aside->text()};
    for (const RewardCard* card : m_rewards) {
        if (!card->isHidden() && card->hasTreasures())
            texts << card->accessibleName();
    }
    return texts;
}

bool EndPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Ignore a double click: its first click played the last move, before there was a button under the pointer.
    return event->type() == QEvent::MouseButtonDblClick;
}

void EndPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect(), theme().card);
}

void EndPanel::showScores(const GamePresenter& presenter, const Status& status)
{
    const GameModel& model = presenter.model();
    std::vector<Score> scores;
    QStringList spoken;
    for (int seat = 0; seat < std::ssize(status.seats); ++seat) {
        const ParticipantLabel& participant = presenter.labels()[seat];
        for (const auto& [value, unit] : status.seats[seat].counters | std::views::take(1)) {
            scores.push_back({participant.face, value, model.rankingScores()[seat]});
            spoken << (model.setup().seatCount() > 1 ? participant.name + ' ' : QString()) + value + "\u00A0" + unit;
        }
    }
    if (const auto score = presenter.session().summary().value().performance.score; score && scores.size() == 1)
        spoken = {model.game().scoreText(model.setup(), *score)};
    if (scores.size() > 2)
        std::ranges::stable_sort(scores, std::greater(), &Score::rank);
    m_scores->setAccessibleName(spoken.join(", "));
    m_scores->setDrawing([scores, spoken](QPainter& painter, const QRectF& rect) {
        if (scores.size() == 1)
            paintHeadline(painter, shrunk(rect, rect.height() * 0.08), spoken.front(),
                          theme().accent(scores.front().face.hue));
        else if (!scores.empty())
            paintScores(painter, rect, scores);
    });
}

std::vector<EndPanel::NextAction> EndPanel::nextActions(const GamePresenter& presenter)
{
    const GameSession& session = presenter.session();
    if (session.tournament())
        return {{tr("Suite du tournoi"), [this] { m_page.goBack(); }}};

    std::vector<NextAction> actions;
    if (const std::vector<ProfileId> waiting = presenter.waiting(); !waiting.empty()) {
        const Profile next = m_services.profiles.find(waiting.front()).value();
        actions.push_back({tr("À %1").arg(fontMetrics().elidedText(next.name, Qt::ElideRight, em(8))),
                           [this] { emit nextTurnRequested(); }, faceIcon(next)});
    }
    if (const auto& step = session.summary().value().step) {
        actions.push_back({step->label, [this, setup = step->setup] { m_services.navigator.play(setup); }});
    } else if (presenter.model().setup().challengeDay.isValid() && !m_isWordless) {
        actions.push_back(
            {m_services.preferences.settings().showsRankings ? tr("Classement du jour") : tr("Mon calendrier"),
             [this] { m_services.navigator.showFamily(FamilyTab::Challenge); }});
    }
    const bool hasFailed = presenter.model().starScale() && !presenter.model().winner();
    const QString again = !actions.empty()                    ? tr("Rejouer")
                          : session.participants().size() > 1 ? tr("Revanche")
                          : hasFailed                         ? tr("Réessayer")
                          : session.hasSingleDeal()           ? tr("Rejouer")
                                                              : tr("Nouvelle partie");
    actions.push_back({again, [this] { m_page.run(Command::NewGame); }, glyphIcon(Glyph::Restart)});
    return actions;
}

void EndPanel::showButtons(const GamePresenter& presenter)
{
    m_actions = nextActions(presenter);
    for (std::size_t index = 0; Button * button : {m_main, m_second}) {
        if (index < m_actions.size()) {
            button->setIcon(m_actions[index].icon);
            button->setLabel(m_actions[index].label);
        }
        ++index;
    }
    m_main->setCompact(m_isWordless);
    m_second->setVisible(m_actions.size() > 1 && !m_isWordless);
    m_replay->setVisible(m_page.can(Command::Replay));
}

void EndPanel::showRewards(const GamePresenter& presenter)
{
    const std::map<int, Reward>& rewards = presenter.session().summary().value().rewards;
    for (int seat = 0; seat < maxSeats; ++seat) {
        const auto id = rewards.contains(seat) ? presenter.session().participants()[seat].profile : std::nullopt;
        const auto profile = id ? m_services.profiles.find(*id) : std::nullopt;
        m_rewards[seat]->setVisible(profile && (rewards.at(seat).next || !rewards.at(seat).treasures.empty()));
        if (profile)
            m_rewards[seat]->present(*profile, rewards.at(seat),
                                     {presenter.model().setup().personCount() > 1, m_isWordless});
    }
}

void EndPanel::arrangeRewards(QRect& area)
{
    std::vector<RewardCard*> shown;
    std::ranges::remove_copy_if(m_rewards, std::back_inserter(shown), &QWidget::isHidden);
    const auto count = static_cast<int>(shown.size());
    const bool isRoomy = height() >= em(30);
    const int columns = std::clamp(count, 1, isRoomy ? 2 : maxSeats);
    const int rows = (count + columns - 1) / columns;
    const bool isLarge = isRoomy && rows == 1 && std::ranges::any_of(shown, &RewardCard::hasTreasures);
    const QSize size(area.width() / columns,
                     isLarge ? std::clamp(height() / 5, em(5.6), em(8))
                             : std::clamp(height() / 9, targetEm(3), std::max(targetEm(3), em(4.8))));
    area.setHeight(area.height() - rows * size.height());
    for (int index = 0; index < count; ++index)
        shown[index]->setGeometry(
            {area.bottomLeft() + QPoint(index % columns * size.width(), 1 + index / columns * size.height()), size});
}

void EndPanel::arrange()
{
    const int padding = std::clamp(std::min(width(), height()) / 22, em(0.7), em(2));
    QRect area = rect().adjusted(padding, 0, -padding, -padding - em(0.25));
    m_main->setIconSize(QSize(1, 1) * em(m_isWordless ? 3.6 : 1.7));
    if (m_isWordless) {
        arrangeWordless(area);
        return;
    }
    const auto takeRow = [&area](int height, int gap) {
        area.setHeight(area.height() - height - gap);
        return QRect(area.left(), area.bottom() + 1 + gap, area.width(), height);
    };

    // When space is short, the secondary buttons drop their labels, and then move to a row of their own.
    std::vector<Button*> secondaryButtons{m_replay, m_second};
    std::erase_if(secondaryButtons, [](const Button* button) { return button->isHidden(); });
    const auto fitsInOneRow = [&](bool isCompact) {
        int needed = m_main->sizeHint().width();
        for (Button* button : secondaryButtons) {
            button->setCompact(isCompact);
            needed += button->sizeHint().width() + em(0.5);
        }
        return needed <= area.width();
    };
    const bool isOneRow = fitsInOneRow(false) || fitsInOneRow(true);
    QRect row = takeRow((isOneRow ? m_main : m_replay)->sizeHint().height(), isOneRow ? padding * 2 / 3 : em(0.4));
    for (Button* button : secondaryButtons) {
        if (!isOneRow)
            button->setCompact(false);
        const int width = isOneRow ? button->sizeHint().width()
                                   : (area.width() - em(0.5) * static_cast<int>(secondaryButtons.size() - 1)) /
                                         static_cast<int>(secondaryButtons.size());
        if (button->sizeHint().width() > width)
            button->setCompact(true);
        button->setGeometry(row.right() + 1 - width, row.top(), width, row.height());
        row.setWidth(row.width() - width - em(0.5));
    }
    m_main->setGeometry(isOneRow ? row : takeRow(m_main->sizeHint().height(), padding / 2));
    arrangeRewards(area);

    const int words = std::min(m_textArea->fullHeight(area.width()), area.height() - em(7.5));
    m_textArea->place(takeRow(std::max(0, words), em(0.3)));
    const int unit = std::clamp(area.height() / 6, em(2.2), em(4.4));
    m_scores->setGeometry(takeRow(unit * 4 / 5, 0));
    m_title->setGeometry(takeRow(unit * 11 / 10, 0));
    const int edge = theme().outlinesPanels() ? 1 : 0;
    m_podium->setGeometry(edge, edge, width() - 2 * edge, area.height());
}

void EndPanel::arrangeWordless(QRect area)
{
    m_main->setGeometry(area.center().x() - em(6), area.bottom() - em(5.5), em(12), em(5.5));
    area.setBottom(m_main->y() - em(0.6));
    arrangeRewards(area);
    const int scores = m_scores->isHidden() ? 0 : em(3.6);
    m_scores->setGeometry(area.left(), area.bottom() - scores, area.width(), scores);
    const int edge = theme().outlinesPanels() ? 1 : 0;
    m_podium->setGeometry(edge, edge, width() - 2 * edge, area.height() - scores - em(0.4));
}

} // namespace recre
