#include "core/edit/thing_edits.h"

#include "core/base/text.h"
#include "core/edit/change.h"
#include "core/rules/step.h"

namespace undercroft {

Result<Edited> addThing(const Layout& layout, Thing thing, Seed seed)
{
    KeySuggestions suggestions(layout, KeySuggestions::For::Keys);
    if (const Result<> valid = completeThing(layout, thing, suggestions); !valid)
        return failure(valid);
    if (const ThingHandle start = thing.kind == kinds::start ? startOf(layout) : ThingHandle{})
        return changeThings(layout, {.things = {layout[start].id}},
                            [&](Thing& moved) { moved.at = thing.at; });

    Random random(seed, "thing");
    thing.id = layout.things().unusedId(random);
    thing.pinned = true;
    Layout draft = layout;
    draft.add(thing);
    return Edited({std::move(draft)}, Selection{.things = {thing.id}});
}

Result<> completeThing(const Layout& layout, Thing& thing, KeySuggestions& suggestions)
{
    if (thing.kind.empty())
        return badInput(Text::tr("A thing needs a kind"), thing.at);
    if (!layout.roomAt(thing.at))
        return refusal(filled(Text::tr("A thing stands on floor, and %1 is rock"), thing.at), thing.at);
    if (thing.kind != kinds::key) {
        thing.key = {};
        thing.singleUse = false;
    } else if (thing.key.empty()) {
        thing.key = suggestions.next();
    }
    return {};
}

std::vector<ThingKind> thingKindsIn(const Layout& layout)
{
    std::vector<ThingKind> all(std::from_range, kinds::builtIn);
    std::set<ThingKind> named;
    for (const auto& [handle, thing] : layout.things()) {
        if (!std::ranges::contains(all, thing.kind))
            named.insert(thing.kind);
    }
    all.append_range(named);
    return all;
}

} // namespace undercroft
