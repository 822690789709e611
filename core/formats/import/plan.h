#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A map as other tools describe one, with walls and doors that take whole cells. Importers fill it in, and
/// `build` turns it into rooms with passages on their edges.
class Plan {
public:
    /// What becomes of two rooms that touch where there is no door.
    enum class Contacts { Walled, Open };

    explicit Plan(Size size) : m_zones(Rect{0, 0, size.width, size.height}) {}

    /// A zone is a number that cells are marked with, and each piece of it becomes a room like `model`.
    /// Without an id, the rooms are numbered.
    int addZone(Room model);
    int addCorridorZone() { return addZone({.shape = corridorShape}); }
    /// 0 is rock, as is all that lies off the map.
    int zoneAt(Cell cell) const { return m_zones.valueOr(cell, 0); }
    bool isCorridor(int zone) const { return zone != 0 && m_models[zone].isCorridor(); }
    void mark(const CellSet& cells, int zone) { m_zones.fill(cells, zone); }
    void mark(Cell cell, int zone) { m_zones[cell] = zone; }

    /// The cell joins the room that lies a step ahead, and the passage goes on its edge with the cell behind.
    /// Without a step, the way through is found from the floor around.
    void addDoor(Cell cell, Passage passage, std::optional<Cell> step = {});
    /// It is pinned, and gets an id from its kind.
    void addThing(Thing thing) { m_things.push_back(std::move(thing)); }

    Outcome build(Contacts contacts) &&;

private:
    struct Door {
        Cell cell;
        std::optional<Cell> step;
        Passage passage;
    };

    Cell wayThrough(Cell door, int firstDoorZone) const;
    std::vector<Passage> seatDoors(QStringList& notes);
    void addRooms(Layout& layout) const;
    void openContacts(Layout& layout) const;
    void addThings(Outcome& outcome);

    Field<int> m_zones;
    std::vector<Room> m_models{1};
    std::vector<Door> m_doors;
    std::vector<Thing> m_things;
};

} // namespace undercroft
