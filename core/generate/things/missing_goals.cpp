#include "core/generate/things/goals.h"
#include "core/rules/step.h"

#include <map>
#include <set>

namespace undercroft {
namespace {

template <typename Visit>
void forEachGoal(const Layout& draft, std::span<const LooseGoal> loose, Visit visit)
{
    for (const auto& [handle, thing] : draft.things())
        visit(thing);
    for (const LooseGoal& goal : loose)
        visit(goal.thing);
}

ThingId unusedGoalId(const Layout& draft, std::span<const LooseGoal> loose, Random& random)
{
    while (true) {
        ThingId id = draft.things().unusedId(random);
        if (std::ranges::none_of(loose, [&](const LooseGoal& goal) { return goal.thing.id == id; }))
            return id;
    }
}

} // namespace

std::vector<LooseGoal> missingKeys(const Layout& draft, std::span<const LooseGoal> loose, bool forEveryLock)
{
    std::map<KeyName, Holding> supply;
    forEachGoal(draft, loose, [&](const Thing& thing) {
        if (thing.kind == kinds::key)
            supply[thing.key].add(thing.singleUse);
    });
    std::set<KeyName> named;
    for (const auto& [key, holding] : supply)
        named.insert(key);

    std::vector<LooseGoal> keys;
    std::map<KeyName, Random> ids;
    const auto addKey = [&](const KeyName& name, bool singleUse) {
        // The ids follow from the key's name alone, so that they are the same for every seed.
        Random& random = ids.try_emplace(name, Seed{}, "key", name.utf8()).first->second;
        keys.push_back({{.id = unusedGoalId(draft, loose, random),
                         .kind = kinds::key,
                         .key = name,
                         .singleUse = singleUse}});
        supply[name].add(singleUse);
        named.insert(name);
    };
    for (const Gate& gate : draft.gates()) {
        if (supply[gate.key].empty())
            addKey(gate.key, gate.singleUse);
        supply[gate.key].spend(1);
    }
    if (forEveryLock) {
        std::set<KeyName> wanted;
        for (const PassageHandle lock : draft.locks())
            wanted.insert_range(draft[lock].keys);
        for (const KeyName& name : wanted) {
            if (!named.contains(name))
                addKey(name, false);
        }
    }
    return keys;
}

std::vector<LooseGoal> missingEnds(const Layout& draft, std::span<const LooseGoal> loose, Seed seed)
{
    Random random(seed, "ends");
    std::vector<LooseGoal> ends;
    for (const ThingKind& kind : {kinds::start, kinds::exit}) {
        bool exists = false;
        forEachGoal(draft, loose, [&](const Thing& thing) { exists = exists || thing.kind == kind; });
        if (!exists)
            ends.push_back({{.id = unusedGoalId(draft, loose, random), .kind = kind}});
    }
    return ends;
}

} // namespace undercroft
