#include "app/games/memory/Scene.h"

#include "app/games/memory/CardPainter.h"
#include "app/games/memory/decks/DeckSetup.h"
#include "core/decks/DeckLibrary.h"

#include <QGraphicsSceneMouseEvent>

namespace recre::memory {

using namespace std::chrono_literals;

namespace {

/// Words need wider cards than pictures do.
qreal aspectFor(const Deck& deck)
{
    return deck.kind == Deck::Kind::Words || deck.kind == Deck::Kind::Pairs || deck.kind == Deck::Kind::Products ? 1.4
                                                                                                                 : 1;
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : GridScene(model, services, {.maxAspect = aspectFor(model.options().deck)}), m_model(model), m_cards(model.size())
{
    const DeckLibrary library(decksFolder(services));
    for (const Cell cell : size().cells()) {
        if (model.table().at(cell).pair < 0)
            continue;
        const Face& face = model.faceAt(cell);
        m_cards[cell] = add<CardItem>(face, face.kind == Face::Kind::Photo ? library.photoPath(face.text) : QString());
    }
    m_lingerTimer.setSingleShot(true);
    m_hideTimer.setSingleShot(true);
    connect(&m_lingerTimer, &QTimer::timeout, this, &Scene::removePair);
    connect(&m_hideTimer, &QTimer::timeout, this, &Scene::hideMiss);
    connect(&model, &Model::cardTurned, this, &Scene::onCardTurned);
}

std::vector<Drawing> Scene::pairsOf(int seat) const
{
    const Table& table = m_model.table();
    std::vector<Cell> taken;
    for (const Cell cell : size().cells()) {
        if (table.at(cell).owner == seat && table.at(cell).half == 0 && std::ranges::count(m_lingering, cell) == 0)
            taken.push_back(cell);
    }
    std::ranges::sort(taken, {}, [&table](Cell cell) { return table.at(cell).seenAt; });
    std::vector<Drawing> pairs(taken.size());
    std::ranges::transform(taken, pairs.begin(), [this](Cell cell) { return m_cards[cell]->face(); });
    return pairs;
}

void Scene::placeItems()
{
    if (!std::exchange(m_lingering, {}).empty())
        emit cellsChanged();
    for (const Cell cell : size().cells()) {
        if (CardItem* card = m_cards[cell]) {
            card->setBox(cellRect(cell));
            card->setState(m_model.table().at(cell).state);
            card->cancelShowAgain();
        }
    }
    if (m_model.isOver())
        showAllCards(100ms);
    if (m_model.options().hideAfterSeconds > 0 && !m_hideTimer.isActive()) {
        for (const Cell cell : m_model.table().missed())
            m_cards[cell]->setState(Card::State::FaceDown);
    }
}

std::optional<Goal> Scene::goalOf(int /*seat*/) const
{
    // Four sample cards, so that the real table is not revealed.
    const auto table = [](bool showsPair) {
        return [showsPair](QPainter& painter, const QRectF& rect) {
            for (const Cell cell : GridSize{2, 2}.cells()) {
                const QRectF card(rect.topLeft() + QPointF(cell.x, cell.y) * rect.width() / 2, rect.size() / 2);
                if (showsPair && cell.x == cell.y)
                    paintCardFace(painter, card, {});
                else
                    paintCardBack(painter, card);
            }
        };
    };
    return Goal{table(false), table(true)};
}

QString Scene::cellState(Cell cell) const
{
    if (!isPlayable(cell))
        return tr("vide");
    return m_cards[cell]->state() == Card::State::FaceUp ? describe(m_model.faceAt(cell)) : tr("carte cachée");
}

void Scene::aimAt(std::optional<Cell> cell)
{
    for (const Cell place : size().cells()) {
        if (CardItem* card = m_cards[place])
            card->setAimed(place == cell);
    }
}

void Scene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    // A child's double click would turn the card back and cost a move. A quick click on the next card still counts.
    const auto last = m_model.lastMove();
    if (last && cellRect(last->cell()).contains(event->scenePos()))
        event->accept();
    else
        GridScene::mouseDoubleClickEvent(event);
}

void Scene::onCardTurned(const Flip& flip)
{
    m_hideTimer.stop();
    for (const Cell cell : flip.hidden)
        m_cards[cell]->animateTo(Card::State::FaceDown);
    m_cards[flip.cell]->animateTo(flip.kind == Flip::Kind::TurnedBack ? Card::State::FaceDown : Card::State::FaceUp);

    if (flip.kind == Flip::Kind::Match) {
        removePair();
        // The last pair stays where it is, and the others come back around it.
        if (m_model.isOver()) {
            showAllCards(650ms);
        } else {
            m_lingering = {flip.first, flip.cell};
            m_lingerTimer.start(700ms);
        }
    } else if (flip.kind == Flip::Kind::Miss && m_model.options().hideAfterSeconds > 0) {
        m_hideTimer.start(std::chrono::seconds(m_model.options().hideAfterSeconds));
    }
    play(flip.kind == Flip::Kind::Match  ? Sound::Pair
         : flip.kind == Flip::Kind::Miss ? Sound::Miss
                                         : Sound::Card,
         panOf(flip.cell));
}

void Scene::removePair()
{
    if (m_lingering.empty())
        return;
    for (const Cell cell : std::exchange(m_lingering, {})) {
        m_cards[cell]->animateTo(Card::State::Gone);
        emit prizeWon(m_model.table().at(cell).owner.value(), cellRect(cell), m_cards[cell]->face());
    }
    emit cellsChanged();
}

void Scene::showAllCards(std::chrono::milliseconds delay)
{
    for (const Cell cell : size().cells()) {
        if (CardItem* card = m_cards[cell])
            card->showAgainAfter(delay + 900ms * size().indexOf(cell) / size().area());
    }
}

void Scene::hideMiss()
{
    for (const Cell cell : m_model.table().missed())
        m_cards[cell]->animateTo(Card::State::FaceDown);
    emit cellsChanged();
}

} // namespace recre::memory
