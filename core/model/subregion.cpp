#include "core/model/subregion.h"

namespace undercroft {

Area::Area(std::vector<Rect> rects) : m_rects(std::move(rects))
{
    // Merging in batches keeps memory near the size of the union, however much the rectangles overlap.
    constexpr std::size_t smallestBatch = 1 << 16;
    std::vector<Run> batch;
    for (const Rect rect : m_rects) {
        for (int y = rect.y; y < rect.bottom(); ++y)
            batch.push_back({y, rect.x, rect.right()});
        if (batch.size() > std::max(smallestBatch, m_cells.runs().size()))
            m_cells = m_cells | CellSet::fromRuns(std::exchange(batch, {}));
    }
    m_cells = m_cells | CellSet::fromRuns(std::move(batch));
}

Colour Subregion::shownColour() const
{
    return colour.value_or(subregionColours[stableHash(id.utf8()) % subregionColours.size()]);
}

} // namespace undercroft
