#include "core/edit/gate_edits.h"

#include "core/base/text.h"
#include "core/edit/key_names.h"
#include "core/rules/gate_locks.h"

namespace undercroft {
namespace {

/// The records that a built gate has to itself.
struct GateParts {
    std::vector<PassageHandle> locks;
    std::vector<ThingHandle> keys;
    bool sharesItsKey = false;
};

GateParts partsOf(const Layout& layout, const Gate& gate)
{
    GateParts parts{.locks = GateLocks(layout).of(gate)};
    parts.sharesItsKey = std::ranges::count(layout.gates(), gate.key, &Gate::key) > 1;
    for (const PassageHandle lock : layout.locks()) {
        if (std::ranges::contains(layout[lock].keys, gate.key) && !std::ranges::contains(parts.locks, lock))
            parts.sharesItsKey = true;
    }
    if (!parts.sharesItsKey && !parts.locks.empty()) {
        std::ranges::copy_if(layout.keys(), std::back_inserter(parts.keys),
                             [&](ThingHandle key) { return layout[key].key == gate.key; });
    }
    return parts;
}

Result<std::vector<Gate>> gatesBesides(const Layout& layout, const Gate& gate)
{
    std::vector<Gate> gates = layout.gates();
    const auto found = std::ranges::find(gates, gate);
    if (found == gates.end())
        return refusal(Text::tr("That gate is no longer in the layout"));
    gates.erase(found);
    return gates;
}

Result<Layout> withGate(Layout layout, std::vector<Gate> others, const Gate& gate)
{
    const Subregion* from = layout.subregions().find(gate.from);
    const Subregion* to = layout.subregions().find(gate.to);
    if (!from || !to || from == to)
        return refusal(Text::tr("A gate leads from one subregion to another"));
    if (gate.key.empty())
        return refusal(Text::tr("A gate needs the name of its key"));
    const auto joinsTheSame = [&](const Gate& other) {
        return std::minmax(other.from, other.to) == std::minmax(gate.from, gate.to);
    };
    if (std::ranges::any_of(others, joinsTheSame))
        return refusal(filled(Text::tr("%1 and %2 already have a gate"), from->title(), to->title()));
    others.push_back(gate);
    layout.setGates(std::move(others));
    return layout;
}

} // namespace

Result<Edited> addGate(const Layout& layout, Gate gate)
{
    if (gate.key.empty())
        gate.key = KeySuggestions(layout, KeySuggestions::For::Locks).next();
    Result<Layout> draft = withGate(layout, layout.gates(), gate);
    if (!draft)
        return failure(draft);
    QStringList notes;
    if (GateLocks(layout).of(gate).empty())
        notes << filled(Text::tr("Connect or Generate builds the %1 lock and its key."), gate.key);
    return Edited({std::move(*draft), notes});
}

Result<Edited> changeGate(const Layout& layout, const Gate& gate, const Gate& changed)
{
    Result<Layout> draft = gatesBesides(layout, gate).and_then([&](std::vector<Gate> others) {
        return withGate(layout, std::move(others), changed);
    });
    if (!draft)
        return failure(draft);
    const GateParts parts = partsOf(layout, gate);
    for (const PassageHandle lock : parts.locks)
        draft->change(lock,
                      [&](Passage& passage) { std::ranges::replace(passage.keys, gate.key, changed.key); });
    for (const ThingHandle key : parts.keys) {
        draft->change(key, [&](Thing& thing) {
            thing.key = changed.key;
            thing.singleUse = changed.singleUse;
        });
    }
    QStringList notes;
    if (parts.sharesItsKey && (gate.key != changed.key || gate.singleUse != changed.singleUse))
        notes << filled(Text::tr("The %1 keys stay as they are: they open something else too."), gate.key);
    return Edited({std::move(*draft), notes});
}

Result<Edited> removeGate(const Layout& layout, const Gate& gate)
{
    Result<std::vector<Gate>> others = gatesBesides(layout, gate);
    if (!others)
        return failure(others);
    Outcome outcome{layout};
    outcome.layout.setGates(std::move(*others));
    const GateParts parts = partsOf(layout, gate);
    for (const PassageHandle lock : parts.locks) {
        outcome.layout.change(lock, [&](Passage& passage) {
            std::erase(passage.keys, gate.key);
            if (passage.keys.empty())
                passage.setKind(PassageKind::Door);
        });
    }
    for (const ThingHandle key : parts.keys)
        outcome.layout.remove(key);
    if (!parts.locks.empty()) {
        outcome.notes << filled(parts.keys.empty() ? Text::tr("Its %1 lock is gone.")
                                                   : Text::tr("Its %1 lock and key are gone."),
                                gate.key);
    }
    return Edited(std::move(outcome));
}

} // namespace undercroft
