#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>

namespace undercroft {

/// A square of the grid, or the step from one to another. x grows right, y grows down.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    /// Reading order: row by row, left to right.
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b)
    {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int factor) { return {a.x * factor, a.y * factor}; }
};

/// The steps to the cells that share a side: north, east, south, west.
inline constexpr std::array<Cell, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline int stepsBetween(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// Half-open: it holds column x and not column right().
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect fromSides(int left, int top, int right, int bottom)
    {
        return {left, top, right - left, bottom - top};
    }
    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Cell a, Cell b)
    {
        return fromSides(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1,
                         std::max(a.y, b.y) + 1);
    }
    static constexpr Rect of(Cell cell) { return {cell.x, cell.y, 1, 1}; }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Cell topLeft() const { return {x, y}; }
    constexpr Cell centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(Cell cell) const
    {
        return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom();
    }
    constexpr bool contains(Rect other) const { return other.empty() || (*this & other) == other; }
    constexpr bool intersects(Rect other) const { return !(*this & other).empty(); }
    constexpr Rect translated(Cell by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(int margin) const
    {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
    friend constexpr Rect operator&(Rect a, Rect b)
    {
        const Rect common = fromSides(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                                      std::min(a.bottom(), b.bottom()));
        return common.empty() ? Rect{} : common;
    }
    /// The smallest rectangle that holds both.
    friend constexpr Rect operator|(Rect a, Rect b)
    {
        if (a.empty() || b.empty())
            return a.empty() ? b : a;
        return fromSides(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                         std::max(a.bottom(), b.bottom()));
    }
};

/// The seam between two side-by-side cells, named from the upper or left one.
struct Edge {
    enum class Side : std::uint8_t { East, South };

    Cell cell;
    Side side = Side::East;

    /// The cells must share a side.
    static constexpr Edge between(Cell a, Cell b)
    {
        return {std::min(a, b), a.y == b.y ? Side::East : Side::South};
    }

    constexpr Cell otherCell() const { return cell + (side == Side::East ? Cell{1, 0} : Cell{0, 1}); }
    /// The step to the next edge in line: toward +y or +x.
    constexpr Cell along() const { return side == Side::East ? Cell{0, 1} : Cell{1, 0}; }
    constexpr Edge translated(Cell by) const { return {cell + by, side}; }

    friend constexpr auto operator<=>(Edge, Edge) = default;
};

/// One of the eight ways to lay something down: mirrored left to right or not, then turned clockwise.
struct Orientation {
    bool mirrored = false;
    int quarterTurns = 0; ///< 0 to 3.

    constexpr Size apply(Size box) const { return quarterTurns % 2 == 0 ? box : Size{box.height, box.width}; }
    /// Where a cell of a box at the origin lands, with the turned box at the origin too.
    constexpr Cell apply(Cell cell, Size box) const
    {
        if (mirrored)
            cell.x = box.width - 1 - cell.x;
        for (int turn = 0; turn < quarterTurns; ++turn) {
            cell = {box.height - 1 - cell.y, cell.x};
            box = {box.height, box.width};
        }
        return cell;
    }
    /// This orientation followed by another.
    constexpr Orientation then(Orientation next) const
    {
        const int turns = next.mirrored ? 4 - quarterTurns : quarterTurns;
        return {mirrored != next.mirrored, (turns + next.quarterTurns) % 4};
    }

    friend constexpr bool operator==(Orientation, Orientation) = default;
};

} // namespace undercroft
