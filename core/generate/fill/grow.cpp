#include "core/generate/fill/methods.h"

#include <cmath>

namespace undercroft {

namespace {

/// What a round asks of its rooms. The first rounds want them whole and clear of their neighbours; later
/// ones, which only a crowded site needs, take smaller rooms and let them mould themselves to the gaps.
struct Standard {
    double size;
    int clearProbes; ///< Of eight around the origin, at the room's radius.
    double whole;
};
constexpr std::array<Standard, 9> standards{{{1, 7, 0.9},
                                             {1, 7, 0.9},
                                             {0.8, 7, 0.9},
                                             {0.65, 6, 0.85},
                                             {0.5, 6, 0.8},
                                             {0.4, 5, 0.7},
                                             {0.3, 4, 0.6},
                                             {0.25, 2, 0.4},
                                             {0.2, 0, 0.2}}};
constexpr int originsPerPlot = 12;
constexpr int growthsPerPlot = 3;
constexpr int smallestPlotSide = 3;

/// Puts the plots that are all but certain to get a room in reading order, which is far kinder to the cache
/// on a large map. Two sweeps, so that even a poor estimate leaves no part of the map bare.
void sweepCertainPlots(std::vector<Rect>& plots, int roomsToCome)
{
    constexpr int shortestSweep = 500;
    const int sweep = std::min(int(plots.size()), roomsToCome * 9 / 10) / 2;
    if (sweep < shortestSweep)
        return;
    for (const int first : {0, sweep})
        std::ranges::sort(std::span(plots).subspan(first, sweep), {}, &Rect::topLeft);
}

/// About a room's share of the site each, emptiest first: a room for each plot in turn spreads them evenly.
std::vector<Rect> plotsOf(Site& site)
{
    // Slightly too few, so that every plot has had a room before the recipe is met.
    constexpr double plotsPerRoom = 0.85;
    constexpr int grades = 8;
    const Rect bounds = site.bounds();
    const double side = std::max<double>(
        smallestPlotSide, std::sqrt(site.ground().size() / std::max(1.0, site.roomsInAll() * plotsPerRoom)));
    const int rows = std::max(1, int(std::lround(bounds.height / side)));
    const int columns =
        std::clamp(int(std::lround(bounds.size().area() / (side * side * rows))), 1, bounds.width);

    std::array<std::vector<Rect>, grades + 1> byGrade;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Rect plot =
                Rect::fromSides(bounds.width * column / columns, bounds.height * row / rows,
                                bounds.width * (column + 1) / columns, bounds.height * (row + 1) / rows)
                    .translated(bounds.topLeft());
            if (const int free = site.freeCellsIn(plot); free > 0)
                byGrade[grades - free * grades / plot.size().area()].push_back(plot);
        }
    }
    std::vector<Rect> plots;
    for (std::vector<Rect>& grade : byGrade) {
        site.random().shuffle(grade);
        plots.append_range(grade);
    }
    sweepCertainPlots(plots, site.roomsToCome());
    return plots;
}

/// A few probes spare growing most of the rooms that would not fit.
int clearProbesAround(const Site& site, Cell origin, const RoomPlan& plan)
{
    const int straight = plan.side / 2;
    const int diagonal = int(std::sqrt(plan.cells) * 0.4);
    int clear = 0;
    for (const Cell step : sideSteps) {
        clear += site.isFree(origin + step * straight);
        clear += site.isFree(origin + Cell{step.x - step.y, step.x + step.y} * diagonal);
    }
    return clear;
}

struct Lattice {
    Cell anchor;
    int pitch;

    Cell snapped(Cell cell) const
    {
        const Cell offset = cell - anchor;
        return pitch == 1 ? cell : anchor + Cell{offset.x / pitch, offset.y / pitch} * pitch;
    }
};

bool growInPlot(Site& site, Rect plot, Standard standard, Lattice lattice)
{
    constexpr double smallestShrunkRoom = 9;
    RoomPlan plan = site.mix().draw(site.random());
    if (standard.size < 1 && plan.cells > smallestShrunkRoom)
        plan = plan.resized(std::max(smallestShrunkRoom, plan.cells * standard.size));
    const bool isStrict = standard.clearProbes >= 6;
    // A bite out of a round room looks built; one out of a rectangle or a prefab looks like a mistake.
    const double whole = isStrict && (!plan.shape || plan.shapeName() == rectShape) ? 1 : standard.whole;
    const int clearProbes = standard.clearProbes + (isStrict && plan.shapeName() == diamondShape ? 1 : 0);

    for (int tried = 0, grown = 0; tried < originsPerPlot && grown < growthsPerPlot; ++tried) {
        const int index = site.random().below(plot.size().area());
        const Cell origin = lattice.snapped(plot.topLeft() + Cell{index % plot.width, index / plot.width});
        if (!site.isFree(origin) || clearProbesAround(site, origin, plan) < clearProbes ||
            !site.isFree(Rect::of(origin).grown(1)))
            continue;
        ++grown;
        if (Grown room = site.grow(plan, origin); isPresentable(room, whole)) {
            site.add(plan, origin, std::move(room.cells));
            return true;
        }
    }
    return false;
}

} // namespace

Result<int> growOnLattice(Site& site, Cell anchor, int pitch, const Progress& progress)
{
    for (const Standard standard : standards) {
        if (site.shareDone() >= 1)
            break;
        for (const Rect plot : plotsOf(site)) {
            if (!progress.advanceTo(site.shareDone()))
                return cancellation();
            if (growInPlot(site, plot, standard, {anchor, pitch}) && site.shareDone() >= 1)
                break;
        }
    }
    return site.recipe().roomCount > 0 ? site.roomsToCome() : 0;
}

Result<int> fillByGrowing(Site& site, const Progress& progress)
{
    return growOnLattice(site, {}, 1, progress);
}

} // namespace undercroft
