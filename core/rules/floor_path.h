#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Finds shortest ways over the floor. It keeps its scratch space, so a search costs only what it looks at.
class FloorPathFinder {
public:
    using MayStep = std::function<bool(Cell from, Cell to)>;

    /// The layout must outlive it.
    explicit FloorPathFinder(const Layout& layout);

    /// The cells after `from`, up to and including `to`, by the steps allowed. Nothing if there is no way.
    std::optional<std::vector<Cell>> find(Cell from, Cell to, const MayStep& mayStep);
    /// The same between two cells of one room, without leaving it.
    std::vector<Cell> withinRoom(Cell from, Cell to);

private:
    struct Mark {
        std::uint32_t search : 30 = 0; ///< The last search that came here,
        std::uint32_t side : 2 = 0;    ///< and by which of `sideSteps`.
    };

    Mark& markAt(Cell cell) { return m_marks.write(chunkOf(cell))[indexInChunk(cell)]; }

    const Layout& m_layout;
    Chunks<std::array<Mark, chunkSide * chunkSide>> m_marks;
    std::uint32_t m_search = 0;
};

} // namespace undercroft
