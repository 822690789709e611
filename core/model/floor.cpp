#include "core/model/floor.h"

#include "core/model/map_order.h"

namespace undercroft {

CellSet floorIn(const Layout& layout, const CellSet& area)
{
    return floorIn(layout, area, [](RoomHandle) { return true; });
}

CellSet floorIn(const Layout& layout, const CellSet& area, const std::function<bool(RoomHandle)>& counts)
{
    std::vector<Run> runs;
    for (const Run run : area.runs()) {
        forEachStretch(layout, run, [&](Run stretch, RoomHandle room) {
            if (room && counts(room))
                runs.push_back(stretch);
        });
    }
    return CellSet::fromRuns(std::move(runs));
}

CellSet unionOf(std::vector<Run> runs)
{
    // This only spares fromRuns its own, slower sort, so the rank of a cell off the map does no harm.
    sortByRank(runs, [](Run run) { return rankOnMap(Cell{run.left, run.y}); });
    return CellSet::fromRuns(std::move(runs));
}

CellSet cellsBeside(const Layout& layout, std::span<const PassageHandle> passages)
{
    std::vector<Run> runs;
    for (const PassageHandle passage : passages) {
        const Rect rect = layout[passage].bounds();
        for (int y = rect.y; y < rect.bottom(); ++y)
            runs.push_back({y, rect.x, rect.right()});
    }
    return unionOf(std::move(runs));
}

CellSet floorOf(const Layout& layout, std::span<const RoomHandle> rooms)
{
    std::vector<Run> runs;
    for (const RoomHandle room : rooms)
        runs.append_range(layout[room].cells.runs());
    return unionOf(std::move(runs));
}

bool liesBetweenRooms(const Layout& layout, Edge edge)
{
    const RoomHandle first = layout.roomAt(edge.cell);
    const RoomHandle second = layout.roomAt(edge.otherCell());
    return first && second && first != second;
}

std::vector<Edge> closedThinWalls(const Layout& layout, const CellSet& area)
{
    std::vector<Edge> walls;
    const auto addIfClosed = [&](Edge edge) {
        if (!layout.passageAt(edge))
            walls.push_back(edge);
    };
    const auto addWallsOf = [&](Run stretch, RoomHandle room) {
        if (!room)
            return;
        forEachStretch(layout, {stretch.y + 1, stretch.left, stretch.right},
                       [&](Run below, RoomHandle other) {
                           for (int x = below.left; other && other != room && x < below.right; ++x)
                               addIfClosed({{x, stretch.y}, Edge::Side::South});
                       });
        if (const Edge east{{stretch.right - 1, stretch.y}, Edge::Side::East}; liesBetweenRooms(layout, east))
            addIfClosed(east);
    };
    for (const Run run : area.runs())
        forEachStretch(layout, run, addWallsOf);
    sortByRank(walls, [](Edge edge) { return rankOnMap(edge); });
    return walls;
}

} // namespace undercroft
