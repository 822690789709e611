#include "tests/core/generate/linking/golden.h"

#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/reroll.h"

namespace undercroft {
namespace {

std::uint64_t hashOf(const Layout& layout)
{
    std::uint64_t hash = 0;
    const auto mix = [&](const std::string& text, std::initializer_list<int> numbers) {
        hash = stableHash(text, hash);
        for (const int number : numbers)
            hash = stableHash(std::to_string(number), hash);
    };
    for (const RoomHandle room : layout.roomsIn(layout.bounds())) {
        for (const Run run : layout[room].cells.runs())
            mix(layout[room].id.utf8(), {run.y, run.left, run.right});
    }
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        const Passage& passage = layout[handle];
        mix(passage.id.utf8(),
            {passage.from.x, passage.from.y, passage.to.x, passage.to.y, int(passage.kind), passage.width});
    }
    for (const ThingHandle handle : layout.thingsIn(layout.bounds()))
        mix(layout[handle].id.utf8() + layout[handle].kind.utf8(),
            {layout[handle].at.x, layout[handle].at.y});
    return hash;
}

} // namespace

std::string goldenHashes()
{
    std::string lines;
    std::uint32_t seed = 0;
    for (const char* method : {"grow", "scatter", "maze", "split"}) {
        for (const bool thinWalls : {true, false}) {
            Recipe recipe{
                .method = method, .nested = 0.3, .wiggle = 0.6, .corridorWidth = 1 + int(++seed % 3)};
            for (const char* shape : {"rect", "long", "jagged", "cavern"})
                recipe.shapes[shape] = 1;
            Layout layout = *gatedLayout(Layout({96, 72}), 3, Seed{seed});
            layout.editSettings().recipe = recipe;
            layout.editSettings().thinWalls = thinWalls;
            lines += std::string(method) + (thinWalls ? " thin" : " thick");
            const auto record = [&](const Result<Outcome>& outcome) {
                layout = outcome ? outcome->layout : layout;
                lines += outcome ? ' ' + std::to_string(hashOf(layout)) : " refused";
            };
            record(generate(layout, {.seed = Seed{seed}}));
            const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
            const RoomHandle grown =
                *std::ranges::find_if(rooms, [&](RoomHandle room) { return layout[room].isGrown(); });
            record(rerollRoom(layout, {.room = layout[grown].id, .seed = Seed{seed}}));
            record(generate(layout, {layout.subregions()[0].id, Seed{seed}}));
            record(addLoops(layout, {.share = 0.7, .seed = Seed{seed}}));
            lines += '\n';
        }
    }
    return lines;
}

} // namespace undercroft
