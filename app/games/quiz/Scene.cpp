#include "app/games/quiz/Scene.h"

#include "app/games/cards/CardBacks.h"

namespace recre::quiz {

using namespace std::chrono_literals;

namespace {

class DrawnPiece : public PieceItem {
public:
    explicit DrawnPiece(Drawing drawing) : PieceItem(1), m_drawing(std::move(drawing)) {}

protected:
    void drawPiece(QPainter& painter, const QRectF& rect) const override { m_drawing(painter, rect); }

private:
    Drawing m_drawing;
};

Pose arrivalMotion(qreal progress)
{
    const qreal scale = 0.7 + 0.3 * easeOutBack(progress);
    return {.width = scale, .height = scale};
}

/// The number of right first tries in a row at the end of a round so far.
int streakOf(const Round& round)
{
    const std::vector<FirstTry>& tries = round.firstTries();
    return static_cast<int>(std::find_if_not(tries.rbegin(), tries.rend(), std::mem_fn(&FirstTry::isRight)) -
                            tries.rbegin());
}

/// The place of a pair in the progress row: that of its first try, or else the next one.
int dotOf(const Round& round, int pair)
{
    return static_cast<int>(std::ranges::find(round.firstTries(), pair, &FirstTry::pair) - round.firstTries().begin());
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : GameScene(model, services), m_model(model), m_photos(decksFolder(services)), m_flow(model),
      m_card(add<DrawnItem>([](QPainter& painter, const QRectF& rect) { paintTile(painter, rect, theme().card); })),
      m_question(addPiece(std::bind_front(&Scene::drawQuestion, this))),
      m_remark(addPiece(std::bind_front(&Scene::drawRemark, this))), m_hand(add<HandItem>([] {}))
{
    for (int index = 0; index < choiceCount; ++index) {
        m_choices[index] = addPiece([this, index](QPainter& painter, const QRectF& rect) {
            const Face& face = m_shownChoices.at(index);
            paintChoice(painter, rect, face, m_flow.lookOf(face), photoFileOf(face, m_photos), m_choiceFont);
        });
        m_choices[index]->hide();
    }
    for (int index = 0; index < Options::roundLength; ++index)
        m_dots[index] =
            addPiece([this, index](QPainter& painter, const QRectF& rect) { drawDot(painter, rect, index); });

    connect(&m_flow, &QuestionFlow::almostRight, this, &Scene::onAlmostRight);
    connect(&m_flow, &QuestionFlow::verdictShown, this, &Scene::onVerdictShown);
    connect(&m_flow, &QuestionFlow::nextQuestionShown, this, &Scene::onNextQuestionShown);
    connect(&model, &Model::hinted, this, [this] {
        layOut();
        bringInChoices();
    });
    connect(&model, &GameModel::rebuilt, this, &Scene::layOut);
    connect(&services.voice, &Voice::stateChanged, this, &Scene::placeControls);
}

Driver* Scene::takeControl()
{
    Driver* driver = m_flow.takeControl();
    sayWord();
    return driver;
}

QWidget* Scene::createControls(QGraphicsView& view)
{
    m_controls = new Controls(view);
    connect(m_controls, &Controls::chosen, this, &Scene::choose);
    connect(m_controls, &Controls::stepTaken, this, &Scene::takeStep);
    connect(m_controls, &Controls::listenAsked, this, &Scene::sayWord);
    connect(m_controls, &Controls::gaveUp, this, [this] { m_flow.submit(moveOf({})); });
    connect(&m_controls->field(), &QLineEdit::textEdited, &m_flow, &QuestionFlow::goOn);
    return m_controls;
}

QSizeF Scene::extentIn(QSizeF room) const
{
    return room.boundedTo({room.height() * 1.6, room.width() * 1.2});
}

std::chrono::milliseconds Scene::finaleTime() const
{
    return 1000ms;
}

bool Scene::act(const Intent& intent)
{
    using enum Intent::Action;
    if (m_controls == nullptr || intent.phase == Intent::Phase::Release)
        return false;
    if (intent.action == Move)
        return m_controls->moveFocus(intent.direction) || !intent.pad;
    if (!intent.presses(Confirm) && !intent.presses(Play))
        return false;
    if (m_model.isOver())
        return m_flow.hasJustAnswered();
    m_controls->confirm();
    return true;
}

QString Scene::questionText() const
{
    const Question& question = m_flow.question();
    if (question.isSpelling() && !m_flow.isSolved() && !m_flow.isStudying())
        return tr("quel était le mot ?");
    return isSilhouette(question) ? tr("%1, en ombre").arg(shownText(question.prompt)) : shownText(question.prompt);
}

std::optional<ProfileId> Scene::profileOf(int seat) const
{
    return seat < participants().size() ? participants()[seat].profile : std::nullopt;
}

void Scene::takeHint()
{
    m_flow.submit(hintMove);
}

void Scene::layOut()
{
    m_layout = Layout::of(room());
    m_shownChoices = m_flow.choices();
    if (!m_shownChoices.empty())
        m_choiceFont = fontForChoices(m_layout.choice(0, m_shownChoices), m_shownChoices);
    else if (m_flow.isStudying())
        m_layout.question |= m_layout.answers;
    const auto place = [](PieceItem* piece, bool isShown, const QRectF& box) {
        piece->rest();
        piece->setBox(box);
        piece->setVisible(isShown);
        piece->update();
    };
    m_card->setBox(m_layout.question);
    place(m_question, true, shrunk(m_layout.question, m_layout.gap * 1.2).toRect());
    for (int index = 0; index < choiceCount; ++index) {
        const bool isShown = index < std::ssize(m_shownChoices);
        place(m_choices[index], isShown, isShown ? m_layout.choice(index, m_shownChoices) : QRectF());
    }
    const int length = m_model.round(shownSeat()).length();
    for (int index = 0; index < Options::roundLength; ++index)
        place(m_dots[index], index < length, m_layout.dot(index, length));
    placeControls();
    place(m_remark, !remark().isEmpty(), m_controls != nullptr ? m_controls->spareFoot() : m_layout.foot);
    showHand();
}

QString Scene::remark() const
{
    const Question& question = m_flow.question();
    if (isForSmallChild() || !m_flow.isForPerson() || m_model.isOver())
        return {};
    if (m_flow.isCorrecting())
        return tr("Pas grave ! Elle reviendra bientôt.");
    if (m_flow.showsVerdict()) {
        const int streak = streakOf(m_model.round(shownSeat()));
        return streak > 1 && !question.isRepeat ? tr("%1 de suite !").arg(streak) : tr("Bravo !");
    }
    if (question.wasAlmost)
        return tr("Presque ! Vérifiez les accents.");
    if (m_flow.isStudying())
        return tr("Regardez bien ce mot.");
    const Round& round = m_model.round(shownSeat());
    return question.isRepeat ? tr("La revoici !")
                             : tr("Question %1 sur %2").arg(round.firstTries().size() + 1).arg(round.length());
}

PieceItem* Scene::addPiece(Drawing drawing)
{
    return add<DrawnPiece>(std::move(drawing));
}

void Scene::drawQuestion(QPainter& painter, const QRectF& rect) const
{
    if (m_flow.isSolved())
        return paintSolution(painter, rect, m_flow.question(), m_photos, m_flow.isCorrecting());
    if (!m_flow.question().isSpelling() || m_flow.isStudying())
        return paintPrompt(painter, rect, m_flow.question(), m_photos);
    // The player's own cards cover the word.
    const qreal side = std::floor(std::min(rect.height(), rect.width() / 3));
    for (const int shift : {-1, 0, 1})
        paintCardBack(painter, centredSquare(rect.center() + QPointF(shift * side, 0), side).toRect(),
                      outfitOf(shownSeat()).cardBack);
}

void Scene::drawDot(QPainter& painter, const QRectF& rect, int index) const
{
    const Round& round = m_model.round(shownSeat());
    DotLook look = DotLook::ToCome;
    if (index < std::ssize(round.firstTries())) {
        const FirstTry& first = round.firstTries()[index];
        look = first.isRight() ? DotLook::Right : round.isWaiting(first.pair) ? DotLook::Missed : DotLook::Mended;
    }
    const bool isAsked = !m_flow.isSolved() && index == dotOf(round, m_flow.question().pair);
    paintDot(painter, rect, look, isAsked ? std::optional(hueOf(shownSeat())) : std::nullopt);
}

void Scene::drawRemark(QPainter& painter, const QRectF& rect) const
{
    const QFont font = boardFont(rect.height() * 0.36);
    const qreal padding = rect.height() * 0.3;
    const bool isWarning = m_flow.isCorrecting() || (!m_flow.showsVerdict() && m_flow.question().wasAlmost);
    QRectF bubble = rect;
    bubble.setWidth(std::min(rect.width(), QFontMetricsF(font).horizontalAdvance(remark()) + 3 * padding));
    const QRectF top = paintTile(painter, bubble, isWarning ? theme().tint(Hue::Gold) : theme().card);
    paintFittedText(painter, top.adjusted(padding, 2, -padding, -2), remark(), font, theme().text);
}

void Scene::placeControls()
{
    if (m_controls == nullptr)
        return;
    using enum Controls::Step;
    const bool isPlaying = m_flow.isForPerson() && !m_model.isOver();
    const auto step = !isPlaying               ? None
                      : m_flow.isCorrecting()  ? Continue
                      : m_flow.isStudying()    ? HideWord
                      : m_shownChoices.empty() ? Submit
                                               : None;
    const bool canSpeak = services().voice.state() == Voice::State::Ready && !services().preferences.settings().muted;
    m_controls->present({.question = questionText(),
                         .choices = m_shownChoices,
                         .takesAnswer = m_flow.takesAnswer(),
                         .step = step,
                         .canListen = isPlaying && m_flow.question().isSpelling() && canSpeak,
                         .isWordless = isForSmallChild()},
                        m_layout);
}

void Scene::showHand()
{
    // The hand visits every choice, so it gives nothing away.
    std::vector<HandItem::Tap> taps;
    const bool isFirstQuestion = m_model.round(shownSeat()).firstTries().empty() && !m_flow.question().isHinted;
    for (int index = 0;
         isForSmallChild() && m_flow.takesAnswer() && isFirstQuestion && index < std::ssize(m_shownChoices); ++index) {
        const QRectF choice = m_layout.choice(index, m_shownChoices);
        taps.push_back({choice.center() + QPointF(0, choice.height() * 0.3)});
    }
    m_hand->perform(std::move(taps), em(4));
}

void Scene::choose(int index)
{
    if (index < std::ssize(m_shownChoices))
        m_flow.submit(moveOf(answerText(m_shownChoices[index])));
}

void Scene::takeStep()
{
    if (m_flow.showsVerdict()) {
        m_flow.goOn();
    } else if (m_flow.isStudying()) {
        m_flow.hideWord();
        m_controls->field().clear();
        layOut();
        m_question->perform(arrivalMotion, 220ms);
        play(Sound::Card);
        emit shownChanged();
    } else if (const QString typed = m_controls->field().text(); !typed.trimmed().isEmpty()) {
        m_flow.submit(m_model.moveForTyped(typed));
    }
}

void Scene::onAlmostRight(int seat)
{
    layOut();
    m_remark->perform(hopMotion, 300ms);
    play(Sound::Hint);
    emit reacted(seat, Expression::Thinking);
}

void Scene::onVerdictShown(const MarkedAnswer& answer)
{
    if (m_controls != nullptr)
        m_controls->field().clear();
    layOut();
    animateVerdict();
    if (answer.verdict == Verdict::Right) {
        cheer(answer);
    } else {
        play(Sound::Miss);
        // A mistake costs nothing but in a duel, where the player to move is already thinking.
        emit reacted(answer.seat, m_model.setup().seatCount() > 1 ? Expression::Dismayed : Expression::Thinking);
    }
}

void Scene::cheer(const MarkedAnswer& answer)
{
    const bool scores = !answer.question.isRepeat && !answer.question.isHinted;
    const int streak = scores ? streakOf(m_model.round(answer.seat)) - 1 : 0;
    const auto index = std::ranges::find(m_shownChoices, answer.question.answer) - m_shownChoices.begin();
    const QRectF place = index < std::ssize(m_shownChoices) ? m_choices[index]->box() : m_layout.answers;
    const QPointF centre = m_shownChoices.empty() ? m_layout.question.center() : place.center();
    burst(centre, m_layout.answers.height() * (0.8 + 0.06 * std::min(streak, 5)), theme().accent(hueOf(answer.seat)));
    if (scores)
        popPoints(answer.seat, 1, {place.center().x(), place.top()}, m_layout.dots.height() * 1.5);
    play(Sound::Pair, centre.x() / room().width() - 0.5, streak);
    emit reacted(answer.seat, streak > 1 ? Expression::Proud : Expression::Delighted);
}

void Scene::animateVerdict()
{
    for (int index = 0; const Face& choice : m_shownChoices) {
        if (m_flow.lookOf(choice) == ChoiceLook::Right)
            m_choices[index]->perform(hopMotion, 350ms, m_flow.isCorrecting() ? 250ms : 0ms);
        else if (m_flow.lookOf(choice) == ChoiceLook::Mistaken)
            m_choices[index]->perform(shakeMotion, 350ms);
        ++index;
    }
    m_dots.at(dotOf(m_model.round(shownSeat()), m_flow.question().pair))->perform(popMotion, 350ms);
    for (int index = 0; m_model.isOver() && index < Options::roundLength; ++index)
        m_dots[index]->perform(cheerMotion, 400ms, 150ms + 45ms * index);
}

void Scene::onNextQuestionShown()
{
    layOut();
    m_question->perform(arrivalMotion, 200ms);
    bringInChoices();
    sayWord();
    emit shownChanged();
}

void Scene::bringInChoices()
{
    for (int index = 0; index < std::ssize(m_shownChoices); ++index)
        m_choices[index]->perform(arrivalMotion, 180ms + 50ms * index);
}

void Scene::sayWord()
{
    if (m_flow.isForPerson() && !m_model.isOver() && m_flow.question().isSpelling() &&
        !services().preferences.settings().muted)
        services().voice.say(m_flow.question().prompt.text);
}

} // namespace recre::quiz
