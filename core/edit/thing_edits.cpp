#include "core/edit/thing_edits.h"

#include "core/base/text.h"
#include "core/edit/change.h"
#include "core/edit/key_names.h"

namespace undercroft {

const Thing* firstStart(const Layout& layout)
{
    const Thing* first = nullptr;
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.kind == kinds::start && (!first || thing.id < first->id))
            first = &thing;
    }
    return first;
}

Result<Edited> addThing(const Layout& layout, Thing thing, Seed seed)
{
    if (const Result<> valid = completeThing(layout, thing); !valid)
        return failure(valid);
    if (const Thing* start = thing.kind == kinds::start ? firstStart(layout) : nullptr)
        return changeThings(layout, {.things = {start->id}}, [&](Thing& moved) { moved.at = thing.at; });

    Random random(seed, "thing");
    thing.id = layout.things().unusedId(random);
    thing.pinned = true;
    Layout draft = layout;
    draft.add(thing);
    return Edited({std::move(draft)}, Selection{.things = {thing.id}});
}

Result<> completeThing(const Layout& layout, Thing& thing)
{
    if (thing.kind.empty())
        return badInput(Text::tr("A thing needs a kind"), thing.at);
    if (!layout.roomAt(thing.at))
        return refusal(filled(Text::tr("A thing stands on floor, and %1 is rock"), thing.at), thing.at);
    if (thing.kind != kinds::key) {
        thing.key = {};
        thing.singleUse = false;
    } else if (thing.key.empty()) {
        thing.key = suggestedKeyForThing(layout);
    }
    return {};
}

std::vector<ThingKind> thingKindsIn(const Layout& layout)
{
    std::set<ThingKind> named;
    for (const auto& [handle, thing] : layout.things())
        named.insert(thing.kind);
    std::vector<ThingKind> all(kinds::builtIn.begin(), kinds::builtIn.end());
    for (const ThingKind& kind : all)
        named.erase(kind);
    all.insert(all.end(), named.begin(), named.end());
    return all;
}

} // namespace undercroft
