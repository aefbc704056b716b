#include "core/snake/level/Draft.h"

#include "core/play/Refusal.h"
#include "core/snake/level/Soundness.h"

#include <cmath>

namespace recre::snake {
namespace {

std::optional<Cell> cellIn(LooseValue value)
{
    const auto pair = value.pair();
    const auto x = pair ? pair->first.wholeNumber() : std::nullopt;
    const auto y = pair ? pair->second.wholeNumber() : std::nullopt;
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

/// Null, "", {} or [].
bool isBlank(LooseValue value)
{
    if (value.isText())
        return value.text().trimmed().isEmpty();
    return value.isNull() || ((value.isList() || value.isObject()) && !value.first());
}

/// Cells that no grid holds are left alone: they are dropped later.
std::vector<Cell> withoutRepeats(std::vector<Cell> cells)
{
    Grid<bool> seen({Level::maxSide, Level::maxSide});
    std::erase_if(cells, [&seen](Cell cell) {
        if (!seen.contains(cell))
            return false;
        const bool isRepeat = seen[cell];
        seen[cell] = true;
        return isRepeat;
    });
    return cells;
}

bool holdsLevel(LooseValue value)
{
    bool found = false;
    value.forEachMember([&](LooseValue key, LooseValue) {
        found = found || std::ranges::count(classicKeys, keyNamed(key.text())) > 0;
    });
    return found;
}

bool isListOfObjects(LooseValue value)
{
    return value.isList() && value.first() && value.first()->isObject();
}

/// Keys that share a fault. A message names the first few, and counts them all.
struct KeyTally {
    static constexpr int named = 4;

    QStringList names;
    int count = 0;

    template <typename Name>
    void add(Name name)
    {
        if (++count <= named)
            names << name();
    }

    QString list() const { return names.join(", ") + (count > named ? "…" : ""); }
};

class DraftReader {
    Q_DECLARE_TR_FUNCTIONS(DraftReader)

public:
    Draft read(LooseValue root) &&;

private:
    std::optional<LooseValue>& valueOf(Key key) { return m_values[static_cast<std::size_t>(key)]; }
    QString quoted(Key key) const { return tr("« %1 »").arg(m_draft.spelling(key)); }
    void sortMembers(LooseValue root);
    void noteUnknown(LooseValue key, bool suggests);
    void warnOfKeys();

    /// Each of these is false if the value cannot be used.
    bool readValue(Key key, LooseValue value);
    bool readSpeedUp(LooseValue value);
    bool readPortals(LooseValue value);
    bool readRivals(LooseValue value);
    bool readSnakePart(Draft::Snake& snake, Key key, LooseValue value, Key owner) const;

    void readSize(LooseValue value);
    void readDelay();
    std::vector<Cell> cellsIn(LooseValue list, Key key) const;

    Draft m_draft;
    std::array<std::optional<LooseValue>, keyIds.size()> m_values;
    KeyTally m_unknown;
    KeyTally m_unusable;
    KeyTally m_repeated;
};

Draft DraftReader::read(LooseValue root) &&
{
    sortMembers(root);
    if (std::ranges::none_of(classicKeys, [this](Key key) { return valueOf(key).has_value(); })) {
        bool isList = isListOfObjects(root);
        root.forEachMember(
            [&](LooseValue, LooseValue value) { isList = isList || isListOfObjects(value) || holdsLevel(value); });
        throw Refusal(isList ? tr("ce fichier contient une liste de niveaux, alors qu’il faut un fichier par niveau")
                             : tr("ce n’est pas un niveau : il n’a aucune des clés « dimensions », « delay », "
                                  "« walls », « food » et « snake »"));
    }
    readDelay();
    for (std::size_t i = 0; i < m_values.size(); ++i) {
        const auto key = static_cast<Key>(i);
        if (m_values[i] && !m_values[i]->isNull() && !readValue(key, *m_values[i]))
            m_unusable.add([&] { return tr("%1 (%2)").arg(quoted(key), m_values[i]->excerpt()); });
    }
    warnOfKeys();
    return std::move(m_draft);
}

void DraftReader::sortMembers(LooseValue root)
{
    root.forEachMember([this](LooseValue name, LooseValue value) {
        const QString word = name.text();
        if (const auto key = keyNamed(word)) {
            if (valueOf(*key))
                m_repeated.add([&] { return quoted(*key); });
            valueOf(*key) = value;
            m_draft.spellings[static_cast<std::size_t>(*key)] = word.trimmed();
        } else if (word != u"$schema") {
            noteUnknown(name, true);
        }
    });
}

void DraftReader::noteUnknown(LooseValue key, bool suggests)
{
    m_unknown.add([&] {
        const auto meant = suggests ? keyResembling(key.text()) : std::nullopt;
        return meant ? tr("« %1 » (vouliez-vous écrire « %2 » ?)").arg(key.excerpt(), idOf(*meant))
                     : tr("« %1 »").arg(key.excerpt());
    });
}

void DraftReader::warnOfKeys()
{
    const auto warn = [this](const KeyTally& keys, const QString& one, const QString& several) {
        if (keys.count > 0)
            m_draft.keyWarnings << (keys.count == 1 ? one : several).arg(keys.list());
    };
    warn(m_unknown, tr("une clé inconnue est ignorée : %1"),
         tr("%n clés inconnues sont ignorées : %1", nullptr, m_unknown.count));
    warn(m_unusable, tr("une valeur inutilisable est ignorée : %1"),
         tr("%n valeurs inutilisables sont ignorées : %1", nullptr, m_unusable.count));
    warn(m_repeated, tr("une clé est répétée, seule sa dernière valeur compte : %1"),
         tr("%n clés sont répétées, seule leur dernière valeur compte : %1", nullptr, m_repeated.count));
}

bool DraftReader::readValue(Key key, LooseValue value)
{
    Level& level = m_draft.level;
    switch (key) {
    case Key::Name:
        level.name = value.number() && !value.isText() ? value.excerpt() : value.text();
        return value.isText() || value.number();
    case Key::Dimensions:
        readSize(value);
        return true;
    case Key::Delay:
        return true;
    case Key::Wrap:
        level.wrap = value.flag().value_or(false);
        return value.flag().has_value();
    case Key::SpeedUp:
        return readSpeedUp(value);
    case Key::FoodLifetime:
    case Key::Goal:
    case Key::Par:
        level.*std::ranges::find(countSettings, key, &CountSetting::first)->second = value.wholeNumber();
        return value.wholeNumber().has_value();
    case Key::Portals:
        return isBlank(value) || readPortals(value);
    case Key::Rivals:
        return isBlank(value) || readRivals(value);
    case Key::Snake:
    case Key::Head:
    case Key::Direction:
        return readSnakePart(m_draft.snakes.front(), key, value, key);
    default:
        break;
    }
    if (!value.isList() && !isBlank(value) && std::ranges::count(classicKeys, key) == 0)
        return false;
    std::vector<Cell> cells = withoutRepeats(cellsIn(value, key));
    if (key == Key::Walls || key == Key::Ice) {
        (key == Key::Walls ? level.walls : level.ice) = std::move(cells);
        return true;
    }
    for (const FoodKind kind = *std::ranges::find(allFoodKinds, key, keyOf); const Cell cell : cells)
        level.food.push_back({cell, kind});
    return true;
}

bool DraftReader::readSpeedUp(LooseValue value)
{
    if (!value.isObject())
        return value.flag() == false;
    SpeedUp speedUp;
    bool isUsable = true;
    value.forEachMember([&](LooseValue name, LooseValue number) {
        const QString word = name.text();
        const bool isStep = word.compare(u"step", Qt::CaseInsensitive) == 0;
        if (!isStep && word.compare(u"floor", Qt::CaseInsensitive) != 0)
            noteUnknown(name, false);
        else if (const auto ms = number.wholeNumber())
            (isStep ? speedUp.step : speedUp.floor) = *ms;
        else
            isUsable = false;
    });
    if (isUsable)
        m_draft.level.speedUp = speedUp;
    return isUsable;
}

bool DraftReader::readPortals(LooseValue value)
{
    std::vector<Portal> portals;
    bool isUsable = value.isList();
    const auto add = [&](LooseValue portal) {
        const auto ends = portal.pair();
        isUsable = isUsable && ends && ends->first.isList() && ends->second.isList();
        if (const auto cells = isUsable ? cellsIn(portal, Key::Portals) : std::vector<Cell>(); cells.size() == 2)
            portals.push_back({cells[0], cells[1]});
        else
            isUsable = false;
    };
    if (isUsable && cellIn(*value.first()))
        add(value);
    else
        value.forEachItem(add);
    if (isUsable)
        m_draft.level.portals = std::move(portals);
    return isUsable;
}

bool DraftReader::readRivals(LooseValue value)
{
    std::vector<Draft::Snake> rivals;
    bool isUsable = value.isList();
    const auto add = [&](LooseValue rival) {
        // One too many is enough for the warning.
        if (!isUsable || rivals.size() == maxSnakes)
            return;
        Draft::Snake& snake = rivals.emplace_back();
        isUsable = rival.isObject() || (rival.isList() && readSnakePart(snake, Key::Snake, rival, Key::Rivals));
        rival.forEachMember([&](LooseValue name, LooseValue part) {
            const auto key = keyNamed(name.text());
            if (key != Key::Snake && key != Key::Head && key != Key::Direction)
                noteUnknown(name, false);
            else if (!part.isNull() && !readSnakePart(snake, *key, part, Key::Rivals))
                m_unusable.add([&] { return tr("« %1 » (%2)").arg(name.excerpt(), part.excerpt()); });
        });
    };
    if (isUsable && cellIn(*value.first()))
        add(value);
    else
        value.forEachItem(add);
    if (isUsable)
        m_draft.snakes.insert(m_draft.snakes.end(), rivals.begin(), rivals.end());
    return isUsable;
}

bool DraftReader::readSnakePart(Draft::Snake& snake, Key key, LooseValue value, Key owner) const
{
    if (key == Key::Direction)
        return (snake.direction = directionNamed(value.text())).has_value();
    if (key == Key::Head) {
        const bool isWrapped = value.isList() && value.first() && value.first()->isList() && !value.pair();
        return (snake.head = cellIn(isWrapped ? *value.first() : value)).has_value();
    }
    // A cell that comes back later is a snake crossing itself, which deserves a warning.
    snake.cells = cellsIn(value, owner);
    snake.cells.erase(std::ranges::unique(snake.cells).begin(), snake.cells.end());
    return true;
}

void DraftReader::readSize(LooseValue value)
{
    const auto sides = cellIn(value);
    if (!sides) {
        value.refuse(tr("%1 doit être deux nombres entiers, [largeur, hauteur], et non « %2 »")
                         .arg(quoted(Key::Dimensions), value.excerpt()));
    }
    m_draft.size = GridSize{sides->x, sides->y};
    if (!isValidSize(*m_draft.size))
        value.refuse(Flaw{Flaw::Kind::OutOfRange, Key::Dimensions}.cause());
}

void DraftReader::readDelay()
{
    std::optional<LooseValue> value = valueOf(Key::Delay);
    const QString written = value ? value->excerpt() : QString();
    const bool isMissing = !value || value->isNull();
    const bool isWrapped = value && value->isList();
    while (value && value->isList())
        value = value->first();
    const auto number = value ? value->number() : std::nullopt;
    int& delay = m_draft.level.delay;
    if (number)
        delay = std::clamp(static_cast<int>(std::lround(*number)), Level::minDelay, Level::maxDelay);

    if (isMissing) {
        m_draft.delayWarning = tr("il manque « delay » ; le délai sera de %1 ms").arg(delay);
    } else if (isWrapped || number != delay) {
        m_draft.delayWarning = tr("%1 doit être un nombre entier de %2 à %3, et non « %5 » ; le délai sera de %4 ms")
                                   .arg(quoted(Key::Delay))
                                   .arg(Level::minDelay)
                                   .arg(Level::maxDelay)
                                   .arg(delay)
                                   .arg(written);
    }
}

std::vector<Cell> DraftReader::cellsIn(LooseValue list, Key key) const
{
    std::vector<Cell> cells;
    const auto add = [&](LooseValue item) {
        if (const auto cell = cellIn(item)) {
            cells.push_back(*cell);
        } else if (!item.isList() || item.first()) {
            item.refuse(tr("dans %1, une case doit être deux nombres entiers, [x, y], et non « %2 »")
                            .arg(quoted(key), item.excerpt()));
        }
    };
    if (isBlank(list))
        return cells;
    if (list.isList() && !list.first()->number())
        list.forEachItem(add);
    else
        add(list);
    return cells;
}

} // namespace

QString Draft::spelling(Key key) const
{
    const QString& written = spellings[static_cast<std::size_t>(key)];
    return written.isEmpty() ? idOf(key) : written;
}

Draft readDraft(LooseValue root)
{
    return DraftReader().read(root);
}

} // namespace recre::snake
