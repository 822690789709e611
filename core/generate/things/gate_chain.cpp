#include "core/generate/things/gate_chain.h"

#include <map>

namespace undercroft {

GateChain longestChain(const Layout& layout)
{
    std::multimap<SubregionId, SubregionId> onward;
    for (const Gate& gate : layout.gates())
        onward.emplace(gate.from, gate.to);
    std::map<SubregionId, int> gatesInto;
    for (const Gate& gate : layout.gates())
        ++gatesInto[gate.to];

    // In order of depth, each with the subregion that its chain began in. A ring of gates has no place here.
    std::vector<std::pair<SubregionId, SubregionId>> queue;
    for (const Subregion& subregion : layout.subregions()) {
        if (onward.contains(subregion.id) && !gatesInto.contains(subregion.id))
            queue.emplace_back(subregion.id, subregion.id);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [id, root] = queue[next];
        for (auto [gate, end] = onward.equal_range(id); gate != end; ++gate) {
            if (--gatesInto[gate->second] == 0)
                queue.emplace_back(gate->second, root);
        }
    }
    if (queue.empty())
        return {};
    return {layout.subregions().find(queue.back().second), layout.subregions().find(queue.back().first)};
}

} // namespace undercroft
