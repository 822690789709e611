#include "core/generate/generate.h"
#include "core/generate/populate.h"
#include "core/generate/things/depths.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultHasARoomInAboutTwoHundredCells()
    {
        const CheckReport report = checkLayout(dungeon("mixed", {256, 256}, {}));
        QVERIFY(report.solvable == true && report.problems.empty());
        QVERIFY(report.figures.rooms > 290 && report.figures.rooms < 360);
        QVERIFY(report.figures.floorCells >= 0.35 * 256 * 256);
    }

    void itReportsWhatWasPinnedRerolledAndReplaced()
    {
        Layout layout = dungeon("mixed", {64, 56}, {});
        std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
        std::erase_if(rooms, [&](RoomHandle room) { return !layout[room].isGrown(); });
        layout.change(rooms[0], [](Room& room) { room.pinned = true; });
        layout.change(rooms[3], [](Room& room) { room.name = "Den"; });
        layout.change(rooms[5], [](Room& room) { room.kept = true; });
        const Result<Outcome> outcome = generate(layout, {.seed = Seed{1}});
        VERIFY_OK(outcome);
        QVERIFY2(outcome->notes.front().startsWith(
                     filled("1 room pinned, 2 rerolled, %1 replaced", rooms.size() - 3)),
                 qPrintable(outcome->notes.front()));
        const Room& den = *outcome->layout.rooms().get(layout[rooms[3]].id);
        QVERIFY(den.origin == layout[rooms[3]].origin && den.seed != layout[rooms[3]].seed);
    }

    void onlyTheWholeMapStoresTheLayoutsSeed()
    {
        const Layout whole = dungeon("mixed", {64, 48}, Seed{7}, 2);
        const SubregionId id = whole.subregions()[0].id;
        const Layout again = resultOf(generate(whole, {id, Seed{8}, Recipe{.method = "split"}}));
        QVERIFY(again.settings() == whole.settings() && again.settings().seed == Seed{7});
        QVERIFY(again.subregions()[0].seed == Seed{8} && again.subregions()[0].recipe->method == "split");
        QVERIFY(again.subregions()[1] == whole.subregions()[1]);
        QCOMPARE(promises::ofGenerate(whole, again, id), QString());
    }

    void eachSubregionHasAStreamOfItsOwn()
    {
        Layout layout({80, 40});
        addSubregion(layout, "west", {0, 0, 36, 40});
        addSubregion(layout, "east", {44, 0, 36, 40});
        const Layout first = resultOf(generate(layout, {}));
        layout.putSubregion({.id = SubregionId("east"),
                             .area = Area(Rect{44, 0, 36, 40}),
                             .recipe = Recipe{.method = "maze"}});
        const Layout second = resultOf(generate(layout, {}));
        const std::vector<RoomHandle> west = first.roomsIn(Rect{0, 0, 36, 40});
        QVERIFY(west.size() > 3 && second != first);
        for (const RoomHandle room : west)
            QVERIFY(first[room].isCorridor() || *second.rooms().get(first[room].id) == first[room]);
    }

    void aLockStaysWhileItsKeyLiesOutsideTheSubregion()
    {
        Layout layout = sketch({"aabbcc......", "aabbcc......"});
        addSubregion(layout, "east", {2, 0, 10, 2});
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}});
        layout.add(
            Passage{.from = {3, 0}, .to = {4, 0}, .kind = PassageKind::Locked, .keys = {KeyName("k")}});
        layout.add(Thing{.id = ThingId("key"), .kind = kinds::key, .at = {0, 0}, .key = KeyName("k")});
        QCOMPARE(checkLayout(resultOf(generate(layout, {SubregionId("east")}))).figures.locks, 1);
    }

    void badRequestsAreRefused()
    {
        const Layout blank({32, 32});
        VERIFY_FAILS(generate(blank, {SubregionId("nowhere")}), "nowhere");
        VERIFY_FAILS(generate(blank, {.recipe = Recipe{.method = "dig"}}), "dig");
        VERIFY_FAILS(generate(blank, {.recipe = Recipe{.floorShare = 0}}), "no room");
    }

    void dangerRisesWithDistanceAndTreasureLiesOffTheWay()
    {
        Layout layout = dungeon("mixed", {160, 160}, {});
        layout.editSettings().recipe.things = 2;
        const ThingHandle pet = layout.add(Thing{.id = ThingId("pet"),
                                                 .kind = kinds::monster,
                                                 .at = thingsOfKind(layout, kinds::exit).front().at,
                                                 .pinned = true});
        const Layout stocked = resultOf(populate(layout, {.seed = Seed{1}}));
        QVERIFY(*stocked.things().get(ThingId("pet")) == layout[pet]);
        QVERIFY(resultOf(populate(stocked, {.seed = Seed{1}})) == stocked);

        const RoomGraph graph(stocked);
        const int start = graph.nodeAt(thingsOfKind(stocked, kinds::start).front().at);
        const std::vector<int> depths = depthsFrom(graph, start);
        const std::vector<int> inTheOpen = depthsFrom(
            graph, start, [&](int link) { return graph.links()[link].kind != PassageKind::Secret; });
        std::vector<int> sorted = depths;
        std::ranges::sort(sorted);
        std::array<int, 2> dangers{};
        for (const auto& [handle, thing] : stocked.things()) {
            const int node = graph.nodeAt(thing.at);
            QVERIFY(thing.pinned || stocked.passagesIn(thing.bounds()).empty());
            if (thing.kind == kinds::treasure)
                QVERIFY(graph.neighbourCount(node) == 1 || inTheOpen[node] == unreached);
            if (thing.kind == kinds::monster || thing.kind == kinds::trap)
                ++dangers[depths[node] > sorted[sorted.size() / 2] ? 1 : 0];
        }
        QVERIFY(!thingsOfKind(stocked, kinds::treasure).empty());
        QVERIFY(dangers[0] > 0 && dangers[1] > 1.4 * dangers[0]);
        const double perRoom = double(stocked.things().size()) / checkLayout(stocked).figures.rooms;
        QVERIFY(perRoom > 1.7 && perRoom < 2.3);
    }
};

UNDERCROFT_SUITE(GenerateTest)

} // namespace undercroft

#include "generate_test.moc"
