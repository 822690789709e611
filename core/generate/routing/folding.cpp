#include "core/generate/routing/folding.h"

namespace undercroft {

FoldedLines::FoldedLines(int first, std::span<const std::uint8_t> isKept) : m_first(first)
{
    for (int line = first; const std::uint8_t kept : isKept) {
        m_numbers.push_back(first + size());
        if (kept) {
            m_strides.push_back(m_lines.empty() ? 1 : line - m_lines.back());
            m_lines.push_back(line);
        }
        ++line;
    }
    m_strides.push_back(1);
}

FoldedArea FoldedArea::of(const Layout& layout, const CellSet& area, std::span<const RoomHandle> rooms)
{
    // No fold comes between rooms that are nearer to each other than twice this.
    constexpr int keptMargin = 32;
    const Rect bounds = area.bounds();
    // The way round a bay may lead far from any room, so an area that has one is kept whole.
    const bool isRectangle = area.size() == bounds.size().area();
    std::vector<std::uint8_t> keptColumns(bounds.width, isRectangle ? 0 : 1);
    std::vector<std::uint8_t> keptRows(bounds.height, isRectangle ? 0 : 1);
    for (const RoomHandle room : rooms) {
        const Rect near = layout[room].cells.bounds().grown(keptMargin) & bounds;
        std::fill_n(&keptColumns[near.x - bounds.x], near.width, 1);
        std::fill_n(&keptRows[near.y - bounds.y], near.height, 1);
    }
    FoldedLines columns(bounds.x, keptColumns);
    FoldedLines rows(bounds.y, keptRows);
    CellSet cells = isRectangle ? CellSet(Rect{bounds.x, bounds.y, columns.size(), rows.size()}) : area;
    return {bounds, std::move(columns), std::move(rows), std::move(cells), isRectangle};
}

CellSet FoldedArea::folded(const CellSet& room) const
{
    const Cell corner = (room.bounds() & bounds).topLeft();
    return room.translated(Cell{columns.folded(corner.x), rows.folded(corner.y)} - corner);
}

} // namespace undercroft
