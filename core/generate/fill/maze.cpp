#include "core/base/disjoint_sets.h"
#include "core/generate/fill/maze_doors.h"
#include "core/generate/fill/methods.h"

namespace undercroft {

namespace {

/// A maze is cut into corridors no more than this many cells across, so that editing one stays local.
constexpr int sectionSide = 32;

void appendRuns(std::vector<Run>& runs, Rect cells)
{
    for (int y = cells.y; y < cells.bottom(); ++y)
        runs.push_back({y, cells.x, cells.right()});
}

/// Into a line of cells, from the line before it.
void addOpening(Site& site, Rect line, Cell heading, bool mayBeDoor)
{
    const bool isDoor = mayBeDoor && site.random().chance(site.recipe().doors);
    site.draft().add(Passage{.from = line.topLeft() - heading,
                             .to = line.topLeft(),
                             .kind = isDoor ? PassageKind::Door : PassageKind::Open,
                             .width = line.size().area()});
}

void addMazeCorridor(Site& site, CellSet cells)
{
    site.draft().add(Room{.id = site.draft().rooms().unusedId(site.random()),
                          .shape = corridorShape,
                          .cells = std::move(cells)});
}

/// Joins the junctions of each section, and opens a passage where a way leads into the next.
DisjointSets cutIntoSections(Site& site, const MazeGrid& grid)
{
    const auto sectionOf = [](Rect cells) { return Cell{cells.x / sectionSide, cells.y / sectionSide}; };
    DisjointSets sections(grid.count());
    for (int junction = 0; junction < grid.count(); ++junction) {
        for (const int side : {MazeGrid::east, MazeGrid::south}) {
            const int next = grid.exists(junction) ? grid.wayFrom(junction, side) : MazeGrid::none;
            if (next == MazeGrid::none)
                continue;
            const Rect there = grid.cellsOf(next);
            if (sectionOf(grid.cellsOf(junction)) == sectionOf(there))
                sections.join(junction, next);
            else
                addOpening(site,
                           {there.x, there.y, side == MazeGrid::east ? 1 : there.width,
                            side == MazeGrid::east ? there.height : 1},
                           sideSteps[side], false);
        }
    }
    return sections;
}

/// A junction with its ways to the east and the south, up to the next junctions.
void appendJunction(std::vector<Run>& runs, const MazeGrid& grid, int junction, int pitch)
{
    const Rect cells = grid.cellsOf(junction);
    const bool goesEast = grid.wayFrom(junction, MazeGrid::east) != MazeGrid::none;
    appendRuns(runs, {cells.x, cells.y, goesEast ? pitch : cells.width, cells.height});
    if (grid.wayFrom(junction, MazeGrid::south) != MazeGrid::none)
        appendRuns(runs, {cells.x, cells.bottom(), cells.width, pitch - cells.height});
}

void buildMaze(Site& site, const MazeGrid& grid, std::span<const MazeSpur> spurs, int pitch)
{
    DisjointSets sections = cutIntoSections(site, grid);
    std::map<int, std::vector<Run>> corridors;
    for (int junction = 0; junction < grid.count(); ++junction) {
        if (grid.exists(junction))
            appendJunction(corridors[sections.find(junction)], grid, junction, pitch);
    }
    for (const MazeSpur& spur : spurs) {
        addOpening(site, spur.mouth, spur.heading, true);
        if (spur.junction != MazeGrid::none) {
            appendRuns(corridors[sections.find(spur.junction)], spur.cells());
        } else if (spur.length > 0) {
            addMazeCorridor(site, CellSet(spur.cells()));
            addOpening(site, spur.end(), spur.heading, spur.length > 2);
        }
    }
    for (auto& [section, runs] : corridors)
        addMazeCorridor(site, CellSet::fromRuns(std::move(runs)));
}

} // namespace

Result<int> fillByMaze(Site& site, const Progress& progress)
{
    const Recipe& recipe = site.recipe();
    const int pitch = recipe.corridorWidth + std::max(2, site.gap());
    // Origins in line with the corridors put the tips of diamonds and round rooms where a door can be.
    const Cell anchor = site.bounds().topLeft() + Cell{1, 1} * (recipe.corridorWidth / 2);
    Result<int> leftOut = growOnLattice(site, anchor, pitch, progress.stage(0, 0.5));
    if (!leftOut)
        return leftOut;

    MazeGrid grid(site, recipe.corridorWidth, pitch);
    grid.carve(site, recipe.wiggle, site.random());
    if (!progress.advanceTo(0.7))
        return cancellation();
    const std::vector<MazeSpur> spurs = openRoomsIntoMaze(site, grid, pitch);
    for (const MazeSpur& spur : spurs) {
        if (spur.junction != MazeGrid::none)
            grid.addDoor(spur.end().topLeft());
    }
    grid.prune(recipe.prune, site.random());
    if (!progress.advanceTo(0.85))
        return cancellation();
    buildMaze(site, grid, spurs, pitch);
    return leftOut;
}

} // namespace undercroft
