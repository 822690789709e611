#include "core/generate/routing/route_costs.h"

#include "core/generate/terms.h"

namespace undercroft {
namespace {

constexpr int stepCost = 10;
constexpr int straightTurnCost = 16;
constexpr int hardestRockCost = 160;
constexpr int borderCost = 20;
constexpr int mapEdgeCost = 25;
constexpr int roomContactCost = 24;
constexpr int corridorContactCost = 200;
constexpr int cornerContactCost = 8;
constexpr int crowdedDoorCost = 120;
constexpr int cornerDoorCost = 7;
constexpr int narrowDoorCost = 60;
constexpr int narrowWayCost = 14;

} // namespace

Surroundings::Surroundings(const Layout& layout, Cell centre) : cell(centre)
{
    for (int side = 0; side < 4; ++side) {
        sides[side] = layout.roomAt(cell + sideSteps[side]);
        corners[side] = layout.roomAt(cell + sideSteps[side] + sideSteps[(side + 1) % 4]);
    }
}

RouteCosts::RouteCosts(const Layout& layout, CorridorStyle style, Squeeze squeeze)
    : m_layout(layout),
      m_style(style),
      m_squeeze(squeeze),
      m_turn(int(straightTurnCost * (1 - 0.9 * style.wiggle))),
      m_hardRock(int(hardestRockCost * style.wiggle * (0.25 + 0.75 * style.wiggle))),
      m_estimate(stepCost + 4 + m_hardRock / 12)
{
}

int RouteCosts::ofStep(Cell from, Cell to) const
{
    // Boulders as wide as the corridor, so that a wide one winds as a whole.
    const int grain = m_style.width + 1;
    const bool isHard = m_hardRock > 0 && cellHash({to.x / grain, to.y / grain}, m_style.seed) % 16 < 7;
    const SubregionList& subregions = m_layout.subregions();
    const bool crossesBorder = !subregions.empty() && subregions.at(from) != subregions.at(to);
    return stepCost + (isHard ? m_hardRock : 0) + (crossesBorder ? borderCost : 0) +
           (m_layout.bounds().grown(-1).contains(to) ? 0 : mapEdgeCost);
}

std::optional<int> RouteCosts::ofCompany(const Surroundings& around, int entry, int exit) const
{
    const RoomHandle left = entry == noDoor ? RoomHandle{} : around.sides[entry];
    const RoomHandle entered = exit == noDoor ? RoomHandle{} : around.sides[exit];
    int total = 0;
    for (int side = 0; side < 4; ++side) {
        const RoomHandle room = around.sides[side];
        if (!room || side == entry || side == exit)
            continue;
        const std::optional<int> cost = ofContact(room, room == left || room == entered);
        if (!cost)
            return {};
        total += *cost;
    }
    for (const int side : {entry, exit}) {
        const std::optional<int> cost = side == noDoor ? 0 : ofDoor(around, side);
        if (!cost)
            return {};
        total += *cost;
    }
    return total + ofClearance(around, entered, left);
}

std::optional<int> RouteCosts::ofContact(RoomHandle room, bool isJoined) const
{
    if (!m_layout.settings().thinWalls)
        return m_squeeze == Squeeze::Breach && isJoined ? std::optional(corridorContactCost) : std::nullopt;
    if (m_squeeze == Squeeze::Tidy)
        return {};
    if (!m_layout[room].isCorridor())
        return roomContactCost;
    return m_squeeze >= Squeeze::Cramped ? std::optional(corridorContactCost) : std::nullopt;
}

std::optional<int> RouteCosts::ofDoor(const Surroundings& around, int side) const
{
    const Doorstep place{around.cell, around.cell + sideSteps[side]};
    const Cell along = place.edge().along();
    const Breadth breadth(m_style.width);
    int cost = 0;
    for (int offset = breadth.low; offset <= breadth.high; ++offset) {
        const Doorstep part{place.from + along * offset, place.to + along * offset};
        if (offset != 0 && (m_layout.roomAt(part.from) || m_layout.roomAt(part.to) != around.sides[side]))
            cost += narrowDoorCost;
        if (!isCrowded(m_layout, part))
            continue;
        if (m_squeeze < Squeeze::Cramped)
            return {};
        cost += crowdedDoorCost;
    }
    for (const int corner : {side, (side + 3) % 4})
        cost += around.corners[corner] == around.sides[side] ? 0 : cornerDoorCost;
    return cost;
}

int RouteCosts::ofClearance(const Surroundings& around, RoomHandle entered, RoomHandle left) const
{
    const auto isStranger = [&](RoomHandle room) { return room && room != entered && room != left; };
    int cost = cornerContactCost * int(std::ranges::count_if(around.corners, isStranger));
    if (m_style.width > 1) {
        const Breadth breadth(m_style.width);
        for (const Cell step : sideSteps) {
            const int extent = step.x + step.y > 0 ? breadth.high : -breadth.low;
            if (extent > 0 && isStranger(m_layout.roomAt(around.cell + step * (extent + 1))))
                cost += narrowWayCost;
        }
    }
    return cost;
}

} // namespace undercroft
