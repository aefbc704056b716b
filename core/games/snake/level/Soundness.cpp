#include "core/games/snake/level/Soundness.h"

#include "core/games/snake/level/Heading.h"

namespace recre::snake {
namespace {

bool isWithin(int value, int low, int high)
{
    return value >= low && value <= high;
}

/// Implements removeFlaws(): places things on the grid one kind after another, and drops those whose cell is taken.
class FlawRemover {
public:
    explicit FlawRemover(Level& level) : m_level(level), m_taken(level.size) {}

    std::vector<Flaw> run() &&
    {
        checkSettings();
        for (std::size_t seat = 0; seat < m_level.snakes.size(); ++seat)
            checkSnake(m_level.snakes[seat], seat == 0 ? Key::Snake : Key::Rivals);
        std::erase_if(m_level.portals, [this](Portal portal) { return !lay(portal); });
        std::erase_if(m_level.walls, [this](Cell cell) { return !lay(cell, Key::Walls, Both); });
        std::erase_if(m_level.ice, [this](Cell cell) { return !lay(cell, Key::Ice, Floor); });
        std::erase_if(m_level.food, [this](Food food) { return !lay(food.cell, keyOf(food.kind), Top); });
        return std::move(m_flaws);
    }

private:
    /// Ice takes the floor of a cell, food and snakes lie on top of it, and walls and portals take both.
    enum Layers : std::uint8_t { Floor = 1, Top = 2, Both = Floor | Top };

    std::vector<Cell>& note(Flaw::Kind kind, Key key)
    {
        const auto known = std::ranges::find_if(m_flaws, [&](const Flaw& f) { return f.kind == kind && f.key == key; });
        return (known != m_flaws.end() ? *known : m_flaws.emplace_back(Flaw{kind, key})).cells;
    }

    bool hasRoom(Cell cell, Layers layers) const { return m_taken.contains(cell) && (m_taken[cell] & layers) == 0; }

    bool lay(Cell cell, Key key, Layers layers)
    {
        if (!hasRoom(cell, layers)) {
            note(m_taken.contains(cell) ? Flaw::Kind::Overlap : Flaw::Kind::Outside, key).push_back(cell);
            return false;
        }
        m_taken[cell] |= layers;
        return true;
    }

    bool lay(Portal portal)
    {
        if (!lay(portal.first, Key::Portals, Both))
            return false;
        if (lay(portal.second, Key::Portals, Both))
            return true;
        m_taken[portal.first] = 0;
        return false;
    }

    void checkSettings()
    {
        const auto check = [this](Key key, bool isSound) {
            if (!isSound)
                note(Flaw::Kind::OutOfRange, key);
            return isSound;
        };
        const QList<uint> letters = m_level.name.left(2 * maxNameLength + 1).toUcs4();
        if (!check(Key::Name, letters.size() <= maxNameLength))
            m_level.name = QString::fromUcs4(std::u32string(letters.begin(), letters.end()).data(), maxNameLength);
        if (!check(Key::Delay, isWithin(m_level.delay, Level::minDelay, Level::maxDelay)))
            m_level.delay = std::clamp(m_level.delay, Level::minDelay, Level::maxDelay);
        const auto [step, floor] = m_level.speedUp.value_or(SpeedUp{});
        if (!check(Key::SpeedUp,
                   isWithin(step, 1, Level::maxDelay) && isWithin(floor, Level::minDelay, Level::maxDelay)))
            m_level.speedUp.reset();
        for (const auto& [key, member] : countSettings) {
            if (!check(key, isWithin((m_level.*member).value_or(1), 1, maxCount)))
                (m_level.*member).reset();
        }
        if (!check(Key::Rivals, m_level.snakes.size() <= maxSnakes))
            m_level.snakes.resize(maxSnakes);
        if (m_level.snakes.empty())
            m_level.snakes.emplace_back();
    }

    void checkSnake(Start& snake, Key key)
    {
        std::vector<Cell>& body = snake.body;
        if (body.empty()) {
            note(Flaw::Kind::NoSnake, key);
            return;
        }
        if (!lay(body.back(), key, Top)) {
            body.clear();
            return;
        }
        auto tail = body.end() - 1;
        while (tail != body.begin() && hasRoom(tail[-1], Top) && directionBetween(tail[-1], *tail))
            lay(*--tail, key, Top);
        if (tail != body.begin()) {
            std::vector<Cell>& cutOff = note(Flaw::Kind::BrokenSnake, key);
            cutOff.insert(cutOff.end(), std::make_reverse_iterator(tail), body.rend());
            body.erase(body.begin(), tail);
        }
        if (facesItsNeck(snake)) {
            note(Flaw::Kind::FacesItsNeck, key).push_back(body.back());
            snake.heading = naturalHeading(body);
        }
    }

    Level& m_level;
    Grid<std::uint8_t> m_taken;
    std::vector<Flaw> m_flaws;
};

QString rangeCause(Key key)
{
    switch (key) {
    case Key::Name:
        return Flaw::tr("le nom dépasse %1 caractères").arg(maxNameLength);
    case Key::Dimensions:
        return Flaw::tr("la grille doit avoir de %1 à %2 cases de côté").arg(Level::minSide).arg(Level::maxSide);
    case Key::Delay:
        return Flaw::tr("le délai doit aller de %1 à %2 ms").arg(Level::minDelay).arg(Level::maxDelay);
    case Key::SpeedUp:
        return Flaw::tr("l’accélération doit retirer de 1 à %2 ms, jusqu’à un délai de %1 à %2 ms")
            .arg(Level::minDelay)
            .arg(Level::maxDelay);
    case Key::FoodLifetime:
        return Flaw::tr("la nourriture doit durer de 1 à %L1 pas").arg(maxCount);
    case Key::Goal:
        return Flaw::tr("l’objectif doit aller de 1 à %L1 points").arg(maxCount);
    case Key::Par:
        return Flaw::tr("les trois étoiles doivent se gagner en 1 à %L1 pas").arg(maxCount);
    default:
        return Flaw::tr("il y a plus de %1 serpents").arg(maxSnakes);
    }
}

QString placeCause(Key key, bool isOutside)
{
    switch (key) {
    case Key::Walls:
        return isOutside ? Flaw::tr("un mur est hors de la grille")
                         : Flaw::tr("un mur est sous un serpent, un portail ou un autre mur");
    case Key::Ice:
        return isOutside ? Flaw::tr("de la glace est hors de la grille")
                         : Flaw::tr("de la glace est sous un mur, un portail ou une autre glace");
    case Key::Portals:
        return isOutside ? Flaw::tr("un portail est hors de la grille")
                         : Flaw::tr("un portail est sur un serpent ou sur un autre portail");
    case Key::Snake:
    case Key::Rivals:
        return isOutside ? Flaw::tr("la tête d’un serpent est hors de la grille")
                         : Flaw::tr("la tête d’un serpent est sur un autre serpent");
    default:
        return isOutside ? Flaw::tr("de la nourriture est hors de la grille")
                         : Flaw::tr("de la nourriture est sur un mur, un serpent ou une autre case occupée");
    }
}

} // namespace

QString Flaw::cause() const
{
    switch (kind) {
    case Kind::OutOfRange:
        return rangeCause(key);
    case Kind::Outside:
    case Kind::Overlap:
        return placeCause(key, kind == Kind::Outside);
    case Kind::BrokenSnake:
        return tr("un serpent est coupé, passe sur un corps ou sort de la grille");
    case Kind::FacesItsNeck:
        return tr("un serpent est tourné vers son propre cou");
    case Kind::NoSnake:
        return tr("il manque un serpent");
    }
    Q_UNREACHABLE();
}

bool isValidSize(GridSize size)
{
    return isWithin(size.width, Level::minSide, Level::maxSide) &&
           isWithin(size.height, Level::minSide, Level::maxSide);
}

std::vector<Flaw> removeFlaws(Level& level)
{
    if (!isValidSize(level.size))
        return {{Flaw::Kind::OutOfRange, Key::Dimensions}};
    return FlawRemover(level).run();
}

} // namespace recre::snake
