#include "core/games/snake/level/LevelReader.h"

#include "core/games/snake/level/Heading.h"
#include "core/games/snake/level/LooseJson.h"
#include "core/games/snake/level/RawLevel.h"
#include "core/games/snake/level/Soundness.h"
#include "core/games/snake/level/Starts.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"

namespace recre::snake {
namespace {

std::vector<Cell> everyCell(const RawLevel& draft)
{
    std::vector<Cell> cells = draft.level.walls;
    cells.insert(cells.end(), draft.level.ice.begin(), draft.level.ice.end());
    for (const Food food : draft.level.food)
        cells.push_back(food.cell);
    for (const auto [first, second] : draft.level.portals)
        cells.insert(cells.end(), {first, second});
    for (const RawLevel::Snake& snake : draft.snakes)
        cells.insert(cells.end(), snake.cells.begin(), snake.cells.end());
    return cells;
}

/// Turns a draft into a sound level.
class LevelRepair {
    Q_DECLARE_TR_FUNCTIONS(LevelRepair)

public:
    explicit LevelRepair(RawLevel draft) : m_draft(std::move(draft)) {}

    Reading run() &&;

private:
    /// Whether the file says which end of a snake is the head, and where it is heading.
    struct KnownOrientation {
        bool knowsHead = false;
        bool knowsHeading = false;
    };

    QString keyOfSeat(std::size_t seat) const { return m_draft.spelling(seat == 0 ? Key::Snake : Key::Rivals); }
    void inferSize();
    void swapSizeIfNeeded();
    void addSnake(const RawLevel::Snake& written);
    void replaceLostSnakes();
    void reverseHeadFirstSnakes();
    QString describe(const Flaw& flaw) const;
    static QString remedy(const Flaw& flaw);
    static QString withCount(const QString& warning, std::size_t count);

    RawLevel m_draft;
    Level& m_level = m_draft.level;
    std::vector<KnownOrientation> m_orientations;
    QStringList m_warnings;
    QStringList m_ignoredHeads;
    QStringList m_ignoredDirections;
};

Reading LevelRepair::run() &&
{
    if (m_draft.size)
        swapSizeIfNeeded();
    else
        inferSize();
    if (m_draft.delayWarning)
        m_warnings << *m_draft.delayWarning;
    for (const RawLevel::Snake& snake : m_draft.snakes)
        addSnake(snake);

    std::vector<Flaw> flaws = removeFlaws(m_level);
    std::ranges::stable_sort(flaws, {}, &Flaw::kind);
    for (const Flaw& flaw : flaws)
        m_warnings << describe(flaw);
    for (std::size_t seat = 0; seat < m_level.snakes.size(); ++seat) {
        if (!m_orientations[seat].knowsHeading)
            m_level.snakes[seat].heading = naturalHeading(m_level.snakes[seat].body);
    }
    replaceLostSnakes();
    reverseHeadFirstSnakes();

    for (const QStringList& ignored : {m_ignoredHeads, m_ignoredDirections}) {
        if (!ignored.isEmpty())
            m_warnings << withCount(ignored.first(), ignored.size());
    }
    return {std::move(m_level), m_warnings + m_draft.keyWarnings};
}

void LevelRepair::inferSize()
{
    GridSize size{Level::minSide, Level::minSide};
    for (const Cell cell : everyCell(m_draft)) {
        if (cell.x < 0 || cell.y < 0)
            continue;
        size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
        if (!isValidSize(size)) {
            throw UserError(tr("il manque « dimensions », et la case %1 demande une grille de plus de %2 cases de côté")
                                .arg(toText(cell))
                                .arg(Level::maxSide));
        }
    }
    m_level.size = size;
    m_warnings << tr("il manque « dimensions » ; la grille fera %1 × %2 cases, de quoi tout contenir")
                      .arg(size.width)
                      .arg(size.height);
}

void LevelRepair::swapSizeIfNeeded()
{
    const GridSize written = *m_draft.size;
    const GridSize swapped{written.height, written.width};
    const std::vector<Cell> cells = everyCell(m_draft);
    const auto outside = [&](GridSize size) {
        return std::ranges::count_if(cells, [size](Cell cell) { return !size.contains(cell); });
    };
    const auto strays = outside(written);
    m_level.size = strays > 0 && 2 * outside(swapped) <= strays ? swapped : written;
    if (m_level.size == written)
        return;
    const auto isSaved = [&](Cell cell) { return !written.contains(cell) && swapped.contains(cell); };
    m_warnings << tr("« %1 » semble donner la hauteur avant la largeur, car la case %2 serait hors de la grille ; "
                     "celle-ci fera %3 × %4 cases")
                      .arg(m_draft.spelling(Key::Dimensions), toText(*std::ranges::find_if(cells, isSaved)))
                      .arg(swapped.width)
                      .arg(swapped.height);
}

void LevelRepair::addSnake(const RawLevel::Snake& written)
{
    Start& snake = m_level.snakes.emplace_back(Start{written.cells});
    KnownOrientation& orientation = m_orientations.emplace_back();
    std::vector<Cell>& body = snake.body;
    if (body.empty())
        return;

    orientation.knowsHead = written.head == body.front() || written.head == body.back();
    if (orientation.knowsHead && written.head != body.back())
        std::ranges::reverse(body);
    if (written.head && !orientation.knowsHead) {
        m_ignoredHeads << tr("« head », case %1 : ce n’est pas un bout du serpent ; cette clé est ignorée")
                              .arg(toText(*written.head));
    }
    if (written.direction) {
        snake.heading = *written.direction;
        Start reversed{{body.rbegin(), body.rend()}, snake.heading};
        if (!orientation.knowsHead && facesItsNeck(snake) && !facesItsNeck(reversed))
            snake = std::move(reversed);
        orientation.knowsHeading = !facesItsNeck(snake);
        if (!orientation.knowsHeading) {
            m_ignoredDirections << tr("« direction », case %1 : le serpent irait dans son cou ; cette clé est ignorée")
                                       .arg(toText(body.back()));
        }
    }
    if (!orientation.knowsHeading)
        snake.heading = naturalHeading(body);
}

/// Handles snakes with no cell left: the first gets a new place; a rival is dropped, as a game adds missing snakes.
void LevelRepair::replaceLostSnakes()
{
    const bool lostFirst = m_level.snakes.front().body.empty();
    for (auto seat = std::ssize(m_level.snakes) - 1; seat >= 0; --seat) {
        if (m_level.snakes[seat].body.empty()) {
            m_level.snakes.erase(m_level.snakes.begin() + seat);
            m_orientations.erase(m_orientations.begin() + seat);
        }
    }
    if (!lostFirst)
        return;
    const auto snake = anyStart(m_level);
    if (!snake)
        throw UserError(tr("il ne reste aucune case libre pour placer le serpent"));
    m_level.snakes.insert(m_level.snakes.begin(), *snake);
    m_orientations.insert(m_orientations.begin(), {.knowsHead = true, .knowsHeading = true});
}

void LevelRepair::reverseHeadFirstSnakes()
{
    const InitialBoard opening(m_level);
    QStringList reversed;
    for (std::size_t seat = 0; seat < m_level.snakes.size(); ++seat) {
        Start& snake = m_level.snakes[seat];
        if (m_orientations[seat].knowsHead || m_orientations[seat].knowsHeading || !opening.looksHeadFirst(snake.body))
            continue;
        std::ranges::reverse(snake.body);
        snake.heading = naturalHeading(snake.body);
        reversed << tr("« %1 », case %2 : le serpent se cognerait dès son premier pas ; il est retourné, la tête en %3")
                        .arg(keyOfSeat(seat), toText(snake.body.front()), toText(snake.body.back()));
    }
    if (!reversed.isEmpty())
        m_warnings << withCount(reversed.first(), reversed.size());
}

QString LevelRepair::describe(const Flaw& flaw) const
{
    const QString key = m_draft.spelling(flaw.key);
    if (flaw.cells.empty())
        return tr("« %1 » : %2 ; %3").arg(key, flaw.cause(), remedy(flaw));
    return withCount(tr("« %1 », case %2 : %3 ; %4").arg(key, toText(flaw.cells.front()), flaw.cause(), remedy(flaw)),
                     flaw.cells.size());
}

QString LevelRepair::remedy(const Flaw& flaw)
{
    if (flaw.kind == Flaw::Kind::OutOfRange)
        return flaw.key == Key::Name || flaw.key == Key::Rivals ? tr("le surplus est ignoré")
                                                                : tr("cette clé est ignorée");
    if (flaw.kind == Flaw::Kind::BrokenSnake)
        return tr("seule la partie reliée à la tête est gardée");
    switch (flaw.key) {
    case Key::Snake:
        return tr("un serpent est placé sur des cases libres");
    case Key::Rivals:
        return tr("ce départ est ignoré");
    case Key::Portals:
        return tr("sa paire est retirée");
    case Key::Walls:
        return tr("il est retiré");
    default:
        return tr("elle est retirée");
    }
}

QString LevelRepair::withCount(const QString& warning, std::size_t count)
{
    return count == 1 ? warning : tr("%1 (%n cases en tout)", nullptr, static_cast<int>(count)).arg(warning);
}

} // namespace

Reading readLevel(const QByteArray& bytes)
{
    if (bytes.size() > maxLevelMegabytes * Files::megabyte)
        throw UserError(LevelRepair::tr("le fichier dépasse la limite de %1 Mo").arg(maxLevelMegabytes));
    const LooseDocument document = parseLooseJson(Files::decodeText(bytes));
    return LevelRepair(readDraft(LooseValue(document))).run();
}

Reading readLevelFile(const QString& path)
{
    return readLevel(Files::read(path, maxLevelMegabytes));
}

} // namespace recre::snake
