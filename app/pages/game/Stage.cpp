#include "app/pages/game/Stage.h"

#include "app/kit/widgets/Label.h"
#include "app/pages/game/BoardFrame.h"
#include "app/pages/game/CodeButton.h"
#include "app/pages/game/EndPanel.h"
#include "app/pages/game/Flight.h"
#include "app/pages/game/Notes.h"
#include "app/pages/game/Notices.h"
#include "app/pages/game/Prompt.h"
#include "app/pages/game/SeatCard.h"
#include "core/games/GameCode.h"

namespace recre {
namespace {

// In ems.
constexpr qreal gap = 0.5;

SeatLayout::Parts partsFor(const Session& session, const Status& status, int keyClusters)
{
    const GameModel& model = session.model();
    const SeatLine& first = status.seats.front();
    return {.detail = std::ranges::any_of(status.seats, [](const SeatLine& line) { return !line.detail.isEmpty(); }),
            .call = !model.isRealTime() && status.seats.size() > 1 && session.sitting().mode() != Sitting::Mode::Replay,
            .counters = static_cast<int>(first.counters.size()),
            .stars = model.starScale().has_value(),
            .winnings = first.winnings.has_value(),
            .keyClusters = keyClusters};
}

} // namespace

Stage::Stage(Hue hue, Page& page, Services& services, QWidget* controls)
    : m_page(page), m_board(new BoardFrame(this)), m_controls(controls), m_notes(new Notes(this)),
      m_prompt(new Prompt(this)), m_goal(new Label(TextRole::Body, {}, this)),
      m_legend(new Button(tr("Légende"), std::nullopt, this)), m_code(new CodeButton(this)),
      m_end(new EndPanel(hue, page, services, this))
{
    for (int seat = 0; seat < maxSeats; ++seat)
        m_seats[seat] = new SeatCard(seat, page, services.profiles, this);
    if (controls != nullptr)
        controls->setParent(this);
    m_goal->setObjectName("goal");
    m_goal->setAlignment(Qt::AlignCenter);
    m_legend->onClick([this] { m_notes->showLegendInDialog(); });
}

BoardView& Stage::view() const
{
    return m_board->view();
}

void Stage::brief(Session& session)
{
    if (std::exchange(m_session, &session) != &session) {
        view().setGameScene(&session.scene());
        connect(&session.scene(), &GameScene::prizeWon, this, &Stage::sendPrize);
        m_isOver = session.sitting().verdict().has_value();
        m_board->update();
    }
    Briefing briefing = session.commentary().briefing();
    if (session.sitting().mode() == Sitting::Mode::Replay)
        briefing.keys.clear();
    briefing.keys.resize(session.sitters().size());
    m_keyClusters = static_cast<int>(std::ranges::max(briefing.keys, {}, &std::vector<KeyCluster>::size).size());
    for (int seat = 0; std::vector<KeyCluster> & keys : briefing.keys)
        m_seats[seat++]->brief(session, std::move(keys));
    m_goalText = briefing.goal;
    m_notes->setLegend(std::move(briefing.legend));
    m_gameCode = GameCode::write(session.model().setup());
    m_code->setCode(m_gameCode.value_or(QString()));
    refresh();
    m_slide.finish();
    arrange();
}

void Stage::refresh()
{
    const Session& session = *m_session;
    const Status status = session.status();
    const SeatLayout::Parts parts = partsFor(session, status, m_keyClusters);
    for (int seat = 0; const SeatLine& line : status.seats)
        m_seats[seat++]->refresh(session.model(), line, parts);
    m_prompt->say(status.prompt, status.news);

    const bool wasOver = std::exchange(m_isOver, session.sitting().verdict().has_value());
    if (m_isOver)
        m_end->present(session, status);
    // A replay has no end panel.
    const bool endsReplay = !m_isOver && session.sitting().mode() == Sitting::Mode::Replay && session.model().isOver();
    m_goal->setText(endsReplay ? session.commentary().ending().title : m_goalText);
    const Tip notice = Notices::of(session.sitting(), m_page);
    const Tip& tip = session.commentary().tip();
    const QStringList said{status.spoken, status.prompt, status.news, notice.text, tip.text};
    m_announcement = (m_isOver ? status.spoken + ' ' + m_end->summary() : said.join(' ')).simplified();

    if (!m_notes->setTips(notice, tip) && wasOver == m_isOver)
        return;
    m_slideFrom = m_board->geometry().center();
    arrange();
    if (m_isOver && !wasOver) {
        m_slide.start(std::chrono::milliseconds(250));
        m_end->reveal();
    }
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Stage::changeEvent(QEvent* event)
{
    // Queued, as its children hear of it afterwards.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &Stage::arrange, Qt::QueuedConnection);
}

void Stage::arrange()
{
    if (!m_session || view().gameScene() == nullptr)
        return;
    const int seats = m_session->model().setup().seatCount();
    const bool isRealTime = m_session->model().isRealTime();
    m_prompt->setVisible(isRealTime && !m_isOver);
    std::vector<QWidget*> rows{m_prompt, m_controls};
    std::erase_if(rows, [](const QWidget* row) { return row == nullptr || row->isHidden(); });
    QSize room = size();
    for (const QWidget* row : rows)
        room.rheight() -= row->sizeHint().height() + em(gap);

    const auto extent = [this](QSize most) { return m_board->extentIn(most); };
    const auto plan = [&](int footer) {
        return StagePlan::forPlay(room - QSize(0, footer + em(gap)), extent, seats, isRealTime);
    };
    m_notes->fitTo(seats > 1 ? 0 : plan(em(3)).seats.front().place.height() - leastCardHeight());
    m_notes->setHidden(m_isOver || m_notes->isEmpty());
    const int footer = fitFooter();
    m_plan = plan(footer);
    if (m_isOver)
        m_plan = StagePlan::forEnd(room - QSize(0, footer + em(gap)), extent, m_plan.board.size());

    m_board->resize(m_plan.board.size());
    m_end->resize(m_plan.result.size());
    m_end->setVisible(m_isOver);
    slide();
    placeSeats();
    const QRect bounds = m_plan.bounds();
    int top = bounds.bottom() + 1 + em(gap);
    for (QWidget* row : rows) {
        row->setGeometry(bounds.left(), top, bounds.width(), row->sizeHint().height());
        top += row->height() + em(gap);
    }
    placeFooter(top, footer);
}

int Stage::leastCardHeight() const
{
    return em(m_keyClusters > 0 ? 17 : 8);
}

int Stage::fitFooter()
{
    m_legend->setVisible(m_notes->foldsLegend() && !m_isOver);
    m_code->setCompact(width() < em(70));
    m_footerRoom = width();
    for (const Button* button : std::initializer_list<const Button*>{m_legend, m_code})
        m_footerRoom -= button->isHidden() ? 0 : button->sizeHint().width() + em(gap);
    const int notes = m_notes->isShownAs(Qt::Horizontal) ? m_notes->fullHeight(m_footerRoom) : 0;
    // Two lines of a hint, so that one coming does not move the board.
    const int least = std::max(m_code->sizeHint().height(), 2 * fontMetrics().lineSpacing() + em(0.6));
    return std::max({least, m_goal->heightForWidth(m_footerRoom), std::min(notes, height() / 3)});
}

void Stage::placeSeats()
{
    for (int seat = 0; seat < maxSeats; ++seat)
        m_seats[seat]->setVisible(seat < std::ssize(m_plan.seats));
    for (int seat = 0; auto [place, facing] : m_plan.seats) {
        if (m_notes->isShownAs(Qt::Vertical)) {
            const int width = place.width() - (facing == Qt::RightEdge ? em(SeatCard::pointerRoom) : 0);
            const int height = std::min(m_notes->fullHeight(width), place.height() - leastCardHeight());
            m_notes->setGeometry(place.left(), place.bottom() + 1 - height, width, height);
            place.setHeight(place.height() - height - em(gap));
        }
        m_seats[seat++]->place(place, facing);
    }
}

void Stage::placeFooter(int top, int height)
{
    int right = width();
    for (Button* button : std::initializer_list<Button*>{m_code, m_legend}) {
        const QSize size = button->sizeHint();
        button->setGeometry({QPoint(right - size.width(), top + (height - size.height()) / 2), size});
        right -= button->isHidden() ? 0 : size.width() + em(gap);
    }
    // In the middle of the page, where there is the room.
    QRect line(0, top, m_footerRoom, height);
    const QRect middle = line.adjusted(width() - m_footerRoom, 0, 0, 0);
    m_goal->setGeometry(middle.isValid() && m_goal->heightForWidth(middle.width()) <= height ? middle : line);
    m_goal->setHidden(m_isOver || m_notes->isShownAs(Qt::Horizontal));
    if (m_notes->isShownAs(Qt::Horizontal))
        m_notes->setGeometry(middle.isValid() && m_notes->fullHeight(middle.width()) <= height ? middle : line);
}

void Stage::slide()
{
    const qreal left = m_isOver ? 1 - easeOut(m_slide.value()) : 0;
    const bool isBelow = m_plan.result.top() > m_plan.board.bottom();
    m_board->move(m_plan.board.topLeft() + (m_slideFrom - m_plan.board.center()) * left);
    m_end->move(m_plan.result.topLeft() +
                (isBelow ? QPoint(0, height() - m_plan.result.top()) : QPoint(width() - m_plan.result.left(), 0)) *
                    left);
    // The second half of a double click on the last cell must not press a button that slides under the pointer.
    m_end->setAttribute(Qt::WA_TransparentForMouseEvents, left > 0);
}

void Stage::sendPrize(int seat, const QRectF& place, const Drawing& prize)
{
    const SeatCard& card = *m_seats[seat];
    if (!card.isVisible() || sender() != view().scene())
        return;
    const QPoint from = view().viewport()->mapTo(this, view().mapFromScene(place.center()));
    new Flight(prize, centredSquare(from, std::min<qreal>(place.height(), em(6))).toRect(),
               card.pos() + card.winningsRect().center().toPoint(), this);
}

} // namespace recre
