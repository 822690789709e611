#include "core/generate/corridor.h"

#include "core/base/text.h"
#include "core/generate/routing/linker.h"

namespace undercroft {

Result<Outcome> routeCorridor(const Layout& layout, Cell from, Cell to, int width, Seed seed)
{
    if (const Result<> valid = findParameter<Recipe>("corridor_width")->spec.validate(width); !valid)
        return failure(valid);
    for (const Cell end : {from, to}) {
        if (!layout.bounds().contains(end))
            return refusal(filled(Text::tr("%1 is off the %2 map"), end, layout.size()));
    }
    const RoomHandle source = layout.roomAt(from);
    const RoomHandle target = layout.roomAt(to);
    if (source && source == target)
        return refusal(filled(Text::tr("Both ends are in %1"), layout[source].title()), to);

    RouteRequest request{.from = from,
                         .to = to,
                         .detour = 32 + stepsBetween(from, to) / 2,
                         .stepLimit = std::size_t(50'000 + 60 * stepsBetween(from, to)),
                         .crossesCorridors = true};
    if (source)
        request.sources = {&source, 1};
    if (target)
        request.isTarget = [&](RoomHandle room) { return room == target; };

    Outcome outcome{layout};
    const Recipe plain{.wiggle = 0, .corridorWidth = width, .doors = 0};
    Linker linker(outcome.layout, anywhere(), plain,
                  Random(seed, "corridor", toText(from).toUtf8().constData()));
    const Path path = linker.route(request, Squeeze::Cramped);
    if (path.empty())
        return refusal(filled(Text::tr("There is no way through the rock from %1 to %2"), from, to), to);
    linker.build(path, {.kept = true});
    return outcome;
}

} // namespace undercroft
