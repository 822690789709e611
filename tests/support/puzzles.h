#pragma once

#include "core/base/random.h"
#include "core/model/layout.h"

namespace undercroft {

/// Builds levels of square rooms on a grid, for tests of keys and locks. A room is known by column and row.
class Puzzle {
public:
    explicit Puzzle(Size rooms, int roomSide = 3);

    /// A passage between two neighbours; with keys it is a lock.
    Puzzle& join(Cell from, Cell to, const QStringList& keys = {});
    Puzzle& drop(Cell from, Cell to);
    Puzzle& secret(Cell from, Cell to);
    Puzzle& put(const ThingKind& kind, Cell room);
    Puzzle& key(const QString& name, Cell room);
    Puzzle& smallKey(const QString& name, Cell room);
    Puzzle& subregion(const QString& id, Rect rooms);
    Puzzle& gate(const QString& from, const QString& to, const QString& key);

    Layout layout;

private:
    Passage passageBetween(Cell from, Cell to) const;
    Puzzle& put(Thing thing, Cell room);

    int m_side;
};

/// A tiny level with any mix of locks, keys of both kinds, one-way passages, secrets, exits and gates.
Layout randomPuzzle(Seed seed);

/// Rooms in rows, each row behind its own lock, whose key is at the far end of the row before.
Layout keyChain(int keys, int roomsInRow, bool singleUse);

/// Thirty-six rooms with loops, eight to twelve small-key locks, eight small keys, a boss key for the exit's
/// room, and up to four one-way passages. It may or may not be sound.
Layout smallKeyDungeon(Seed seed);

/// One of tests/samples/cases, by its name without the extension.
Layout loadCase(const QString& name);

} // namespace undercroft
