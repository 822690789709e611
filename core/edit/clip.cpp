#include "core/edit/clip.h"

#include "core/base/text.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"
#include "core/model/floor.h"

#include <unordered_map>

namespace undercroft {
namespace {

/// Takes cells, and what stands on them, from a box to a placement.
class Mapping {
public:
    Mapping(Rect box, Placement placement) : m_box(box), m_placement(placement) {}

    Cell operator()(Cell cell) const
    {
        return m_placement.orientation.apply(cell - m_box.topLeft(), m_box.size()) + m_placement.topLeft;
    }
    Rect operator()(Rect rect) const
    {
        return Rect::spanning((*this)(rect.topLeft()), (*this)(Cell{rect.right() - 1, rect.bottom() - 1}));
    }
    CellSet operator()(const CellSet& cells) const
    {
        const Cell by = m_placement.topLeft - m_box.topLeft();
        return m_placement.orientation == Orientation{}
                   ? cells.translated(by)
                   : cells.oriented(m_placement.orientation, m_box).translated(by);
    }

    void apply(Subregion& subregion) const
    {
        std::vector<Rect> rects = subregion.area.rects();
        std::ranges::transform(rects, rects.begin(), *this);
        subregion.area = Area(std::move(rects));
    }
    void apply(Room& room) const
    {
        for (CellSet* cells : {&room.cells, &room.paintedIn, &room.paintedOut})
            *cells = (*this)(*cells);
        if (room.origin)
            room.origin = (*this)(*room.origin);
    }
    void apply(Passage& passage) const
    {
        // Either end of a wide passage may become its first edge.
        const Cell toLast = passage.edge().along() * (passage.width - 1);
        passage.to = std::min((*this)(passage.to), (*this)(passage.to + toLast));
        passage.from = std::min((*this)(passage.from), (*this)(passage.from + toLast));
    }
    void apply(Thing& thing) const { thing.at = (*this)(thing.at); }

private:
    Rect m_box;
    Placement m_placement;
};

template <typename Record>
std::vector<Record> copiesOf(const Layout& layout, const std::vector<Handle<Record>>& handles)
{
    std::vector<Record> copies;
    copies.reserve(handles.size());
    for (const Handle<Record> handle : handles)
        copies.push_back(layout[handle]);
    return copies;
}

std::vector<Prefab> prefabsNamedBy(const Clip& clip, const Layout& layout)
{
    std::vector<Prefab> named;
    std::ranges::copy_if(layout.settings().prefabs, std::back_inserter(named), [&](const Prefab& prefab) {
        return std::ranges::any_of(clip.rooms,
                                   [&](const Room& room) { return room.params.prefab == prefab.name; }) ||
               std::ranges::any_of(clip.subregions, [&](const Subregion& subregion) {
                   return subregion.recipe && subregion.recipe->prefabs.contains(prefab.name);
               });
    });
    return named;
}

Failure blockedBy(const QString& pattern, const Layout& layout, Cell cell)
{
    const Room& room = layout[layout.roomAt(cell)];
    const QString unnamed = room.isCorridor() ? Text::tr("A corridor") : Text::tr("A room");
    return refusal(filled(pattern, room.name.isEmpty() ? unnamed : u'"' + room.name + u'"', cell), cell);
}

/// The first cell that shares a side with another room of the clip, with no passage between them.
std::optional<Cell> thinWallWithin(const Clip& clip)
{
    Layout alone(clip.box.size());
    clip.placed({}).addTo(alone);
    const std::optional<Cell> cell = firstThinWall(alone, clip.floor().translated(clip.box.topLeft() * -1));
    return cell ? std::optional(*cell + clip.box.topLeft()) : std::nullopt;
}

} // namespace

Placement Placement::about(Rect box, Orientation orientation)
{
    const Size turned = orientation.apply(box.size());
    return {box.topLeft() + Cell{(box.width - turned.width) / 2, (box.height - turned.height) / 2},
            orientation};
}

Clip Clip::of(const Layout& layout, const Selection& selection)
{
    Records records = Records::of(layout, selection);
    records.takeContentsOfRooms(layout);
    return ofRecords(layout, records);
}

Clip Clip::ofRecords(const Layout& layout, const Records& records)
{
    Clip clip{.box = records.bounds(layout),
              .rooms = copiesOf(layout, records.rooms),
              .passages = copiesOf(layout, records.passages),
              .things = copiesOf(layout, records.things)};
    for (const Subregion* subregion : records.subregions)
        clip.subregions.push_back(*subregion);
    const auto isTaken = [&](const SubregionId& id) {
        return std::ranges::binary_search(clip.subregions, id, {}, &Subregion::id);
    };
    std::ranges::copy_if(layout.gates(), std::back_inserter(clip.gates),
                         [&](const Gate& gate) { return isTaken(gate.from) && isTaken(gate.to); });
    clip.prefabs = prefabsNamedBy(clip, layout);
    return clip;
}

CellSet Clip::floor() const
{
    std::vector<Run> runs;
    for (const Room& room : rooms)
        runs.append_range(room.cells.runs());
    return unionOf(std::move(runs));
}

Clip Clip::placed(Placement placement) const&
{
    return Clip(*this).placed(placement);
}

Clip Clip::placed(Placement placement) &&
{
    if (!empty()) {
        const Mapping mapping(box, placement);
        const auto applyToAll = [&](auto& records) {
            for (auto& record : records)
                mapping.apply(record);
        };
        box = mapping(box);
        applyToAll(subregions);
        applyToAll(rooms);
        applyToAll(passages);
        applyToAll(things);
    }
    return std::move(*this);
}

void Clip::renameRooms(const std::function<RoomId(const Room&)>& idFor)
{
    std::unordered_map<RoomId, RoomId> hosts;
    for (const Room& room : rooms)
        hosts.try_emplace(room.carvedFrom);
    for (Room& room : rooms) {
        const auto host = hosts.find(room.id);
        room.id = idFor(room);
        if (host != hosts.end())
            host->second = room.id;
    }
    for (Room& room : rooms)
        room.carvedFrom = hosts.at(room.carvedFrom);
}

void Clip::forgetAbsentHosts()
{
    renameRooms([](const Room& room) { return room.id; });
}

Result<> Clip::validateLanding(const Layout& layout) const
{
    if (!layout.bounds().contains(box))
        return refusal(Text::tr("That would reach off the map"),
                       CellSet(layout.bounds()).nearestTo((CellSet(box) - CellSet(layout.bounds())).first()));
    const CellSet cells = floor();
    if (const CellSet overlap = floorIn(layout, cells); !overlap.empty())
        return blockedBy(Text::tr("%1 is in the way at %2"), layout, overlap.first());
    if (!layout.settings().thinWalls) {
        if (const CellSet touched = floorIn(layout, cells.withNeighbours() - cells); !touched.empty())
            return blockedBy(Text::tr("%1 is too close at %2: this layout has no thin walls"), layout,
                             touched.first());
        if (const std::optional<Cell> cell = rooms.size() > 1 ? thinWallWithin(*this) : std::nullopt)
            return refusal(
                filled(Text::tr("These rooms touch at %1, and this layout has no thin walls"), *cell), cell);
    }
    for (const Thing& thing : things) {
        if (!cells.contains(thing.at) && !layout.roomAt(thing.at))
            return refusal(filled(Text::tr("A thing stands on floor, and %1 is rock"), thing.at), thing.at);
    }
    for (const Passage& passage : passages) {
        if (rooms.empty() && !passageFits(layout, passage))
            return refusal(filled(Text::tr("There is no free wall between two rooms at %1"), passage.from),
                           passage.from);
    }
    for (const Subregion& subregion : subregions) {
        if (Result<> fits = validateArea(layout, subregion.area.cells(), {}); !fits)
            return fits;
    }
    return {};
}

Clip::Added Clip::addTo(Layout& draft) &&
{
    Added added;
    if (!subregions.empty()) {
        std::vector<Subregion> allSubregions = draft.subregions().all();
        allSubregions.append_range(subregions);
        draft.setSubregions(std::move(allSubregions));
        for (const Subregion& subregion : subregions)
            added.records.subregions.push_back(draft.subregions().find(subregion.id));
        std::vector<Gate> allGates = draft.gates();
        allGates.append_range(gates);
        draft.setGates(std::move(allGates));
    }
    for (const Prefab& prefab : prefabs) {
        if (!std::ranges::contains(draft.settings().prefabs, prefab.name, &Prefab::name))
            draft.editSettings().prefabs.push_back(prefab);
    }
    for (Room& room : rooms) {
        if (!draft.bounds().contains(room.paintedOut.bounds()))
            room.paintedOut = room.paintedOut & CellSet(draft.bounds());
        if (room.origin && !draft.bounds().contains(*room.origin))
            room.origin = room.cells.nearestTo(*room.origin);
        added.records.rooms.push_back(draft.add(std::move(room)));
    }
    for (Thing& thing : things)
        added.records.things.push_back(draft.add(std::move(thing)));
    for (Passage& passage : passages) {
        if (passageFits(draft, passage))
            added.records.passages.push_back(draft.add(std::move(passage)));
        else
            ++added.passagesLeftOut;
    }
    return added;
}

} // namespace undercroft
