#include "tests/core/generate/linking/promises.h"

#include "core/base/text.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "core/rules/step.h"

#include <set>

namespace undercroft::promises {
namespace {

const Passage* passageLike(const Layout& layout, const Passage& passage)
{
    return layout.passages().get(layout.passageAt(passage.edge()));
}

template <typename Record>
bool isSame(const Record* found, const Record& record)
{
    return found && *found == record;
}

const Subregion* homeOf(const Layout& layout, Cell cell)
{
    return layout.subregionOf(layout.roomAt(cell));
}

bool isIn(const Layout& layout, Cell cell, const SubregionId& id)
{
    return homeOf(layout, cell) && homeOf(layout, cell)->id == id;
}

/// The records that the tests pick out are unchanged.
template <typename RoomTest, typename PassageTest, typename ThingTest>
QString keeps(const Layout& before, const Layout& after, RoomTest room, PassageTest passage, ThingTest thing)
{
    for (const auto& [handle, record] : before.rooms()) {
        if (room(record) && !isSame(after.rooms().get(record.id), record))
            return filled("room %1 changed", record.id);
    }
    for (const auto& [handle, record] : before.passages()) {
        if (passage(record) && !isSame(passageLike(after, record), record))
            return filled("the passage at %1 changed", record.from);
    }
    for (const auto& [handle, record] : before.things()) {
        if (thing(record) && !isSame(after.things().get(record.id), record))
            return filled("thing %1 changed", record.id);
    }
    return {};
}

std::set<RoomId> unreachableRooms(const CheckReport& report)
{
    std::set<RoomId> rooms;
    for (const Problem& problem : report.problems) {
        if (problem.code == ProblemCode::UnreachableRoom)
            rooms.insert_range(problem.rooms);
    }
    return rooms;
}

QString noWorse(const Layout& before, const Layout& after, bool newRoomsMayBeCutOff)
{
    const CheckReport was = checkLayout(before);
    const CheckReport is = checkLayout(after);
    if (was.solvable == true && is.solvable != true)
        return "it is no longer solvable";
    for (const ProblemCode code : {ProblemCode::SoftLock, ProblemCode::GateBypassed, ProblemCode::ThinWall}) {
        if (is.count(code) > 0 && was.count(code) == 0)
            return "a new " + QString::fromLatin1(nameOf(code).data());
    }
    if (!startOf(before))
        return {};
    const std::set<RoomId> lost = unreachableRooms(was);
    if (lost.empty() && is.count(ProblemCode::LockBypassed) > was.count(ProblemCode::LockBypassed))
        return "a lock is newly bypassed";
    for (const RoomId& room : unreachableRooms(is)) {
        if (before.rooms().find(room) ? !lost.contains(room) : !newRoomsMayBeCutOff)
            return filled("room %1 is cut off", room);
    }
    return {};
}

/// The rooms proper that a room leads to, straight or through corridors alone.
std::set<RoomId> roomsLedTo(const Layout& layout, const RoomId& room)
{
    std::set<RoomId> found;
    std::set<RoomHandle> seen{layout.rooms().find(room)};
    for (std::vector<RoomHandle> open(seen.begin(), seen.end()); !open.empty();) {
        const RoomHandle here = open.back();
        open.pop_back();
        for (const PassageHandle passage : layout.passagesIn(layout[here].cells)) {
            for (const Cell side : {layout[passage].from, layout[passage].to}) {
                const RoomHandle there = layout.roomAt(side);
                if (!seen.insert(there).second)
                    continue;
                if (layout[there].isCorridor())
                    open.push_back(there);
                else
                    found.insert(layout[there].id);
            }
        }
    }
    return found;
}

QString keepsItsCharacter(const Room& was, const Room* is)
{
    if (!is || is->name != was.name || is->properties != was.properties || is->paintedIn != was.paintedIn ||
        is->paintedOut != was.paintedOut)
        return filled("room %1 lost what the designer gave it", was.id);
    return {};
}

QString keepsGoals(const Layout& before, const Layout& after)
{
    std::set<KeyName> named;
    for (const auto& [handle, passage] : after.passages())
        named.insert_range(passage.keys);
    std::set<KeyName> namedBefore;
    for (const auto& [handle, passage] : before.passages())
        namedBefore.insert_range(passage.keys);
    for (const auto& [handle, thing] : before.things()) {
        const Thing* found = after.things().get(thing.id);
        Thing moved = thing;
        moved.at = found ? found->at : thing.at;
        if ((thing.kind == kinds::start || thing.kind == kinds::exit || named.contains(thing.key)) &&
            !isSame(found, moved))
            return filled("%1 %2 lost its record", thing.kind, thing.id);
        if (isSame(found, moved) && namedBefore.contains(thing.key) && !named.contains(thing.key))
            return filled("key %1 is an orphan", thing.id);
    }
    return {};
}

QString firstOf(std::initializer_list<QString> verdicts)
{
    const auto* broken = std::ranges::find(verdicts, false, &QString::isEmpty);
    return broken == verdicts.end() ? QString() : *broken;
}

} // namespace

int groupCount(const Layout& layout)
{
    return RoomGraph(layout).groups().groupCount();
}

int spareLinks(const Layout& layout)
{
    return layout.passages().size() - layout.rooms().size() + groupCount(layout);
}

QString ofEveryGenerator(const Layout& before, const Layout& after, bool newRoomsMayBeCutOff)
{
    if (const Result<> sound = checkInvariants(after); !sound)
        return sound.error().message;
    for (const auto& [handle, room] : after.rooms()) {
        const Subregion* first = after.subregions().at(room.cells.first());
        const auto isElsewhere = [&](Cell cell) { return after.subregions().at(cell) != first; };
        if (!before.rooms().find(room.id) && std::ranges::any_of(room.cells, isElsewhere))
            return filled("new room %1 straddles a border", room.id);
    }
    const auto isPinned = [](const auto& record) { return record.pinned; };
    return firstOf(
        {keeps(before, after, isPinned, isPinned, isPinned), noWorse(before, after, newRoomsMayBeCutOff)});
}

QString onlyAdds(const Layout& before, const Layout& after)
{
    const auto all = [](const auto&) { return true; };
    return keeps(before, after, all, all, all);
}

QString ofConnect(const Layout& before, const Layout& after, const std::optional<SubregionId>& subregion)
{
    if (!subregion && groupCount(after) > 1)
        return "several groups are left";
    // Without thin walls, a corridor in a tight corner may have to open twice into one room.
    if (after.settings().thinWalls &&
        spareLinks(after) > spareLinks(before) + (subregion ? 0 : std::ssize(after.gates())))
        return "it doubled a route";
    for (const auto& [handle, passage] : after.passages()) {
        if (subregion && !passageLike(before, passage) &&
            !(isIn(after, passage.from, *subregion) && isIn(after, passage.to, *subregion)))
            return filled("the passage at %1 is outside the subregion", passage.from);
    }
    return firstOf({ofEveryGenerator(before, after, true), onlyAdds(before, after)});
}

QString ofLoops(const Layout& before, const Layout& after)
{
    for (const auto& [handle, passage] : after.passages()) {
        if (!passageLike(before, passage) && homeOf(after, passage.from) != homeOf(after, passage.to))
            return filled("the loop at %1 crosses a border", passage.from);
    }
    if (checkLayout(before).count(ProblemCode::SecretRequired) >
            checkLayout(after).count(ProblemCode::SecretRequired) &&
        groupCount(before) == 1)
        return "a loop got around a secret";
    return firstOf({ofEveryGenerator(before, after, true), onlyAdds(before, after)});
}

QString ofReroll(const Layout& before, const Layout& after, const RoomId& room)
{
    const Room& was = *before.rooms().get(room);
    if (roomsLedTo(before, room) != roomsLedTo(after, room))
        return "it leads to other rooms";
    if (groupCount(after) != groupCount(before) || spareLinks(after) != spareLinks(before))
        return "the routes changed";
    if (after.things().size() != before.things().size())
        return "a thing was lost";
    const Subregion* home = before.subregionOf(before.rooms().find(room));
    if (home && !home->area.cells().contains(after.rooms().get(room)->cells))
        return "it left its subregion";
    const auto isOther = [&](const Room& other) {
        return other.id != room && other.id != was.carvedFrom && (!other.isCorridor() || other.kept);
    };
    const auto isOnBorder = [&](const Passage& passage) {
        return homeOf(before, passage.from) != homeOf(before, passage.to);
    };
    return firstOf(
        {ofEveryGenerator(before, after, groupCount(before) > 1 || checkLayout(before).hasErrors()),
         keepsItsCharacter(was, after.rooms().get(room)),
         keeps(before, after, isOther, isOnBorder, [](const Thing&) { return false; })});
}

QString ofGenerate(const Layout& before, const Layout& after, const std::optional<SubregionId>& subregion)
{
    for (const auto& [handle, room] : before.rooms()) {
        const Room* found = after.rooms().get(room.id);
        if (QString lost = room.kept ? keepsItsCharacter(room, found) : QString(); !lost.isEmpty())
            return lost;
    }
    QString confined;
    if (subregion) {
        const auto isOutside = [&](Cell cell) { return !isIn(before, cell, *subregion); };
        confined = keeps(
            before, after, [&](const Room& room) { return isOutside(room.cells.first()); },
            [&](const Passage& passage) { return isOutside(passage.from) || isOutside(passage.to); },
            [&](const Thing& thing) { return isOutside(thing.at); });
    } else if (const CheckReport report = checkLayout(after);
               report.solvable != true || groupCount(after) != 1) {
        confined = "the map is not one solvable whole";
    }
    return firstOf(
        {ofEveryGenerator(before, after, subregion.has_value()), confined, keepsGoals(before, after)});
}

} // namespace undercroft::promises
