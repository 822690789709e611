#include "core/model/floor.h"
#include "core/model/map_order.h"
#include "core/model/upkeep.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <set>

namespace undercroft {
namespace {

/// A number that counts how often one is put over another.
struct Shifted {
    static inline std::int64_t shifts = 0;

    int number = 0;

    explicit Shifted(int value) : number(value) {}
    Shifted(const Shifted&) = default;
    Shifted& operator=(const Shifted& other)
    {
        ++shifts;
        number = other.number;
        return *this;
    }
    auto operator<=>(const Shifted&) const = default;
};

std::int64_t shiftsToFill(int count)
{
    SortedList<Shifted> list;
    Shifted::shifts = 0;
    for (int number = count; number > 0; --number)
        list.insert(Shifted(number));
    return Shifted::shifts;
}

} // namespace

class IndexesTest : public QObject {
    Q_OBJECT

private slots:
    void aSortedListMovesNoMoreForBeingLong()
    {
        QVERIFY(shiftsToFill(1000) > 0);
        QVERIFY(shiftsToFill(50'000) <= 50'000 * std::int64_t(SortedList<Shifted>::blockLimit + 2));
    }

    void aSortedListAgreesWithAStandardSet()
    {
        Random random(Seed{1}, "list");
        SortedList<int> list;
        std::set<int> set;
        const auto toggle = [&](int value) {
            if (set.erase(value) > 0) {
                list.erase(value);
            } else {
                set.insert(value);
                list.insert(value);
            }
        };
        for (int round = 0; round < 40; ++round) {
            for (int step = 0; step < 500; ++step)
                toggle(random.below(5000));
            // Whole blocks go, at the front, in the middle and at the end.
            for (const int value : std::vector(set.lower_bound(round % 5 * 1000),
                                               set.lower_bound(round % 5 * 1000 + (round % 3) * 500)))
                toggle(value);
            const int first = random.below(2500);
            std::vector<int> found;
            list.forEachBetween(first, first + 2600, [&](int value) { found.push_back(value); });
            QCOMPARE(found, std::vector(set.lower_bound(first), set.lower_bound(first + 2600)));
            QCOMPARE(list.front(), *set.begin());
        }
    }

    void sortingByRankAgreesWithSorting()
    {
        Random random(Seed{1}, "ranks");
        for (const std::uint32_t spread : {1U, 7U, 1000U, 4'000'000U}) {
            for (const int count : {0, 1, 2, 1000}) {
                std::vector<std::pair<std::uint32_t, int>> values(count);
                for (auto& [rank, tie] : values) {
                    rank = std::uint32_t(random.below(1000)) * spread;
                    tie = random.below(3);
                }
                std::vector expected = values;
                std::ranges::sort(expected);
                sortByRank(values, [](const auto& value) { return value.first; });
                QVERIFY(values == expected);
            }
        }
    }

    void thingsCrowdedIntoOneChunkAreFoundAndRemoved()
    {
        Layout layout({64, 64});
        for (int index = 0; index < 5 * 4096; ++index)
            layout.add(Thing{.id = ThingId(std::to_string(index)),
                             .kind = kinds::trap,
                             .at = {63 - index % 64, 63 - index / 64 % 64}});
        const Layout crowded = layout;
        for (const ThingHandle thing : layout.thingsIn(Rect{0, 0, 64, 32}))
            layout.remove(thing);
        QCOMPARE(layout.thingsIn(Rect{10, 30, 3, 4}).size(), 5U * 3 * 2);
        QCOMPARE(crowded.thingsIn(Rect{10, 30, 3, 4}).size(), 5U * 3 * 4);
        QVERIFY(layout.hasThingOn({0, 32}) && !layout.hasThingOn({0, 31}) && !layout.hasThingOn({-1, 32}));
    }

    void keysLocksAndHostsAreFoundAfterEachChange()
    {
        Layout layout = sketch({"abc"});
        const ThingHandle late = layout.add(Thing{.id = ThingId("late"), .kind = kinds::exit, .at = {2, 0}});
        const ThingHandle early =
            layout.add(Thing{.id = ThingId("early"), .kind = kinds::trap, .at = {0, 0}});
        const PassageHandle door = layout.add(Passage{.from = {0, 0}, .to = {1, 0}});
        QVERIFY(layout.exits() == std::vector{late} && layout.locks().empty());

        layout.change(early, [](Thing& thing) { thing.kind = kinds::exit; });
        layout.change(door, [](Passage& passage) { passage.kind = PassageKind::Locked; });
        QVERIFY((layout.exits() == std::vector{early, late}) && layout.locks() == std::vector{door});
        QVERIFY(layout.starts().empty() && layout.keys().empty());
        layout.change(late, [](Thing& thing) { thing.kind = kinds::key; });
        layout.remove(early);
        layout.remove(door);
        QVERIFY(layout.exits().empty() && layout.keys() == std::vector{late} && layout.locks().empty());

        const RoomHandle host = layout.roomAt({0, 0});
        const RoomHandle carved = layout.roomAt({1, 0});
        layout.change(carved, [](Room& room) { room.carvedFrom = RoomId("a"); });
        QVERIFY(layout.roomsCarvedFrom(RoomId("a")) == std::vector{carved});
        removeRooms(layout, {&host, 1});
        QVERIFY(layout[carved].carvedFrom.empty() && layout.roomsCarvedFrom(RoomId("a")).empty());
    }

    void floorIsFoundAcrossChunksAndNotOffTheMap()
    {
        Layout layout({200, 2});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{0, 0, 130, 1})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{128, 1, 4, 1})});
        QCOMPARE(floorIn(layout, CellSet(Rect{-5, -1, 300, 2})), CellSet(Rect{0, 0, 130, 1}));
        QVERIFY((closedThinWalls(layout, CellSet(layout.bounds())) ==
                 std::vector{Edge{{128, 0}, Edge::Side::South}, Edge{{129, 0}, Edge::Side::South}}));
    }
};

UNDERCROFT_SUITE(IndexesTest)

} // namespace undercroft

#include "indexes_test.moc"
