#include "core/formats/import/plan.h"

#include "core/base/text.h"
#include "core/model/invariants.h"

#include <map>

namespace undercroft {
namespace {

/// Hands out "room-1", "room-2", "key-1"...
class Numbering {
public:
    std::string next(const std::string& stem) { return stem + '-' + std::to_string(++m_counts[stem]); }

private:
    std::map<std::string, int> m_counts;
};

/// Opens the wall between two rooms from an edge on, as far as it runs straight and has no passage.
void openWallFrom(Edge first, Layout& layout)
{
    const auto walled = [&](Edge edge) {
        return layout.roomAt(edge.cell) == layout.roomAt(first.cell) &&
               layout.roomAt(edge.otherCell()) == layout.roomAt(first.otherCell()) && !layout.passageAt(edge);
    };
    Passage opening{.from = first.cell, .to = first.otherCell(), .width = 0};
    while (walled(opening.edge(opening.width)))
        ++opening.width;
    if (opening.width > 0)
        layout.add(std::move(opening));
}

} // namespace

int Plan::addZone(Room model)
{
    m_models.push_back(std::move(model));
    return int(m_models.size()) - 1;
}

void Plan::addDoor(Cell cell, Passage passage, std::optional<Cell> step)
{
    m_doors.push_back({cell, step, std::move(passage)});
}

Cell Plan::wayThrough(Cell door, int firstDoorZone) const
{
    // Plain floor on both sides counts for most, so that a row of doors is crossed and not followed. Leading
    // into the corridor keeps the room's outline whole.
    return std::ranges::max(sideSteps, {}, [&](Cell step) {
        const int ahead = zoneAt(door + step);
        const int behind = zoneAt(door - step);
        return std::tuple(behind != 0, ahead != 0, std::max(ahead, behind) < firstDoorZone,
                          isCorridor(ahead));
    });
}

std::vector<Passage> Plan::seatDoors(QStringList& notes)
{
    const int firstDoorZone = int(m_models.size());
    for (const Door& door : m_doors)
        mark(door.cell, addCorridorZone());
    for (Door& door : m_doors) {
        if (!door.step)
            door.step = wayThrough(door.cell, firstDoorZone);
    }

    std::vector<Passage> passages;
    for (auto& [cell, step, passage] : m_doors) {
        const int ahead = zoneAt(cell + *step);
        const int behind = zoneAt(cell - *step);
        // A door on a corner has rock ahead, and stays a room of its own that is open at the side.
        const auto floorAround =
            std::ranges::count_if(sideSteps, [&, at = cell](Cell side) { return zoneAt(at + side) != 0; });
        const bool onCorner = ahead == 0 && floorAround > 1 && passage.kind != PassageKind::Open;
        if (behind == 0 || (ahead == 0 && !onCorner)) {
            if (ahead != behind)
                mark(cell, std::max(ahead, behind));
            if (passage.kind != PassageKind::Open)
                notes << filled(Text::tr("The door at %1 leads nowhere, and became floor."), cell);
            continue;
        }
        passage.from = cell - *step;
        passage.to = cell;
        passage.pinned = passage.kind == PassageKind::Locked;
        passages.push_back(std::move(passage));
        // A passage needs two rooms, so a door within one zone stays a room of its own.
        if (ahead == behind)
            passages.push_back({.from = cell, .to = cell + *step});
        else if (!onCorner)
            mark(cell, ahead);
    }
    return passages;
}

void Plan::addRooms(Layout& layout) const
{
    std::vector<std::vector<Run>> runs(m_models.size());
    for (Cell cell; cell.y < layout.size().height; ++cell.y) {
        for (cell.x = 0; cell.x < layout.size().width;) {
            const int zone = zoneAt(cell);
            const int left = cell.x;
            while (cell.x < layout.size().width && zoneAt(cell) == zone)
                ++cell.x;
            if (zone != 0)
                runs[zone].push_back({cell.y, left, cell.x});
        }
    }
    Numbering ids;
    for (std::size_t zone = 1; zone < m_models.size(); ++zone) {
        const Room& model = m_models[zone];
        const std::string stem = model.isCorridor() ? "corridor" : "room";
        for (CellSet& piece : CellSet::fromRuns(std::move(runs[zone])).pieces()) {
            Room room = model;
            while (room.id.empty() || layout.rooms().find(room.id))
                room.id = RoomId(ids.next(model.id.empty() ? stem : model.id.utf8()));
            room.cells = std::move(piece);
            room.kept = true;
            layout.add(std::move(room));
        }
    }
}

void Plan::openContacts(Layout& layout) const
{
    for (Cell cell; cell.y < layout.size().height; ++cell.y) {
        for (cell.x = 0; cell.x < layout.size().width; ++cell.x) {
            const int zone = m_zones[cell];
            const auto openToward = [&](Edge edge) {
                if (const int other = zoneAt(edge.otherCell()); other != zone && other != 0)
                    openWallFrom(edge, layout);
            };
            if (zone != 0) {
                openToward({cell, Edge::Side::East});
                openToward({cell, Edge::Side::South});
            }
        }
    }
}

void Plan::addThings(Outcome& outcome)
{
    Numbering ids;
    for (Thing& thing : m_things) {
        if (!outcome.layout.roomAt(thing.at)) {
            outcome.notes << filled(Text::tr("Left out the %1 at %2, which is not on floor."), thing.kind,
                                    thing.at);
            continue;
        }
        thing.id = ThingId(ids.next(thing.kind.utf8()));
        thing.pinned = true;
        outcome.layout.add(std::move(thing));
    }
}

Outcome Plan::build(Contacts contacts) &&
{
    Outcome outcome{Layout(m_zones.bounds().size())};
    Layout& layout = outcome.layout;
    std::vector<Passage> passages = seatDoors(outcome.notes);
    addRooms(layout);
    for (Passage& passage : passages) {
        if (joinsTwoRooms(layout, passage) && !layout.passageAt(passage.edge()))
            layout.add(std::move(passage));
        else if (passage.kind != PassageKind::Open)
            outcome.notes << filled(Text::tr("Left out the door at %1, which is right against another."),
                                    passage.to);
    }
    if (contacts == Contacts::Open)
        openContacts(layout);
    addThings(outcome);
    return outcome;
}

} // namespace undercroft
