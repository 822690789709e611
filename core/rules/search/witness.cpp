#include "core/rules/search/witness.h"

#include <ranges>

namespace undercroft {
namespace {

/// For each door that the record opens, the keys that opened it: the reusable one, or else the latest found.
Buckets<int> keysUsed(const ZoneGraph& zones, std::span<const Move> moves)
{
    Buckets<int>::Entries used;
    std::vector<int> reusable(zones.names.size(), -1);
    std::vector<std::vector<int>> unspent(zones.names.size());
    const auto pay = [&](int door, ZoneGraph::Need need) {
        if (reusable[need.name] >= 0) {
            used.emplace_back(door, reusable[need.name]);
            return;
        }
        for (int entry = 0; entry < need.entries; ++entry) {
            used.emplace_back(door, unspent[need.name].back());
            unspent[need.name].pop_back();
        }
    };
    for (const Move move : moves) {
        if (move.kind == Move::Kind::Open) {
            for (const ZoneGraph::Need need : zones.doors[move.index].needs)
                pay(move.index, need);
        } else if (move.kind == Move::Kind::Take) {
            const ZoneGraph::Key& key = zones.keys[move.index];
            if (key.singleUse)
                unspent[key.name].push_back(move.index);
            else if (reusable[key.name] < 0)
                reusable[key.name] = move.index;
        }
    }
    return {int(zones.doors.size()), used};
}

/// Going back from the end, each move that is needed makes earlier ones needed.
std::vector<Move> neededMoves(const ZoneGraph& zones, std::span<const Move> moves,
                              std::span<const Cell> goals)
{
    const Buckets<int> used = keysUsed(zones, moves);
    std::vector<bool> zoneNeeded(zones.zoneCount);
    std::vector<bool> doorNeeded(zones.doors.size());
    std::vector<bool> keyNeeded(zones.keys.size());
    for (const Cell goal : goals)
        zoneNeeded[zones.zoneAt(goal)] = true;

    std::vector<Move> needed;
    for (const Move move : std::views::reverse(moves)) {
        if (move.kind == Move::Kind::Take) {
            if (!keyNeeded[move.index])
                continue;
        } else if (move.kind == Move::Kind::Open) {
            if (!doorNeeded[move.index])
                continue;
            for (const int key : used[move.index])
                keyNeeded[key] = true;
        } else {
            const int beyond = zones.doors[move.index].beyond(move.zone);
            if (move.kind == Move::Kind::Roam && !zoneNeeded[beyond])
                continue;
            zoneNeeded[beyond] = false;
            doorNeeded[move.index] = true;
        }
        zoneNeeded[move.zone] = true;
        needed.push_back(move);
    }
    std::ranges::reverse(needed);
    return needed;
}

Stop crossingStop(const ZoneGraph& zones, Stop::Kind kind, Move move)
{
    const ZoneGraph::Door& door = zones.doors[move.index];
    const Passage& passage = zones.rooms.passage(door.link);
    return move.zone == door.from ? Stop{kind, passage.from, passage.to}
                                  : Stop{kind, passage.to, passage.from};
}

} // namespace

Walk witnessOf(const ZoneGraph& zones, std::span<const Move> moves, std::span<const Cell> goals)
{
    Walk walk{.stops = {{Stop::Kind::Start, zones.start}},
              .avoidsSecrets = zones.secrets == ZoneGraph::Secrets::Walled};
    Move previous;
    for (const Move move : neededMoves(zones, moves, goals)) {
        const bool justOpened = previous.kind == Move::Kind::Open && previous.index == move.index;
        if (move.kind == Move::Kind::Take) {
            const Thing& key = zones.rooms.layout()[zones.keys[move.index].thing];
            walk.stops.push_back({.kind = Stop::Kind::Take, .at = key.at, .key = key.id});
        } else if (move.kind == Move::Kind::Open) {
            walk.stops.push_back(crossingStop(zones, Stop::Kind::Unlock, move));
        } else if (move.kind == Move::Kind::Cross && !justOpened) {
            walk.stops.push_back(crossingStop(zones, Stop::Kind::Drop, move));
        }
        previous = move;
    }
    for (const Cell goal : goals)
        walk.stops.push_back({Stop::Kind::Arrive, goal});
    return walk;
}

} // namespace undercroft
