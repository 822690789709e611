#pragma once

#include "core/generate/routing/doorways.h"

#include <optional>

namespace undercroft {

/// How much a corridor may give up to get through. Each allows all that the one before it does.
enum class Squeeze : std::uint8_t {
    Tidy,    ///< It touches floor only at its doors, and they stand clear of other doors.
    Close,   ///< It may run along a room, where thin walls are allowed.
    Cramped, ///< It may run along a corridor too, and its doors may stand beside others.
    Breach,  ///< Without thin walls, it may open on several sides into the rooms that it joins.
};

struct CorridorStyle {
    int width = 1;
    double wiggle = 0;
    Seed seed{}; ///< Lays out the hard rock that a wiggling corridor winds around.
};

/// A cell of rock and the eight around it, as a corridor that might take it sees them.
struct Surroundings {
    Surroundings(const Layout& layout, Cell centre);

    Cell cell;
    std::array<RoomHandle, 4> sides;   ///< In the order of `sideSteps`.
    std::array<RoomHandle, 4> corners; ///< Each clockwise of the side of its number.
};

/// What makes one corridor better than another.
class RouteCosts {
public:
    static constexpr int noDoor = -1;
    /// For each step across a room, between where the link is wanted and its door.
    static constexpr int floorStep = 6;
    /// For opening into a corridor that lies across the way.
    static constexpr int crossing = 400;

    RouteCosts(const Layout& layout, CorridorStyle style, Squeeze squeeze);

    int ofStep(Cell from, Cell to) const;
    int ofTurn() const { return m_turn; }
    /// A little more than a step costs on average, so that the search heads straight for its goal.
    int estimatePerStep() const { return m_estimate; }
    /// For what a cell lies beside, given the sides that have its doors. Nothing if it may not be dug.
    std::optional<int> ofCompany(const Surroundings& around, int entry, int exit) const;

private:
    std::optional<int> ofDoor(const Surroundings& around, int side) const;
    std::optional<int> ofContact(RoomHandle room, bool isJoined) const;
    int ofClearance(const Surroundings& around, RoomHandle entered, RoomHandle left) const;

    const Layout& m_layout;
    CorridorStyle m_style;
    Squeeze m_squeeze;
    int m_turn;
    int m_hardRock;
    int m_estimate;
};

} // namespace undercroft
