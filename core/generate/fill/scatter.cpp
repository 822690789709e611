#include "core/generate/fill/methods.h"

#include <cmath>

namespace undercroft {

namespace {

constexpr int scatterRounds = 60;

int evenAtLeast(double length)
{
    return 2 * std::max(1, int(std::ceil(length / 2)));
}

/// Even sizes, so that whole centres give whole walls.
Box boxFor(const RoomPlan& plan, Vector centre, Random& random)
{
    if (plan.shapeName() == rectShape) {
        const double aspect = 1 + 0.5 * random.unit();
        const int across = std::max(4, evenAtLeast(std::sqrt(plan.cells / aspect) - 1));
        const int along = std::max(4, evenAtLeast(double(plan.cells) / across - 1));
        return random.chance(0.5) ? Box{centre, double(along), double(across)}
                                  : Box{centre, double(across), double(along)};
    }
    // A cave bends round its neighbours, so it needs no more than its own area.
    const double side = evenAtLeast(plan.isRegular() ? plan.side : std::sqrt(plan.cells));
    return {centre, side, side};
}

/// The recipe's count, or as many as come nearest to its floor share.
std::vector<RoomPlan> plansToScatter(Site& site)
{
    const bool byCount = site.recipe().roomCount > 0;
    double floorToCome = (1 - site.shareDone()) * site.floorInAll();
    std::vector<RoomPlan> plans;
    do {
        plans.push_back(site.mix().draw(site.random()));
        floorToCome -= plans.back().cells;
    } while (byCount ? std::ssize(plans) < std::min(site.roomsToCome(), site.ground().size())
                     : floorToCome > site.mix().meanCells() / 4);
    return plans;
}

/// Points spread over the ground, then drawn in toward its middle. They are drawn in by no more than the
/// rounds can undo, so a large site starts nearly spread.
std::vector<Vector> blobOf(Site& site, int count)
{
    constexpr double furthestPull = 9;
    constexpr double goldenRatio = 0.6180339887498949;
    const Rect bounds = site.bounds();
    const Vector middle = Box::around(bounds).centre;
    const double pull = std::min(0.45, 2 * furthestPull / std::max(bounds.width, bounds.height));

    // Even steps down the rows and golden steps along them leave no clumps that would take long to part.
    std::vector<Vector> points;
    const double spacing = std::sqrt(double(site.ground().size()) / count);
    const double cellsPerPoint = double(site.ground().size()) / count;
    double next = cellsPerPoint * site.random().unit();
    double along = site.random().unit();
    int passed = 0;
    for (const Run run : site.ground().runs()) {
        for (passed += run.length(); next < passed && std::ssize(points) < count; next += cellsPerPoint) {
            along += goldenRatio;
            along -= std::floor(along);
            const Vector jitter = randomDirection(site.random()) * (spacing * 0.3);
            const Vector spread = Vector{run.left + along * run.length(), run.y + 0.5} + jitter;
            const Vector pulled = spread + (middle - spread) * pull;
            points.push_back(site.isFree(Cell{int(pulled.x), int(pulled.y)}) ? pulled : spread);
        }
    }
    return points;
}

/// At its box if it fits there; else smaller, as happens where the crowd did not part in time.
bool settle(Site& site, const RoomPlan& plan, Rect box)
{
    constexpr int narrowestBox = 4;
    const double whole = !plan.shape || plan.shapeName() == rectShape ? 1 : 0.9;
    for (RoomPlan fitted = plan;; box = box.grown(-1)) {
        if (site.isFree(Rect::of(box.centre()).grown(1))) {
            if (Grown room = site.growIn(fitted, box); isPresentable(room, whole)) {
                site.add(fitted, box.centre(), std::move(room.cells));
                return true;
            }
        }
        if (std::min(box.width, box.height) - 2 < narrowestBox || fitted.cells * 3 < plan.cells ||
            !plan.shape)
            return false;
        const double shrink = double(box.grown(-1).size().area()) / box.size().area();
        fitted = fitted.resized(fitted.cells * shrink).narrowedTo(box.width - 2);
    }
}

} // namespace

Result<int> fillByScattering(Site& site, const Progress& progress)
{
    const bool byCount = site.recipe().roomCount > 0;
    std::vector<RoomPlan> plans = plansToScatter(site);
    // A crowd far beyond what the ground holds would only be slow to leave out.
    const int wanted = int(plans.size());
    const double spaceEach = std::sqrt(site.mix().meanCells()) + site.gap();
    const int count = std::min(wanted, int(site.ground().size() / (spaceEach * spaceEach)) + 1);

    std::vector<Box> boxes;
    for (const Vector centre : blobOf(site, count))
        boxes.push_back(boxFor(plans[boxes.size()], centre, site.random()));
    plans.resize(boxes.size());
    for (const RoomHandle handle : site.draft().roomsIn(site.ground())) {
        if (const Room& room = site.draft()[handle]; !room.isCorridor()) {
            boxes.push_back(Box::around(room.cells.bounds()));
            boxes.back().fixed = true;
        }
    }

    Separation separation(std::move(boxes), site.gap(), site.bounds(),
                          Random(site.random().seed(), "separate"));
    int round = 0;
    do {
        if (!progress.advanceTo(0.5 * round / scatterRounds))
            return cancellation();
        if (site.request().watch)
            site.request().watch(site.request().subject, round,
                                 std::span(separation.boxes()).first(plans.size()));
    } while (round++ < scatterRounds && separation.step());

    // Regular rooms go first, since the others can mould themselves to what is left.
    int settled = 0;
    for (const bool regular : {true, false}) {
        for (int index = 0; index < std::ssize(plans) && (!byCount || site.roomsToCome() > 0); ++index) {
            if (!progress.advanceTo(0.5 + 0.5 * settled / count))
                return cancellation();
            if (plans[index].isRegular() == regular)
                settled += settle(site, plans[index], separation.boxes()[index].snapped());
        }
    }
    return byCount ? site.roomsToCome() : wanted - settled;
}

} // namespace undercroft
