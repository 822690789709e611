#include "core/generate/fill/maze_doors.h"

#include "core/base/disjoint_sets.h"

namespace undercroft {

namespace {

class SpurCutter {
public:
    SpurCutter(Site& site, const MazeGrid& grid, int pitch)
        : m_site(site),
          m_layout(site.draft()),
          m_grid(grid),
          m_pitch(pitch),
          m_isDiggable(site.bounds().grown(1)),
          m_memberOfSlot(m_layout.rooms().slotLimit(), MazeGrid::none),
          m_groups(grid.count() + int(site.added().size()))
    {
        m_isDiggable.fill(site.ground(), 1);
        int member = grid.count();
        for (const RoomHandle room : site.added())
            m_memberOfSlot[room.slot] = member++;
    }

    /// From every room, along the lattice's lines.
    void cutAlongLattice(int width)
    {
        std::vector<MazeSpur> mouths;
        for (const RoomHandle room : m_site.added())
            findMouths(m_layout[room].cells, width, m_pitch, mouths);
        cut(mouths, 2 * (m_pitch + m_site.gap()));
    }

    /// From anywhere on the walls of the rooms outside the largest group, and much further.
    void cutFromStragglers()
    {
        std::vector<int> roomCounts(m_grid.count() + m_site.added().size());
        const auto groupOf = [&](RoomHandle room) { return m_groups.find(m_memberOfSlot[room.slot]); };
        for (const RoomHandle room : m_site.added())
            ++roomCounts[groupOf(room)];
        const auto largest = std::ranges::max_element(roomCounts) - roomCounts.begin();
        std::vector<MazeSpur> mouths;
        for (const RoomHandle room : m_site.added()) {
            if (groupOf(room) != largest)
                findMouths(m_layout[room].cells, 1, 1, mouths);
        }
        cut(mouths, 6 * (m_pitch + m_site.gap()));
    }

    const std::vector<MazeSpur>& spurs() const { return m_spurs; }

private:
    /// In random order, those that still join something.
    void cut(std::vector<MazeSpur>& mouths, int longest)
    {
        m_site.random().shuffle(mouths);
        for (MazeSpur spur : mouths) {
            const int from = memberAt(spur.mouth.translated(spur.heading * -1));
            const int to = from == MazeGrid::none ? from : dig(spur, longest);
            if (to == MazeGrid::none || !m_groups.join(from, to))
                continue;
            m_isDiggable.fill(CellSet(spur.cells().grown(1)), 0);
            m_spurs.push_back(spur);
        }
    }

    /// Where lines that are `spacing` apart leave a room.
    void findMouths(const CellSet& room, int width, int spacing, std::vector<MazeSpur>& mouths) const
    {
        const Cell corner = m_site.bounds().topLeft();
        for (const Run run : room.runs()) {
            if ((run.y - corner.y) % spacing == 0) {
                mouths.push_back({{run.left - 1, run.y, 1, width}, {-1, 0}});
                mouths.push_back({{run.right, run.y, 1, width}, {1, 0}});
            }
            const int firstLine = corner.x + (run.left - corner.x + spacing - 1) / spacing * spacing;
            for (int x = firstLine; x < run.right; x += spacing) {
                for (const int up : {-1, 1}) {
                    if (!m_layout.roomAt({x, run.y + up}))
                        mouths.push_back({{x, run.y + up, width, 1}, {0, up}});
                }
            }
        }
    }

    /// The one new room that holds a whole line of cells, or none.
    int memberAt(Rect line) const
    {
        const RoomHandle room = m_layout.roomAt(line.topLeft());
        const bool isWhole = m_layout.roomAt(line.centre()) == room &&
                             m_layout.roomAt({line.right() - 1, line.bottom() - 1}) == room;
        return isWhole ? m_memberOfSlot[room.slot] : MazeGrid::none;
    }

    bool canDig(Rect line, Cell across) const
    {
        const Cell last{line.right() - 1, line.bottom() - 1};
        const auto isRock = [&](Cell cell) {
            return m_isDiggable.valueOr(cell, 0) != 0 && !m_layout.roomAt(cell);
        };
        const auto isWall = [&](Cell cell) {
            return (m_layout.settings().thinWalls || !m_layout.roomAt(cell)) &&
                   m_grid.junctionAt(cell) == MazeGrid::none;
        };
        return isRock(line.topLeft()) && isRock(line.centre()) && isRock(last) &&
               isWall(line.topLeft() - across) && isWall(last + across);
    }

    /// Lengthens a spur until it meets something, and returns what: a maze, a room, or none.
    int dig(MazeSpur& spur, int longest) const
    {
        const Cell across{std::abs(spur.heading.y), std::abs(spur.heading.x)};

        for (Rect front = spur.mouth; spur.length <= longest;
             front = front.translated(spur.heading), ++spur.length) {
            if (m_layout.roomAt(front.topLeft()))
                return memberAt(front);
            spur.junction = m_grid.junctionAt(front.topLeft());
            if (spur.junction != MazeGrid::none)
                return m_grid.mazeOf(spur.junction);
            if (!canDig(front, across))
                break;
        }
        return MazeGrid::none;
    }

    Site& m_site;
    const Layout& m_layout;
    const MazeGrid& m_grid;
    int m_pitch;
    Field<std::uint8_t> m_isDiggable;
    std::vector<int> m_memberOfSlot; ///< A new room's number in `m_groups`, after those of the junctions.
    DisjointSets m_groups;
    std::vector<MazeSpur> m_spurs;
};

} // namespace

std::vector<MazeSpur> openRoomsIntoMaze(Site& site, const MazeGrid& grid, int pitch)
{
    SpurCutter cutter(site, grid, pitch);
    // A ragged or pointed wall may have no stretch for a wide door.
    for (int width = site.recipe().corridorWidth; width > 0; --width)
        cutter.cutAlongLattice(width);
    cutter.cutFromStragglers();
    return cutter.spurs();
}

} // namespace undercroft
