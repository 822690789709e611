#include "tests/core/properties/random_picks.h"

#include "core/edit/paint.h"

namespace undercroft {

Cell anyCell(const Layout& layout, Random& random)
{
    return {random.between(-1, layout.size().width), random.between(-1, layout.size().height)};
}

Rect anyRect(const Layout& layout, Random& random, int longest)
{
    const Cell corner = anyCell(layout, random) - Cell{2, 2};
    return {corner.x, corner.y, random.between(1, longest), random.between(1, longest)};
}

CellSet anyStroke(const Layout& layout, Random& random)
{
    if (random.chance(0.6))
        return CellSet(anyRect(layout, random, 10));
    const std::array ends{anyCell(layout, random), anyCell(layout, random)};
    const int size = random.between(1, 3);
    return brushLine(ends[0], ends[1], size, random.chance(0.3));
}

Cell anyFloor(const Layout& layout, Random& random)
{
    const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    if (rooms.empty())
        return {};
    const CellSet& cells = layout[random.pick(rooms)].cells;
    return cells.at(random.below(cells.size()));
}

RoomId anyRoom(const Layout& layout, Random& random)
{
    const RoomHandle room = layout.roomAt(anyFloor(layout, random));
    return room ? layout[room].id : RoomId();
}

SubregionId anySubregion(const Layout& layout, Random& random)
{
    return layout.subregions().empty() ? SubregionId() : random.pick(layout.subregions()).id;
}

std::optional<SubregionId> anyScope(const Layout& layout, Random& random)
{
    const SubregionId id = anySubregion(layout, random);
    return id.empty() || random.chance(0.4) ? std::nullopt : std::optional(id);
}

Selection anySelection(const Layout& layout, Random& random)
{
    const int margin = random.below(6);
    const Rect area = Rect::of(anyFloor(layout, random)).grown(margin);
    Selection selection;
    for (const RoomHandle room : random.chance(0.8) ? layout.roomsIn(area) : std::vector<RoomHandle>())
        selection.rooms.insert(layout[room].id);
    for (const PassageHandle passage : layout.passagesIn(area))
        selection.passages.insert(layout[passage].edge());
    for (const ThingHandle thing : layout.thingsIn(area))
        selection.things.insert(layout[thing].id);
    if (!layout.subregions().empty() && random.chance(0.15))
        selection.subregions.insert(anySubregion(layout, random));
    return selection;
}

std::optional<PassageSite> anyPassageSite(const Layout& layout, Random& random)
{
    const Cell near = anyFloor(layout, random);
    return nearestPassageSite(layout, QPointF(near.x + 0.3, near.y + 0.4), 8);
}

QString anyText(Random& random)
{
    static const QStringList awkward{"a/b",
                                     "a,\"b\"\\",
                                     "<b>&",
                                     "%1",
                                     "two\nlines\t",
                                     "Склеп",
                                     "\U0001f5dd",
                                     QString(QChar(0xfeff)) + 'x',
                                     QString(QChar(0))};
    return random.pick(awkward);
}

Orientation anyOrientation(Random& random)
{
    return {random.chance(0.3), random.below(4)};
}

} // namespace undercroft
