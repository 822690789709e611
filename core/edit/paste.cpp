#include "core/edit/paste.h"

#include "core/base/text.h"
#include "core/edit/subregion_edits.h"
#include "core/model/floor.h"
#include "core/rules/step.h"

#include <map>
#include <unordered_map>

namespace undercroft {
namespace {

const QString footingProperty = QStringLiteral("undercroft.footing");

/// Puts floor under those of a clip's passages and things that the layout has none for.
void addFootings(Layout& layout, const Clip& clip)
{
    const auto support = [&](Rect rect) {
        std::vector<Run> bare;
        for (int y = rect.y; y < rect.bottom(); ++y) {
            forEachStretch(layout, {y, rect.x, rect.right()}, [&](Run stretch, RoomHandle room) {
                if (!room)
                    bare.push_back(stretch);
            });
        }
        for (CellSet& piece : CellSet::fromRuns(std::move(bare)).pieces()) {
            layout.add(Room{.id = RoomId::fromText(footingProperty + u'.' + toText(piece.first())),
                            .cells = std::move(piece),
                            .properties = {{footingProperty, true}}});
        }
    };
    for (const Passage& passage : clip.passages) {
        const Edge first = passage.edge();
        const Edge last = passage.edge(passage.width - 1);
        support(Rect::spanning(first.cell, last.cell));
        support(Rect::spanning(first.otherCell(), last.otherCell()));
    }
    for (const Thing& thing : clip.things)
        support(thing.bounds());
}

/// Gives each room the id `idFor(room)`. One that is carved from another follows its host, or becomes a room
/// of its own if the host was left behind.
template <typename IdFor>
void renameRooms(Clip& clip, IdFor idFor)
{
    std::unordered_map<RoomId, RoomId> hosts;
    for (const Room& room : clip.rooms)
        hosts.try_emplace(room.carvedFrom);
    for (Room& room : clip.rooms) {
        const auto host = hosts.find(room.id);
        room.id = idFor(room);
        if (host != hosts.end())
            host->second = room.id;
    }
    for (Room& room : clip.rooms)
        room.carvedFrom = hosts.at(room.carvedFrom);
}

void forgetAbsentHosts(Clip& clip)
{
    renameRooms(clip, [](const Room& room) { return room.id; });
}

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
    renameRooms(clip, [&](const Room&) { return layout.rooms().unusedId(random); });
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

Layout layoutFromClip(Clip clip)
{
    Layout layout(clip.empty() ? Size{1, 1} : clip.box.size());
    clip = std::move(clip).placed({});
    forgetAbsentHosts(clip);
    Clip standing{.passages = std::exchange(clip.passages, {}), .things = std::exchange(clip.things, {})};
    std::move(clip).addTo(layout);
    addFootings(layout, standing);
    std::move(standing).addTo(layout);
    return layout;
}

Clip clipFromLayout(const Layout& layout)
{
    Clip clip = Clip::ofRecords(layout, Records::all(layout));
    std::erase_if(clip.rooms, [](const Room& room) { return room.properties.contains(footingProperty); });
    return clip;
}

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
        forgetAbsentHosts(copy);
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
