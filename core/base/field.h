#pragma once

#include "core/base/cell_set.h"

#include <span>
#include <vector>

namespace undercroft {

/// A value for every cell of a rectangle, in one flat array: the scratch space of floods and exporters.
template <typename Value>
class Field {
public:
    Field() = default;
    explicit Field(Rect bounds, Value initial = {})
        : m_bounds(bounds), m_values(bounds.size().area(), initial)
    {
    }

    Rect bounds() const { return m_bounds; }
    int indexOf(Cell cell) const { return (cell.y - m_bounds.y) * m_bounds.width + cell.x - m_bounds.x; }
    Cell cellAt(int index) const
    {
        return {m_bounds.x + index % m_bounds.width, m_bounds.y + index / m_bounds.width};
    }

    Value& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const Value& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    Value& operator[](int index) { return m_values[index]; }
    const Value& operator[](int index) const { return m_values[index]; }
    Value valueOr(Cell cell, Value outside) const
    {
        return m_bounds.contains(cell) ? (*this)[cell] : outside;
    }

    std::span<Value> values() { return m_values; }
    std::span<const Value> values() const { return m_values; }

    /// Cells outside the bounds are passed over.
    void fill(const CellSet& cells, Value value)
    {
        for (const Run run : cells.runsInRows(m_bounds.y, m_bounds.bottom())) {
            if (const Rect part = run.rect() & m_bounds; !part.empty())
                std::fill_n(&(*this)[part.topLeft()], part.width, value);
        }
    }

private:
    Rect m_bounds;
    std::vector<Value> m_values;
};

} // namespace undercroft
