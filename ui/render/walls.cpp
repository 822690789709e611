#include "ui/render/walls.h"

namespace undercroft {

std::vector<WallRun> wallRuns(const Layout& layout, const Field<RoomHandle>& rooms)
{
    const auto bitOf = [](Edge::Side side) { return std::uint8_t(1U << unsigned(side)); };
    Field<std::uint8_t> gaps(rooms.bounds());
    for (const PassageHandle handle : layout.passagesIn(rooms.bounds())) {
        const Passage& passage = layout[handle];
        for (int index = 0; index < passage.width; ++index) {
            if (const Edge edge = passage.edge(index); rooms.bounds().contains(edge.cell))
                gaps[edge.cell] |= bitOf(edge.side);
        }
    }

    enum Kind { None, AgainstRock, Thin };
    std::vector<WallRun> walls;
    traceEdges(
        rooms.bounds(),
        [&](int a, int b, Edge::Side side) {
            if (rooms[a] == rooms[b] || (gaps[a] & bitOf(side)))
                return None;
            return rooms[a] && rooms[b] ? Thin : AgainstRock;
        },
        [&](Edge first, int length, int kind) { walls.push_back({first, length, kind == Thin}); });
    return walls;
}

} // namespace undercroft
