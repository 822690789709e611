#include "ui/render/map_painter.h"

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

MapPainter::MapPainter(Layout layout)
    : m_layout(std::move(layout)),
      m_roles(m_layout.rooms().slotLimit()),
      m_borders(subregionBorders(m_layout.subregions()))
{
    for (const auto& [handle, room] : m_layout.rooms())
        m_roles[handle.slot] = roleOf(room);
}

void MapPainter::setLayout(Layout layout, const Diff& changes, const Selection& selection)
{
    m_layout = std::move(layout);
    m_roles.resize(std::max<std::size_t>(m_roles.size(), m_layout.rooms().slotLimit()));
    for (const RoomHandle handle : changes.rooms) {
        const Room* room = m_layout.rooms().get(handle);
        m_roles[handle.slot] =
            room ? roleOf(*room) | (selection.rooms.contains(room->id) ? selectedRole : 0) : 0;
    }
    if (changes.subregions)
        m_borders = subregionBorders(m_layout.subregions());
}

std::vector<Rect> MapPainter::setSelection(const Selection& selection)
{
    std::vector<bool> selected(m_roles.size());
    for (const RoomId& id : selection.rooms)
        selected[m_layout.rooms().find(id).slot] = true;

    // Past this many rooms, finding where they are takes longer than painting a whole view again.
    constexpr std::size_t manyRooms = 1000;
    std::vector<Rect> changed;
    for (RoomHandle handle{1}; handle.slot < m_roles.size(); ++handle.slot) {
        if (RoomRole& role = m_roles[handle.slot]; selected[handle.slot] != bool(role & selectedRole)) {
            role ^= selectedRole;
            if (changed.size() < manyRooms)
                changed.push_back(m_layout[handle].cells.bounds());
        }
    }
    const bool sameSubregions =
        std::exchange(m_selectedSubregions, selection.subregions) == selection.subregions;
    return sameSubregions && changed.size() < manyRooms ? changed : std::vector{m_layout.bounds()};
}

void MapPainter::paint(QPainter& painter, const QRect& pixels, const MapLook& look) const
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
        paintBorders(painter, frame, m_borders, m_selectedSubregions);
    if (detailed)
        paintDetail(painter, frame, look);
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
    paintFixtures(painter, frame);
}

} // namespace undercroft
