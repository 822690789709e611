#include "core/edit/paste.h"

#include "core/base/text.h"
#include "core/edit/subregion_edits.h"
#include "core/model/floor.h"
#include "core/rules/step.h"

#include <map>

namespace undercroft {
namespace {

void giveNewIds(Clip& clip, const Layout& layout, Seed seed)
{
    Random random(seed, "paste");
    std::map<SubregionId, SubregionId> subregionIds;
    for (Subregion& subregion : clip.subregions)
        subregion.id = subregionIds[subregion.id] = unusedSubregionId(layout, random);
    for (Gate& gate : clip.gates) {
        gate.from = subregionIds.at(gate.from);
        gate.to = subregionIds.at(gate.to);
    }
    clip.renameRooms([&](const Room&) { return layout.rooms().unusedId(random); });
    for (Passage& passage : clip.passages) {
        if (layout.passages().find(passage.id))
            passage.id = layout.passages().unusedId(random);
    }
    for (Thing& thing : clip.things)
        thing.id = layout.things().unusedId(random);
}

bool sharesAnId(const Clip& clip, const Layout& layout)
{
    const auto anyIn = [](const auto& records, const auto& table) {
        return std::ranges::any_of(records, [&](const auto& record) { return bool(table.find(record.id)); });
    };
    return anyIn(clip.subregions, layout.subregions()) || anyIn(clip.rooms, layout.rooms()) ||
           anyIn(clip.passages, layout.passages()) || anyIn(clip.things, layout.things());
}

void markPlacedByHand(Clip& clip)
{
    for (Room& room : clip.rooms)
        room.kept = true;
    for (Passage& passage : clip.passages)
        passage.pinned = true;
    for (Thing& thing : clip.things)
        thing.pinned = true;
}

/// Stops at the first run that does, so on a full map it turns a place down far sooner than a paste would.
bool meetsFloor(const Layout& layout, const CellSet& cells, Cell offset)
{
    return std::ranges::any_of(cells.runs(), [&](Run run) {
        return !floorIn(layout, CellSet(run.rect().translated(offset))).empty();
    });
}

/// The ring of offsets that lie `distance` steps of `stride` away, those to the right and below first.
std::vector<Cell> ringOfOffsets(int distance, Cell stride)
{
    const Rect square = Rect::of({}).grown(distance);
    const CellSet ring = CellSet(square) - CellSet(square.grown(-1));
    std::vector<Cell> offsets;
    for (const Cell cell : ring)
        offsets.push_back({cell.x * stride.x, cell.y * stride.y});
    std::ranges::stable_sort(offsets, {}, [&](Cell offset) {
        return std::tuple(offset.x != 0 && offset.y != 0, offset.x < 0 || offset.y < 0, offset.y != 0);
    });
    return offsets;
}

} // namespace

Result<Edited> pasteClip(const Layout& layout, const Clip& clip, Placement placement, Seed seed,
                         PastedIds ids)
{
    if (clip.empty())
        return refusal(Text::tr("There is nothing to paste"));
    Clip copy = clip.placed(placement);
    if (const Result<> lands = copy.validateLanding(layout); !lands)
        return failure(lands);

    QStringList notes;
    const auto isStart = [](const Thing& thing) { return thing.kind == kinds::start; };
    if (std::ranges::any_of(copy.things, isStart) && startOf(layout)) {
        std::erase_if(copy.things, isStart);
        notes << Text::tr("Left out the start, as the level has one.");
    }
    markPlacedByHand(copy);
    if (ids == PastedIds::New || sharesAnId(copy, layout))
        giveNewIds(copy, layout, seed);
    else
        copy.forgetAbsentHosts();
    Layout draft = layout;
    auto [pasted, leftOut] = std::move(copy).addTo(draft);
    if (leftOut > 0)
        notes << counted(leftOut, Text::tr("Left out %1 passage that has no wall here."),
                         Text::tr("Left out %1 passages that have no wall here."));

    if (!pasted.rooms.empty()) {
        pasted.passages.clear();
        pasted.things.clear();
    }
    Selection selected = pasted.selection(draft);
    return Edited({std::move(draft), notes}, std::move(selected));
}

Result<Edited> duplicateSelection(const Layout& layout, const Selection& selection, Seed seed)
{
    const Clip clip = Clip::of(layout, selection);
    if (clip.empty())
        return refusal(Text::tr("Nothing is selected"));
    const CellSet floor = clip.floor();
    const auto tryRing = [&](int distance, Cell stride) -> std::optional<Edited> {
        for (const Cell offset : ringOfOffsets(distance, stride)) {
            if (!layout.bounds().contains(clip.box.translated(offset)) || meetsFloor(layout, floor, offset))
                continue;
            if (Result<Edited> pasted = pasteClip(layout, clip, {clip.box.topLeft() + offset}, seed))
                return std::move(*pasted);
        }
        return {};
    };
    // Straight beside the original is tidiest; failing that, finer steps find a gap further off.
    const int gap = clip.rooms.empty() ? 0 : 1;
    std::optional<Edited> copy = tryRing(1, {clip.box.width + gap, clip.box.height + gap});
    constexpr int furthestRing = 24;
    const Cell stride{std::max(1, clip.box.width / 4), std::max(1, clip.box.height / 4)};
    for (int distance = 1; !copy && distance <= furthestRing; ++distance)
        copy = tryRing(distance, stride);
    if (!copy)
        return refusal(Text::tr("There is no space for a copy nearby; copy and paste it instead"),
                       clip.box.centre());
    return std::move(*copy);
}

} // namespace undercroft
