#include "ui/render/map_painter.h"

#include "core/edit/selected_records.h"
#include "ui/render/layers/glyph_cache.h"
#include "ui/render/walls.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr double smallestRimScale = 7;
constexpr double smallestGridScale = 7;

RoomRole roleOf(const Room& room)
{
    return room.isCorridor() ? corridorRole : floorRole;
}

} // namespace

Outlined Outlined::of(const Layout& layout, const Selection& selection)
{
    Outlined outlined{selectedHandles<Room>(layout, selection), selection.subregions};
    std::ranges::sort(outlined.rooms);
    return outlined;
}

MapPainter::MapPainter(Layout layout)
    : m_layout(std::move(layout)),
      m_roles(m_layout.rooms().slotLimit()),
      m_borders(subregionBorders(m_layout.subregions()))
{
    for (const auto& [handle, room] : m_layout.rooms())
        m_roles[handle.slot] = roleOf(room);
}

void MapPainter::setLayout(Layout layout, const Diff& changes)
{
    m_layout = std::move(layout);
    m_roles.resize(std::max<std::size_t>(m_roles.size(), m_layout.rooms().slotLimit()));
    for (const RoomHandle handle : changes.rooms) {
        if (const Room* room = m_layout.rooms().get(handle))
            m_roles[handle.slot] = roleOf(*room) | (m_roles[handle.slot] & selectedRole);
    }
    if (changes.subregions)
        m_borders = subregionBorders(m_layout.subregions());
}

std::vector<Rect> MapPainter::setSelection(Outlined selection)
{
    std::vector<RoomHandle> toggled;
    std::ranges::set_symmetric_difference(m_selection.rooms, selection.rooms, std::back_inserter(toggled));
    for (const RoomHandle handle : toggled)
        m_roles[handle.slot] ^= selectedRole;
    const bool sameSubregions = m_selection.subregions == selection.subregions;
    m_selection = std::move(selection);

    // Past this many rooms, finding where they are takes longer than painting a whole view again.
    constexpr std::size_t manyRooms = 1000;
    if (!sameSubregions || toggled.size() >= manyRooms)
        return {m_layout.bounds()};
    std::vector<Rect> changed;
    for (const RoomHandle handle : toggled) {
        if (const Room* room = m_layout.rooms().get(handle))
            changed.push_back(room->cells.bounds());
    }
    return changed;
}

void MapPainter::paint(QPainter& painter, const QRect& pixels, const MapLook& look) const
{
    GlyphCache glyphs;
    paint(painter, pixels, look, glyphs);
}

void MapPainter::paint(QPainter& painter, const QRect& pixels, const MapLook& look, GlyphCache& glyphs) const
{
    MapStyle style = *look.style;
    const bool detailed = look.scale >= smallestDetailScale && !style.silhouette;
    // Without walls, white floor would be lost on white rock.
    if (style.forPrint && !detailed)
        style.rock = style.ink;
    const Frame frame{m_layout, m_roles, style, look.scale, pixels};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!frame.pixelsOf(m_layout.bounds()).contains(pixels))
        painter.fillRect(pixels, frame.style.backdrop);

    if (detailed)
        paintRock(painter, frame);
    else
        paintOverview(painter, frame);
    if (look.borders && !frame.style.forPrint)
        paintBorders(painter, frame, m_borders, m_selection.subregions);
    if (detailed) {
        paintDetail(painter, frame, look);
        paintFixtures(painter, frame, glyphs);
    }
    painter.restore();
}

void MapPainter::paintDetail(QPainter& painter, const Frame& frame, const MapLook& look) const
{
    const Field<RoomHandle> rooms = m_layout.roomField(frame.cells().grown(reach));
    const std::vector<WallRun> walls = wallRuns(m_layout, rooms);
    if (look.scale >= smallestRimScale) {
        if (frame.style.forPrint)
            paintHatching(painter, frame, rooms);
        else
            paintRims(painter, frame, walls);
    }
    paintFloor(painter, frame, rooms, look.grid && look.scale >= smallestGridScale);
    paintWalls(painter, frame, walls);
    if (std::ranges::any_of(rooms.values(),
                            [&](RoomHandle room) { return m_roles[room.slot] & selectedRole; }))
        paintSelectionOutline(painter, frame, rooms);
}

} // namespace undercroft
