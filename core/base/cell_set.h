#pragma once

#include "core/base/geometry.h"

#include <iterator>
#include <span>
#include <vector>

namespace undercroft {

/// The cells of one row from column `left` up to, and not including, `right`.
struct Run {
    int y = 0;
    int left = 0;
    int right = 0;

    constexpr int length() const { return right - left; }
    constexpr Rect rect() const { return {left, y, length(), 1}; }
    friend constexpr auto operator<=>(Run, Run) = default;
};

/// A set of cells, kept as sorted runs that neither overlap nor touch. Its cost follows its outline, not its
/// bounds, so a corridor may span the map. It iterates in reading order.
class CellSet {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Cell;

        Iterator() = default;
        explicit Iterator(const Run* run) : m_run(run) {}

        Cell operator*() const { return {m_run->left + m_offset, m_run->y}; }
        Iterator& operator++()
        {
            if (++m_offset == m_run->length())
                *this = Iterator(m_run + 1);
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Run* m_run = nullptr;
        int m_offset = 0;
    };

    CellSet() = default;
    explicit CellSet(Rect rect);
    /// Runs and cells may come in any order and may repeat; reading order is quickest.
    static CellSet fromRuns(std::vector<Run> runs);
    static CellSet fromCells(std::span<const Cell> cells);
    static CellSet fromCells(std::initializer_list<Cell> cells) { return fromCells(std::span(cells)); }

    std::span<const Run> runs() const { return m_runs; }
    std::span<const Run> runsInRows(int top, int bottom) const;
    Iterator begin() const { return Iterator(m_runs.data()); }
    Iterator end() const { return Iterator(m_runs.data() + m_runs.size()); }

    bool empty() const { return m_runs.empty(); }
    int size() const;
    Rect bounds() const;
    bool contains(Cell cell) const;
    bool contains(const CellSet& other) const { return (other - *this).empty(); }
    bool intersects(const CellSet& other) const { return !(*this & other).empty(); }

    /// These four need a set that is not empty.
    Cell first() const { return *begin(); }
    Cell at(int index) const;
    /// By steps, then by reading order.
    Cell nearestTo(Cell cell) const;
    /// The cell that stands for it in messages and on the map.
    Cell middle() const { return nearestTo(bounds().centre()); }

    CellSet translated(Cell by) const;
    /// Flipped and turned as a part of `box`, whose top left corner stays where it is.
    CellSet oriented(Orientation orientation, Rect box) const;
    /// With every cell that shares a side with it.
    CellSet withNeighbours() const;
    /// The parts joined by sides, ordered by their first cells.
    std::vector<CellSet> pieces() const;
    /// The first of the pieces with the most cells. Empty for an empty set.
    CellSet largestPiece() const;
    bool isOnePiece() const;
    /// Rectangles that cover it without overlap; equal runs in successive rows share one.
    std::vector<Rect> rects() const;

    friend bool operator==(const CellSet&, const CellSet&) = default;
    friend CellSet operator|(const CellSet& a, const CellSet& b);
    friend CellSet operator&(const CellSet& a, const CellSet& b);
    friend CellSet operator-(const CellSet& a, const CellSet& b);

private:
    std::vector<Run> m_runs;
};

} // namespace undercroft
