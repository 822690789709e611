#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Edges in a line that are all thin wall, or all wall against rock.
struct WallRun {
    Edge first;
    int length = 0;
    bool thin = false;
};

/// The walls between the cells of `rooms`, which is a `roomField` of the layout, with a gap at each passage.
std::vector<WallRun> wallRuns(const Layout& layout, const Field<RoomHandle>& rooms);

/// Calls `visit(firstEdge, length, kind)` for each longest line of edges within `cells` that are of one kind.
/// `kindOf(a, b, side)` is given the reading-order indexes of an edge's two cells; zero means no line.
template <typename KindOf, typename Visit>
void traceEdges(Rect cells, KindOf kindOf, Visit visit)
{
    const auto trace = [&](Edge start, int index, int across, int stride, int count) {
        for (int at = 0; at < count;) {
            const auto kindAt = [&](int n) {
                return kindOf(index + n * stride, index + n * stride + across, start.side);
            };
            const int first = at++;
            if (const int kind = kindAt(first)) {
                while (at < count && kindAt(at) == kind)
                    ++at;
                visit(start.translated(start.along() * first), at - first, kind);
            }
        }
    };
    for (int y = 0; y + 1 < cells.height; ++y)
        trace({{cells.x, cells.y + y}, Edge::Side::South}, y * cells.width, cells.width, 1, cells.width);
    for (int x = 0; x + 1 < cells.width; ++x)
        trace({{cells.x + x, cells.y}, Edge::Side::East}, x, 1, cells.width, cells.height);
}

} // namespace undercroft
