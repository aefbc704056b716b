#include "app/pages/game/GameArea.h"

#include "app/pages/game/BoardFrame.h"
#include "app/pages/game/EndPanel.h"
#include "app/pages/game/FlyingPrize.h"
#include "app/pages/game/Notes.h"
#include "app/pages/game/Notices.h"
#include "app/pages/game/Prompt.h"
#include "app/pages/game/SeatCard.h"
#include "core/games/GameCode.h"

namespace recre {
namespace {

using namespace std::chrono_literals;

// The end animations run one after the other, as a large window could not repaint them together in a frame.
constexpr auto slideTime = 180ms;
constexpr auto resultRevealTime = 250ms;

// In ems.
constexpr qreal gap = 0.5;

SeatLayout::Parts partsFor(const GamePresenter& presenter, const Status& status, int keyClusters)
{
    const GameModel& model = presenter.model();
    const SeatLine& first = status.seats.front();
    return {.detail = std::ranges::any_of(status.seats, [](const SeatLine& line) { return !line.detail.isEmpty(); }),
            .turnBadge = !model.isRealTime() && status.seats.size() > 1 &&
                         presenter.session().mode() != GameSession::Mode::Replay && !presenter.isWordless(),
            .counters = static_cast<int>(first.counters.size()),
            .stars = model.starScale().has_value(),
            .winnings = first.winnings.has_value(),
            .keyClusters = keyClusters};
}

} // namespace

GameArea::GameArea(Hue hue, Frontends frontends, Page& page, Services& services, QWidget* controls)
    : m_page(page), m_board(new BoardFrame(hue, this)), m_controls(controls), m_notes(new Notes(this)),
      m_prompt(new Prompt(this)), m_footer(*this, *m_notes, *m_prompt),
      m_end(new EndPanel(hue, frontends, page, services, this))
{
    for (int seat = 0; seat < maxSeats; ++seat)
        m_seats[seat] = new SeatCard(seat, page, services, this);
    if (controls != nullptr)
        controls->setParent(this);
}

BoardView& GameArea::view() const
{
    return m_board->view();
}

void GameArea::brief(GamePresenter& presenter)
{
    if (std::exchange(m_presenter, &presenter) != &presenter) {
        view().setGameScene(&presenter.scene());
        connect(&presenter.scene(), &GameScene::prizeWon, this, &GameArea::animatePrize);
        connect(&presenter.scene(), &GameScene::reacted, this,
                [this](int seat, Expression expression) { m_seats.at(seat)->react(expression); });
        m_isOver = presenter.session().summary().has_value();
        m_dueCelebration = Celebration::None;
        m_plan = {};
        m_resultReveal.finish();
        m_slide.finish();
        m_board->update();
    }
    GameInfo gameInfo = presenter.texts().gameInfo();
    m_keyClusters = 0;
    for (int seat = 0; seat < std::ssize(presenter.labels()); ++seat) {
        m_seats[seat]->brief(presenter, gameInfo.steering);
        m_keyClusters = std::max(m_keyClusters, m_seats[seat]->keyClusters());
    }
    const bool isWordless = presenter.isWordless();
    m_goalText = isWordless ? QString() : gameInfo.goal;
    m_notes->setLegend(isWordless ? std::vector<LegendEntry>() : std::move(gameInfo.legend));
    m_gameCode =
        presenter.session().tournament() || isWordless ? std::nullopt : GameCode::write(presenter.model().setup());
    m_footer.setCode(m_gameCode.value_or(QString()));
    refresh();
    arrange();
}

void GameArea::refresh()
{
    const GamePresenter& presenter = *m_presenter;
    const Status status = presenter.status();
    const SeatLayout::Parts parts = partsFor(presenter, status, m_keyClusters);
    for (int seat = 0; const SeatLine& line : status.seats)
        m_seats[seat++]->refresh(presenter.model(), line, parts);
    m_prompt->say(status.prompt, status.news);

    const bool wasOver = std::exchange(m_isOver, presenter.session().summary().has_value());
    if (m_isOver)
        m_end->present(presenter, status);
    // A replay has no end panel.
    const bool endsReplay =
        !m_isOver && presenter.session().mode() == GameSession::Mode::Replay && presenter.model().isOver();
    m_footer.setGoal(endsReplay ? presenter.texts().ending().title : m_goalText);
    const Tip notice = Notices::of(presenter, m_page);
    const Tip& tip = presenter.texts().tip();
    if (m_isOver)
        m_facts = m_end->summary();
    else if (presenter.model().isOver())
        m_facts = QStringList{endsReplay ? presenter.texts().ending().title : QString(), tip.text};
    else
        m_facts = status.spoken + QStringList{notice.text, status.prompt, tip.text};

    if (m_isOver && !wasOver) {
        m_slideFrom = m_board->geometry().center();
        m_dueCelebration = presenter.celebration();
        const auto lastMoveTime = presenter.scene().finaleTime();
        m_slide.start(slideTime, lastMoveTime);
        m_resultReveal.start(resultRevealTime, lastMoveTime + slideTime);
        m_end->reveal(lastMoveTime + slideTime + resultRevealTime);
        updateResultMask();
        m_end->show();
    }
    std::vector<std::optional<QPointF>> starts(status.seats.size());
    std::ranges::transform(status.seats, starts.begin(), &SeatLine::start);
    const bool haveStartsMoved = std::exchange(m_starts, starts) != starts;
    const bool haveNotesChanged = presenter.isWordless() ? m_notes->setTips({}, {}) : m_notes->setTips(notice, tip);
    if (haveNotesChanged || haveStartsMoved || (wasOver && !m_isOver))
        arrange();
}

void GameArea::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void GameArea::changeEvent(QEvent* event)
{
    // Queued, because the children receive the font change later.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &GameArea::arrange, Qt::QueuedConnection);
}

void GameArea::arrange()
{
    if (!m_presenter || view().gameScene() == nullptr)
        return;
    const int seats = m_presenter->model().setup().seatCount();
    const bool isRealTime = m_presenter->model().isRealTime();
    m_prompt->setVisible(isRealTime && !showsResult() && !m_presenter->isWordless());
    std::vector<QWidget*> rows{m_footer.holdsPrompt() ? nullptr : m_prompt, m_controls};
    std::erase_if(rows, [](const QWidget* row) { return row == nullptr || row->isHidden(); });
    QSize room = size();
    for (const QWidget* row : rows)
        room.rheight() -= row->sizeHint().height() + em(gap);

    const auto extent = [this](QSize most) { return m_board->extentIn(most); };
    const auto plan = [&](int footer) {
        return GameAreaLayout::forPlay(room - QSize(0, footer + em(gap)), extent, seats, isRealTime);
    };
    m_notes->fitTo(seats > 1 ? 0 : plan(em(3)).seats.front().place.height() - leastCardHeight());
    m_notes->setHidden(showsResult() || m_notes->isEmpty());
    const int footerNeeds = m_footer.fit(showsResult());
    const int footer = m_presenter->isWordless() ? 0 : footerNeeds;
    m_plan = plan(footer);
    m_plan.putCardsNear(m_starts);
    if (showsResult())
        m_plan = GameAreaLayout::forEnd(room - QSize(0, footer + em(gap)), extent, m_plan.board.size());

    placeSeats();
    m_board->resize(m_plan.board.size());
    m_end->setGeometry(showsResult() ? m_plan.result : rect());
    m_end->setVisible(m_isOver);
    slide();
    updateResultMask();
    const QRect bounds = m_plan.bounds();
    int top = bounds.bottom() + 1 + em(gap);
    for (QWidget* row : rows) {
        row->setGeometry(bounds.left(), top, bounds.width(), row->sizeHint().height());
        top += row->height() + em(gap);
    }
    m_footer.place(top, footer);
}

int GameArea::leastCardHeight() const
{
    return em(m_keyClusters > 0 ? 17 : 8);
}

void GameArea::placeSeats()
{
    for (int seat = 0; seat < maxSeats; ++seat)
        m_seats[seat]->setVisible(seat < std::ssize(m_plan.seats));
    for (int seat = 0; auto [place, facing] : m_plan.seats) {
        if (m_notes->isShownAs(Qt::Vertical)) {
            const int width = place.width() - (facing == Qt::RightEdge ? em(SeatCard::pointerRoom) : 0);
            const int height = std::min(m_notes->fullHeight(width), place.height() - leastCardHeight());
            m_notes->place({place.left(), place.bottom() + 1 - height, width, height});
            place.setHeight(place.height() - height - em(gap));
        }
        m_seats[seat++]->place(place, facing);
    }
}

void GameArea::slide()
{
    if (showsResult() && !m_plan.seats.empty()) {
        arrange();
        return;
    }
    const qreal left = showsResult() ? 1 - easeOut(m_slide.value()) : 0;
    m_board->move(m_plan.board.topLeft() + (m_slideFrom - m_plan.board.center()) * left);
}

void GameArea::updateResultMask()
{
    // An empty mask would hide nothing.
    m_end->setMask(QRect(0, -1, m_end->width(), 1 + qRound(m_end->height() * m_resultReveal.value())));
    if (m_resultReveal.value() > 0 && m_dueCelebration != Celebration::None && m_isOver)
        m_presenter->scene().celebrate(std::exchange(m_dueCelebration, Celebration::None));
}

void GameArea::animatePrize(int seat, const QRectF& place, const Drawing& prize)
{
    const SeatCard& card = *m_seats[seat];
    if (!card.isVisible() || sender() != view().scene())
        return;
    const QPoint from = view().viewport()->mapTo(this, view().mapFromScene(place.center()));
    new FlyingPrize(prize, centredSquare(from, std::min<qreal>(place.height(), em(6))).toRect(),
                    card.pos() + card.winningsRect().center().toPoint(), this);
}

} // namespace recre
