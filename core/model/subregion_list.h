#pragma once

#include "core/model/subregion.h"

namespace undercroft {

/// A layout's subregions, sorted by id, with an index of which one holds each cell. Lookups give null for
/// none.
class SubregionList {
public:
    /// A run of cells and the position in the list of the subregion that holds it.
    struct HeldRun {
        Run run;
        int position = 0;
    };

    SubregionList() = default;
    explicit SubregionList(std::vector<Subregion> subregions);

    const std::vector<Subregion>& all() const { return m_subregions; }
    auto begin() const { return m_subregions.begin(); }
    auto end() const { return m_subregions.end(); }
    int size() const { return int(m_subregions.size()); }
    bool empty() const { return m_subregions.empty(); }
    const Subregion& operator[](int position) const { return m_subregions[position]; }
    int positionOf(const Subregion& member) const { return int(&member - m_subregions.data()); }

    const Subregion* find(const SubregionId& id) const;
    const Subregion* at(Cell cell) const;
    /// The one that holds every cell of the set: the subregion that a room is *in*.
    const Subregion* holding(const CellSet& cells) const;
    /// The runs that share a cell with one, left to right.
    std::span<const HeldRun> runsMeeting(Run run) const;
    /// Left to right.
    std::span<const HeldRun> row(int y) const;

    bool operator==(const SubregionList& other) const { return m_subregions == other.m_subregions; }

private:
    std::vector<Subregion> m_subregions;
    std::vector<std::vector<HeldRun>> m_rows;
};

} // namespace undercroft
