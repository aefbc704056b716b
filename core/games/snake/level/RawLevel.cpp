#include "core/games/snake/level/RawLevel.h"

#include "core/games/snake/level/IgnoredKeys.h"
#include "core/games/snake/level/LooseCells.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/UserError.h"

#include <cmath>

namespace recre::snake {
namespace {

bool isLevel(LooseValue value)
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

class DraftReader {
    Q_DECLARE_TR_FUNCTIONS(DraftReader)

public:
    RawLevel read(LooseValue root) &&;

private:
    std::optional<LooseValue>& valueOf(Key key) { return m_values[static_cast<std::size_t>(key)]; }
    QString quoted(Key key) const { return tr("« %1 »").arg(m_draft.spelling(key)); }
    void sortMembers(LooseValue root);
    void refuseOtherFiles(LooseValue root);

    /// readValue() and the other bool readers return false if the value cannot be used.
    bool readValue(Key key, LooseValue value);
    bool readCells(Key key, LooseValue value);
    bool readSpeedUp(LooseValue value);
    bool readPortals(LooseValue value);
    bool readRivals(LooseValue value);
    bool readSnakePart(RawLevel::Snake& snake, Key key, LooseValue value, Key owner) const;

    void readSize(LooseValue value);
    void readDelay();

    RawLevel m_draft;
    std::array<std::optional<LooseValue>, keyIds.size()> m_values;
    IgnoredKeys m_ignored;
};

RawLevel DraftReader::read(LooseValue root) &&
{
    sortMembers(root);
    refuseOtherFiles(root);
    readDelay();
    for (std::size_t i = 0; i < m_values.size(); ++i) {
        if (m_values[i] && !m_values[i]->isNull() && !readValue(static_cast<Key>(i), *m_values[i]))
            m_ignored.addUnusable(m_draft.spellings[i], *m_values[i]);
    }
    m_draft.keyWarnings = m_ignored.warnings();
    return std::move(m_draft);
}

void DraftReader::sortMembers(LooseValue root)
{
    root.forEachMember([this](LooseValue name, LooseValue value) {
        const QString word = name.text();
        if (const auto key = keyNamed(word)) {
            if (valueOf(*key))
                m_ignored.addRepeated(name);
            valueOf(*key) = value;
            m_draft.spellings[static_cast<std::size_t>(*key)] = word.trimmed();
        } else if (word != u"$schema") {
            m_ignored.addUnknown(name);
        }
    });
}

void DraftReader::refuseOtherFiles(LooseValue root)
{
    if (valueOf(Key::Dimensions) || valueOf(Key::Snake))
        return;
    const bool hasClassicKey = std::ranges::any_of(classicKeys, [this](Key key) { return valueOf(key).has_value(); });
    bool isList = isListOfObjects(root);
    root.forEachMember([&](LooseValue name, LooseValue value) {
        // A mere index of levels has none of their keys, whereas a list beside a shared delay does.
        const bool holdsLevels = isListOfObjects(value) ? !hasClassicKey || isLevel(*value.first()) : isLevel(value);
        isList = isList || (holdsLevels && !keyNamed(name.text()));
    });
    if (isList)
        throw UserError(tr("ce fichier contient une liste de niveaux, alors qu’il faut un fichier par niveau"));
    if (!hasClassicKey) {
        throw UserError(tr("ce n’est pas un niveau : il n’a aucune des clés « dimensions », « delay », « walls », "
                           "« food » et « snake »"));
    }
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
        return readCells(key, value);
    }
}

bool DraftReader::readCells(Key key, LooseValue value)
{
    // Another program may use the name of an extension for something else.
    if (!value.isList() && !isBlank(value) && std::ranges::count(classicKeys, key) == 0)
        return false;
    std::vector<Cell> cells = withoutRepeats(cellsIn(value, m_draft.spelling(key)));
    if (key == Key::Walls || key == Key::Ice) {
        (key == Key::Walls ? m_draft.level.walls : m_draft.level.ice) = std::move(cells);
        return true;
    }
    for (const FoodKind kind = *std::ranges::find(allFoodKinds, key, keyOf); const Cell cell : cells)
        m_draft.level.food.push_back({cell, kind});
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
            m_ignored.addMisplaced(name);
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
    if (!value.isList())
        return false;
    std::vector<Portal> portals;
    bool isUsable = true;
    forEachCellList(value, [&](LooseValue portal) {
        const auto ends = portal.pair();
        const auto first = ends ? cellIn(ends->first) : std::nullopt;
        const auto second = ends ? cellIn(ends->second) : std::nullopt;
        isUsable = isUsable && first && second;
        if (isUsable)
            portals.push_back({*first, *second});
    });
    if (isUsable)
        m_draft.level.portals = std::move(portals);
    return isUsable;
}

bool DraftReader::readRivals(LooseValue value)
{
    if (!value.isList())
        return false;
    std::vector<RawLevel::Snake> rivals;
    bool isUsable = true;
    forEachCellList(value, [&](LooseValue rival) {
        // One too many is enough for the warning.
        if (!isUsable || rivals.size() == maxSnakes)
            return;
        RawLevel::Snake& snake = rivals.emplace_back();
        isUsable = rival.isObject() || (rival.isList() && readSnakePart(snake, Key::Snake, rival, Key::Rivals));
        rival.forEachMember([&](LooseValue name, LooseValue part) {
            const auto key = keyNamed(name.text());
            if (key != Key::Snake && key != Key::Head && key != Key::Direction)
                m_ignored.addMisplaced(name);
            else if (!part.isNull() && !readSnakePart(snake, *key, part, Key::Rivals))
                m_ignored.addUnusable(idOf(*key), part);
        });
    });
    if (isUsable)
        m_draft.snakes.insert(m_draft.snakes.end(), rivals.begin(), rivals.end());
    return isUsable;
}

bool DraftReader::readSnakePart(RawLevel::Snake& snake, Key key, LooseValue value, Key owner) const
{
    if (key == Key::Direction)
        return (snake.direction = directionNamed(value.text())).has_value();
    if (key == Key::Head) {
        const bool isWrapped = value.isList() && value.first() && value.first()->isList() && !value.pair();
        return (snake.head = cellIn(isWrapped ? *value.first() : value)).has_value();
    }
    // A cell that comes back later is a snake crossing itself, which deserves a warning.
    snake.cells = cellsIn(value, m_draft.spelling(owner));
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

} // namespace

QString RawLevel::spelling(Key key) const
{
    const QString& written = spellings[static_cast<std::size_t>(key)];
    return written.isEmpty() ? idOf(key) : written;
}

RawLevel readDraft(LooseValue root)
{
    return DraftReader().read(root);
}

} // namespace recre::snake
