#include "core/generate/fill/methods.h"

#include <cmath>

namespace undercroft {

namespace {

constexpr int narrowestRoom = 3;

/// Cuts a rectangle across its longer side, again and again, into `count` leaves of about equal area.
std::vector<Rect> leavesOf(Rect whole, int count, int narrowest, Random& random)
{
    std::vector<Rect> leaves;
    std::vector<std::pair<Rect, int>> pending{{whole, count}};
    while (!pending.empty()) {
        const auto [rect, wanted] = pending.back();
        pending.pop_back();
        const bool upright = rect.width >= rect.height;
        const int length = upright ? rect.width : rect.height;
        if (wanted <= 1 || length < 2 * narrowest) {
            leaves.push_back(rect);
            continue;
        }
        const int before = std::clamp(int(std::lround(wanted * (0.3 + 0.4 * random.unit()))), 1, wanted - 1);
        const double share = (before + (random.unit() - 0.5) * 0.4) / wanted;
        const int cut = std::clamp(int(std::lround(length * share)), narrowest, length - narrowest);
        Rect first = rect;
        (upright ? first.width : first.height) = cut;
        const Cell corner = rect.topLeft() + (upright ? Cell{cut, 0} : Cell{0, cut});
        pending.emplace_back(first, before);
        pending.emplace_back(Rect::fromSides(corner.x, corner.y, rect.right(), rect.bottom()),
                             wanted - before);
    }
    return leaves;
}

/// Somewhere in a leaf, a box for the plan.
Rect boxInLeaf(Rect leaf, const RoomPlan& plan, Random& random)
{
    Size size{plan.side, plan.side};
    if (plan.shapeName() == rectShape) {
        const double aspect = std::clamp((0.7 + 0.6 * random.unit()) * leaf.width / leaf.height, 0.5, 2.0);
        size.width =
            std::min(leaf.width, std::max(narrowestRoom, int(std::lround(std::sqrt(plan.cells * aspect)))));
        size.height =
            std::clamp((plan.cells + size.width / 2) / size.width, narrowestRoom, 2 * size.width + 1);
    }
    size = {std::min(size.width, leaf.width), std::min(size.height, leaf.height)};
    const int x = random.between(leaf.x, leaf.right() - size.width);
    const int y = random.between(leaf.y, leaf.bottom() - size.height);
    return {x, y, size.width, size.height};
}

} // namespace

Result<int> fillBySplitting(Site& site, const Progress& progress)
{
    constexpr int boxesPerLeaf = 4;
    const Rect bounds = site.bounds();
    const int gap = site.gap();
    const double wanted = site.roomsInAll() * bounds.size().area() / site.ground().size();
    // Each leaf gives up the gap on its right and below, which the last ones have no need to.
    std::vector<Rect> leaves = leavesOf({bounds.x, bounds.y, bounds.width + gap, bounds.height + gap},
                                        int(std::min<double>(std::ceil(wanted), bounds.size().area())),
                                        narrowestRoom + gap, site.random());
    site.random().shuffle(leaves);

    const bool byCount = site.recipe().roomCount > 0;
    int leavesDone = 0;
    for (Rect leaf : leaves) {
        if (!progress.advanceTo(std::min(1.0, site.shareDone())))
            return cancellation();
        // Leaves are not all filled to the same share, so stopping at the floor share would leave a hole.
        if (byCount && site.roomsToCome() == 0)
            break;
        leaf = {leaf.x, leaf.y, leaf.width - gap, leaf.height - gap};
        RoomPlan plan = site.mix().draw(site.random());
        // Narrow leaves cut their rooms down, and the next ones make up for it.
        const double owed =
            (double(leavesDone++) / double(leaves.size()) - site.shareDone()) * site.floorInAll();
        if (!byCount && owed > plan.cells / 2.0)
            plan = plan.resized(plan.cells * 1.5);
        if (plan.shapeName() != rectShape)
            plan = plan.narrowedTo(std::min(leaf.width, leaf.height));
        for (int tried = 0; tried < boxesPerLeaf; ++tried) {
            const Rect box = boxInLeaf(leaf, plan, site.random());
            if (Grown room = site.growIn(plan, box); isPresentable(room, 0.75)) {
                site.add(plan, box.centre(), std::move(room.cells));
                break;
            }
        }
    }
    // Leaves that fall outside an odd area, or under rooms that were there, leave a count short.
    return byCount ? fillByGrowing(site, progress) : 0;
}

} // namespace undercroft
