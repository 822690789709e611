#pragma once

#include "ui/render/layers/frame.h"

#include <map>

namespace undercroft {

/// The colours of the cells of one subregion, or of those in none, by role.
struct Tints {
    std::array<QRgb, 2 * selectedRole> fill{};
    std::array<QRgb, 2 * selectedRole> grid{};
};

/// Divides rows of the map into stretches that share their tints.
class TintedRows {
public:
    /// `selectionShare` is how much of the selection's colour a selected room takes on.
    TintedRows(const Frame& frame, double selectionShare);

    /// Calls `visit(run, tints)` from left to right. The row must be on the map.
    template <typename Visit>
    void forEachStretch(Run row, Visit visit)
    {
        const auto held = m_frame.layout.subregions().row(row.y);
        auto next = std::ranges::upper_bound(held, row.left, {}, [](const auto& h) { return h.run.right; });
        while (row.left < row.right) {
            const bool inside = next != held.end() && next->run.left <= row.left;
            const int limit = next == held.end() ? row.right : inside ? next->run.right : next->run.left;
            const Run stretch{row.y, row.left, std::min(limit, row.right)};
            visit(stretch, tintsAt(inside ? (next++)->position : noSubregion));
            row.left = stretch.right;
        }
    }

private:
    static constexpr int noSubregion = -1;
    const Tints& tintsAt(int position);

    const Frame& m_frame;
    double m_selectionShare;
    std::map<int, Tints> m_known;
};

} // namespace undercroft
