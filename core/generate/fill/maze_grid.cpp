#include "core/generate/fill/maze_grid.h"

#include <bit>

namespace undercroft {

MazeGrid::MazeGrid(const Site& site, int width, int pitch)
    : m_corner(site.bounds().topLeft()),
      m_width(width),
      m_pitch(pitch),
      m_size{(site.bounds().width - 1) / pitch + 1, (site.bounds().height - 1) / pitch + 1},
      m_junctions(m_size.area())
{
    for (int junction = 0; junction < count(); ++junction)
        m_junctions[junction].exists = site.isFree(cellsOf(junction));
}

Rect MazeGrid::cellsOf(int junction) const
{
    const Cell corner = m_corner + Cell{junction % m_size.width, junction / m_size.width} * m_pitch;
    return {corner.x, corner.y, m_width, m_width};
}

int MazeGrid::junctionAt(Cell cell) const
{
    const Cell offset = cell - m_corner;
    if (!Rect{0, 0, m_size.width * m_pitch, m_size.height * m_pitch}.contains(offset))
        return none;
    const bool isEast = offset.x % m_pitch >= m_width;
    const bool isSouth = offset.y % m_pitch >= m_width;
    const int junction = offset.y / m_pitch * m_size.width + offset.x / m_pitch;
    if (!exists(junction) || (isEast && isSouth))
        return none;
    return (!isEast && !isSouth) || wayFrom(junction, isEast ? east : south) != none ? junction : none;
}

void MazeGrid::addDoor(Cell cell)
{
    const int junction = junctionAt(cell);
    m_junctions[junction].hasDoor = true;
    if (const Rect cells = cellsOf(junction); !cells.contains(cell))
        m_junctions[wayFrom(junction, cell.x >= cells.right() ? east : south)].hasDoor = true;
}

int MazeGrid::neighbourOf(int junction, int side) const
{
    return junction + sideSteps[side].y * m_size.width + sideSteps[side].x;
}

int MazeGrid::wayFrom(int junction, int side) const
{
    return (m_junctions[junction].ways >> side & 1) != 0 ? neighbourOf(junction, side) : none;
}

void MazeGrid::toggleWay(int junction, int side)
{
    m_junctions[junction].ways ^= 1 << side;
    m_junctions[neighbourOf(junction, side)].ways ^= 1 << (side + 2) % 4;
}

void MazeGrid::carveFrom(int start, const Site& site, double wiggle, Random& random)
{
    // Going on from an older junction now and then gives forks, where a pure walk gives one long snake.
    constexpr double forking = 0.12;
    std::vector<int> trail{start};
    m_junctions[start].maze = start;
    int heading = 0;
    while (!trail.empty()) {
        const int junction = trail.back();
        const Rect cells = cellsOf(junction);
        std::array<int, 4> open{};
        int openCount = 0;
        bool canGoOn = false;
        for (int side = 0; side < 4; ++side) {
            const Rect there = cells.translated(sideSteps[side] * m_pitch);
            if (!site.bounds().contains(there.topLeft()))
                continue;
            const Junction& next = m_junctions[neighbourOf(junction, side)];
            if (next.exists && next.maze == none && site.isFree(cells | there)) {
                open[openCount++] = side;
                canGoOn |= side == heading;
            }
        }
        if (openCount == 0) {
            trail.pop_back();
            continue;
        }
        if (!canGoOn || random.chance(0.15 + 0.85 * wiggle))
            heading = open[random.below(openCount)];
        toggleWay(junction, heading);
        trail.push_back(neighbourOf(junction, heading));
        m_junctions[trail.back()].maze = start;
        if (random.chance(forking))
            std::swap(trail.back(), trail[random.below(int(trail.size()))]);
    }
}

void MazeGrid::carve(const Site& site, double wiggle, Random& random)
{
    for (int junction = 0; junction < count(); ++junction) {
        if (exists(junction) && mazeOf(junction) == none)
            carveFrom(junction, site, wiggle, random);
    }
}

bool MazeGrid::isDeadEnd(int junction) const
{
    return std::has_single_bit(m_junctions[junction].ways) && !m_junctions[junction].hasDoor;
}

void MazeGrid::prune(double share, Random& random)
{
    std::vector<bool> isEntered(count());
    std::vector<int> deadEnds;
    for (int junction = 0; junction < count(); ++junction) {
        if (m_junctions[junction].hasDoor)
            isEntered[mazeOf(junction)] = true;
        if (isDeadEnd(junction) && random.chance(share))
            deadEnds.push_back(junction);
    }
    for (int junction : deadEnds) {
        while (isDeadEnd(junction)) {
            const int side = std::countr_zero(m_junctions[junction].ways);
            toggleWay(junction, side);
            m_junctions[junction].exists = false;
            junction = neighbourOf(junction, side);
        }
    }
    for (Junction& junction : m_junctions)
        junction.exists = junction.exists && isEntered[junction.maze];
}

} // namespace undercroft
