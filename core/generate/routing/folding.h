#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// The rows or the columns of an area that are kept, numbered on from the area's first without a break.
class FoldedLines {
public:
    /// `isKept` has an entry for each line from `first` on.
    FoldedLines(int first, std::span<const std::uint8_t> isKept);

    int size() const { return int(m_lines.size()); }
    int folded(int line) const { return m_numbers[line - m_first]; }
    int unfolded(int number) const { return m_lines[number - m_first]; }
    /// How far a line lies from the one before it: 1, except across a fold. It may be one past the last.
    int strideTo(int number) const { return m_strides[number - m_first]; }

private:
    int m_first;
    std::vector<int> m_numbers;
    std::vector<int> m_lines;
    std::vector<int> m_strides;
};

/// An area less the rows and columns that lie far from every room, so that work on each of its cells costs
/// what is there, and not the space between.
struct FoldedArea {
    /// Each room must have a cell in the area.
    static FoldedArea of(const Layout& layout, const CellSet& area, std::span<const RoomHandle> rooms);

    /// For one of those rooms. No fold runs through any.
    CellSet folded(const CellSet& room) const;
    Cell unfolded(Cell cell) const { return {columns.unfolded(cell.x), rows.unfolded(cell.y)}; }

    Rect bounds; ///< Before folding.
    FoldedLines columns;
    FoldedLines rows;
    CellSet cells;
    bool isRectangle = false;
};

} // namespace undercroft
