#include "core/generate/terms.h"

#include "core/base/text.h"

namespace undercroft {

bool isKept(const Room& room)
{
    return room.kept || room.pinned || room.shape == drawnShape || !room.name.isEmpty() ||
           !room.properties.isEmpty() || !room.paintedIn.empty() || !room.paintedOut.empty();
}

const Subregion* subregionOfRoomAt(const Layout& layout, Cell cell)
{
    return layout.subregions().at(cell) ? layout.subregionOf(layout.roomAt(cell)) : nullptr;
}

bool isOnBorder(const Layout& layout, const Passage& passage)
{
    return subregionOfRoomAt(layout, passage.from) != subregionOfRoomAt(layout, passage.to);
}

bool isGated(const Layout& layout, const Subregion* subregion)
{
    return subregion &&
           std::ranges::any_of(layout.gates(), [&](const Gate& gate) { return gate.to == subregion->id; });
}

std::set<const Subregion*> gatedSubregions(const Layout& layout)
{
    std::set<const Subregion*> gated;
    for (const Gate& gate : layout.gates())
        gated.insert(layout.subregions().find(gate.to));
    return gated;
}

QString titleOf(const Subregion* subregion)
{
    return subregion ? subregion->title() : Text::tr("The map");
}

CellSet cellsOf(const Layout& layout, const Subregion* subregion)
{
    return subregion ? subregion->area.cells() : CellSet(layout.bounds());
}

Result<const Subregion*> requestedSubregion(const Layout& layout, const std::optional<SubregionId>& id)
{
    const Subregion* subregion = id ? layout.subregions().find(*id) : nullptr;
    if (id && !subregion)
        return refusal(filled(Text::tr("There is no subregion with the id \"%1\""), *id));
    return subregion;
}

std::vector<const Subregion*> areasOf(const Layout& layout, const Subregion* only)
{
    if (only || layout.subregions().empty())
        return {only};
    std::vector<const Subregion*> areas;
    for (const Subregion& subregion : layout.subregions())
        areas.push_back(&subregion);
    return areas;
}

Result<RoomHandle> requestedRoom(const Layout& layout, const RoomId& id)
{
    if (const RoomHandle room = layout.rooms().find(id))
        return room;
    return refusal(filled(Text::tr("There is no room with the id \"%1\""), id));
}

} // namespace undercroft
