#include "core/rules/key_links.h"

#include "core/rules/step.h"

namespace undercroft {
namespace {

/// The few cells of a list in reading order that are nearest to one, the nearest first.
std::vector<Cell> nearestFew(const std::vector<Cell>& cells, Cell centre)
{
    constexpr std::size_t few = 8;
    const auto farness = [&](Cell cell) { return std::pair(stepsBetween(cell, centre), cell); };
    std::vector<Cell> nearest;
    // Outward row by row, until the rows alone put a cell too far away.
    const auto gather = [&](auto cell, const auto& end) {
        for (; cell != end; ++cell) {
            if (nearest.size() == few && std::abs(cell->y - centre.y) > stepsBetween(nearest.back(), centre))
                return;
            nearest.insert(std::ranges::upper_bound(nearest, farness(*cell), {}, farness), *cell);
            nearest.resize(std::min(nearest.size(), few));
        }
    };
    const auto middle = std::ranges::lower_bound(cells, centre);
    gather(middle, cells.end());
    gather(std::reverse_iterator(middle), cells.rend());
    return nearest;
}

} // namespace

std::vector<KeyLink> keyLinks(const Layout& layout)
{
    std::map<KeyName, std::vector<Cell>> keys;
    for (const ThingHandle key : layout.keys())
        keys[layout[key].key].push_back(layout[key].at);
    std::vector<KeyLink> links;
    for (const PassageHandle handle : layout.locks()) {
        const Passage& lock = layout[handle];
        for (const auto& [name, entries] : keysNeeded(lock)) {
            for (const Cell cell : nearestFew(keys[name], lock.from))
                links.push_back({name, cell, lock.edge()});
        }
    }
    return links;
}

} // namespace undercroft
