#include "core/rules/gate_locks.h"

#include "core/rules/step.h"

namespace undercroft {

GateLocks::GateLocks(const Layout& layout)
{
    for (const PassageHandle handle : layout.locks()) {
        const Passage& passage = layout[handle];
        const Lock lock{
            handle,
            {layout.subregionOf(layout.roomAt(passage.from)), layout.subregionOf(layout.roomAt(passage.to))}};
        for (const auto& [key, entries] : keysNeeded(passage))
            m_locks[key].push_back(lock);
    }
}

std::vector<PassageHandle> GateLocks::of(const Gate& gate) const
{
    const auto named = m_locks.find(gate.key);
    if (named == m_locks.end())
        return {};
    const auto isThird = [&](const Subregion* side) {
        return side && side->id != gate.from && side->id != gate.to;
    };
    std::vector<PassageHandle> between;
    std::vector<PassageHandle> within;
    for (const Lock& lock : named->second) {
        if (std::ranges::none_of(lock.sides, isThird))
            (lock.sides[0] && lock.sides[0] == lock.sides[1] ? within : between).push_back(lock.handle);
    }
    return between.empty() ? within : between;
}

} // namespace undercroft
