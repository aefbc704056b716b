#include "core/games/taquin/Method.h"

namespace recre::taquin {
namespace {

/// All the tasks for a board of `size`, in order, with Task::clicks left empty.
std::vector<Task> tasksFor(GridSize size)
{
    const auto tileAt = [size](int x, int y) { return size.indexOf({x, y}) + 1; };
    const auto [lastX, lastY] = Cell{size.width - 1, size.height - 1};
    std::vector<Task> tasks;
    for (int y = 0; y < lastY - 1; ++y) {
        for (int x = 0; x < lastX - 1; ++x)
            tasks.push_back({Task::Kind::Tile, {tileAt(x, y)}});
        tasks.push_back({Task::Kind::EndOfRow, {tileAt(lastX - 1, y), tileAt(lastX, y)}});
    }
    for (int x = 0; x < lastX - 1; ++x)
        tasks.push_back({Task::Kind::Column, {tileAt(x, lastY - 1), tileAt(x, lastY)}});
    tasks.push_back({Task::Kind::LastSquare, {tileAt(lastX - 1, lastY - 1), tileAt(lastX, lastY - 1)}});
    return tasks;
}

/// Where the gap and a task's tiles are: the others are all alike. A lone tile is both `first` and `second`.
struct Places {
    Cell gap;
    Cell first;
    Cell second;

    Places afterClick(Cell cell) const { return {cell, first == cell ? gap : first, second == cell ? gap : second}; }
};

/// The fewest clicks that complete `task` without moving a placed tile, by breadth-first search.
std::vector<Cell> shortestClicks(const Board& board, const Task& task, const Grid<char>& isPlaced)
{
    const GridSize size = board.size();
    const auto isDone = [&](const Places& places) {
        return places.first == board.homeOf(task.tiles.front()) && places.second == board.homeOf(task.tiles.back()) &&
               (task.kind != Task::Kind::LastSquare || places.gap == board.homeOf(gapTile));
    };
    struct Visit {
        Places places;
        std::size_t parent;
    };
    std::vector<Visit> visits;
    std::vector<bool> isSeen(std::size_t{1} * size.area() * size.area() * size.area());
    const auto visit = [&](const Places& places, std::size_t parent) {
        const int index = (size.indexOf(places.gap) * size.area() + size.indexOf(places.first)) * size.area() +
                          size.indexOf(places.second);
        if (!isSeen[index])
            visits.push_back({places, parent});
        isSeen[index] = true;
    };

    visit({board.gap(), board.placeOf(task.tiles.front()), board.placeOf(task.tiles.back())}, 0);
    std::size_t current = 0;
    for (; !isDone(visits.at(current).places); ++current) {
        const Places places = visits[current].places;
        for (const Direction direction : allDirections) {
            if (const Cell cell = places.gap + offset(direction); size.contains(cell) && isPlaced[cell] == 0)
                visit(places.afterClick(cell), current);
        }
    }
    std::vector<Cell> clicks;
    for (; current != 0; current = visits[current].parent)
        clicks.push_back(visits[current].places.gap);
    std::ranges::reverse(clicks);
    return clicks;
}

} // namespace

std::optional<Task> nextTask(const Board& board)
{
    Grid<char> isPlaced(board.size());
    for (Task& task : tasksFor(board.size())) {
        task.clicks = shortestClicks(board, task, isPlaced);
        if (!task.clicks.empty())
            return task;
        for (const int tile : task.tiles)
            isPlaced[board.homeOf(tile)] = 1;
    }
    return std::nullopt;
}

int methodLength(Board board)
{
    int slides = 0;
    while (const auto task = nextTask(board)) {
        for (const Cell cell : task->clicks)
            slides += board.click(cell);
    }
    return slides;
}

} // namespace recre::taquin
