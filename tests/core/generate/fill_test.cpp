#include "core/base/disjoint_sets.h"
#include "core/generate/fill/fill.h"
#include "core/generate/shapes/margins.h"
#include "core/generate/shapes/prefab.h"
#include "core/generate/shapes/shape.h"
#include "core/model/invariants.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class FillTest : public QObject {
    Q_OBJECT

    static Layout fill(Size size, const Recipe& recipe, int seed, bool thinWalls = true)
    {
        Layout layout(size);
        layout.editSettings().thinWalls = thinWalls;
        fillArea(layout, CellSet(layout.bounds()), {recipe, Seed(seed)}).value();
        return layout;
    }

    static CellSet floorOf(const Layout& layout)
    {
        CellSet floor;
        for (const auto& [handle, room] : layout.rooms())
            floor = floor | room.cells;
        return floor;
    }

    static bool touchesOnlyAtPassages(const Layout& layout)
    {
        return std::ranges::all_of(floorOf(layout), [&](Cell cell) {
            return std::ranges::all_of(sideSteps, [&](Cell step) {
                const RoomHandle other = layout.roomAt(cell + step);
                return !other || other == layout.roomAt(cell) ||
                       layout.passageAt(Edge::between(cell, cell + step));
            });
        });
    }

    static void addMethods()
    {
        QTest::addColumn<QString>("method");
        for (const QString& method : findParameter<Recipe>("method")->spec.choices)
            QTest::newRow(qPrintable(method)) << method;
    }

private slots:
    void theDefaultRecipeSpreadsARoomToAbout200Cells()
    {
        const Layout layout = fill({256, 256}, {}, 1);
        const CellSet floor = floorOf(layout);
        QVERIFY(floor.size() >= 0.35 * 256 * 256);
        QVERIFY(std::abs(256 * 256 / layout.rooms().size() - 200) < 20);
        for (int part = 0; part < 16; ++part)
            QVERIFY((floor & CellSet(Rect{part % 4 * 64, part / 4 * 64, 64, 64})).size() > 0.27 * 64 * 64);
    }

    void oddAreasGetRoomsAndKeepWhatIsThere_data() { addMethods(); }
    void oddAreasGetRoomsAndKeepWhatIsThere()
    {
        QFETCH(QString, method);
        const std::vector<CellSet> areas{CellSet(Rect{3, 3, 1, 1}), CellSet(Rect{2, 1, 1, 38}),
                                         CellSet(Rect{0, 0, 40, 40}) - CellSet(Rect{7, 7, 26, 26}),
                                         CellSet(Rect{0, 0, 14, 14}) | CellSet(Rect{25, 22, 15, 18}),
                                         CellSet(Rect{0, 0, 40, 40})};
        for (int seed = 0; seed < 60; ++seed) {
            Random random(Seed(seed), "test");
            Recipe recipe{.method = method, .shapes = {{random.pick(shapeTable()).name.text(), 1}}};
            recipe.nested = random.unit();
            recipe.roomSize = 0.1 + 2 * random.unit();
            recipe.floorShare = 0.05 + 0.95 * random.unit();
            recipe.gap = random.below(3);
            recipe.corridorWidth = random.between(1, 3);
            const CellSet& area = areas[seed % areas.size()];
            Layout layout({40, 40});
            layout.editSettings().thinWalls = seed % 2 == 0;
            const Room pinned{.id = RoomId("pin"), .cells = CellSet(Rect{18, 16, 6, 5}), .pinned = true};
            layout.add(pinned);

            VERIFY_OK(fillArea(layout, area, {recipe, Seed(seed)}));
            VERIFY_OK(checkInvariants(layout));
            QVERIFY(*layout.rooms().get(pinned.id) == pinned);
            QVERIFY(!layout.roomsIn(area).empty());
            QVERIFY(area.contains(floorOf(layout) - pinned.cells));
            QVERIFY(layout.settings().thinWalls || touchesOnlyAtPassages(layout));
        }
    }

    void theSeedAloneDecides_data() { addMethods(); }
    void theSeedAloneDecides()
    {
        QFETCH(QString, method);
        QVERIFY(fill({64, 56}, {.method = method}, 5) == fill({64, 56}, {.method = method}, 5));
        QVERIFY(fill({64, 56}, {.method = method}, 5) != fill({64, 56}, {.method = method}, 6));
    }

    void roomsKeepTheCountAndTheGap_data() { addMethods(); }
    void roomsKeepTheCountAndTheGap()
    {
        QFETCH(QString, method);
        for (int seed = 0; seed < 10; ++seed) {
            const Layout layout = fill({80, 70}, {.method = method, .roomCount = 11, .gap = 3}, seed);
            int count = 0;
            for (const auto& [handle, room] : layout.rooms()) {
                if (room.isCorridor())
                    continue;
                ++count;
                for (const RoomHandle near : layout.roomsIn(widened(room.cells, 3)))
                    QVERIFY(near == handle || layout[near].isCorridor());
            }
            QCOMPARE(count, 11);
        }
    }

    void whatDoesNotFitIsCounted_data() { addMethods(); }
    void whatDoesNotFitIsCounted()
    {
        QFETCH(QString, method);
        Layout layout({30, 30});
        const auto report =
            fillArea(layout, CellSet(layout.bounds()), {{.method = method, .roomCount = 500}});
        QVERIFY(report->rooms > 0 && report->leftOut > 0);
        QCOMPARE(report->rooms + report->leftOut, 500);
    }

    void itCanBeCancelled_data() { addMethods(); }
    void itCanBeCancelled()
    {
        QFETCH(QString, method);
        Layout layout({64, 64});
        const Progress never([](double) { return false; });
        VERIFY_FAILS(fillArea(layout, CellSet(layout.bounds()), {{.method = method}}, never), "Cancelled");
    }

    void aMazeIsConnectedByConstruction()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const Layout layout = fill({64, 56}, {.method = "maze", .corridorWidth = 1 + seed % 3}, seed);
            QVERIFY(layout.rooms().size() > 5);
            DisjointSets groups(layout.rooms().size());
            for (const auto& [handle, passage] : layout.passages())
                groups.join(layout.roomAt(passage.from).slot - 1, layout.roomAt(passage.to).slot - 1);
            QCOMPARE(groups.groupCount(), 1);
        }
    }

    void pruningFillsInDeadEnds()
    {
        const auto deadEnds = [](double prune) {
            const Layout layout = fill({90, 90}, {.method = "maze", .floorShare = 0.1, .prune = prune}, 2);
            const CellSet floor = floorOf(layout);
            return std::ranges::count_if(floor, [&](Cell cell) {
                const auto isFloor = [&](Cell step) { return floor.contains(cell + step); };
                return layout[layout.roomAt(cell)].isCorridor() &&
                       std::ranges::count_if(sideSteps, isFloor) == 1;
            });
        };
        QVERIFY(deadEnds(0) > deadEnds(0.5) && deadEnds(0.5) > 0);
        QCOMPARE(deadEnds(1), 0);
    }

    void aWatchedScatterEndsLikeAnUnwatchedOne()
    {
        Layout watched({64, 56});
        std::vector<Vector> path;
        const auto watch = [&](const SubregionId&, int, std::span<const Box> boxes) {
            path.push_back(boxes[0].centre);
        };
        VERIFY_OK(fillArea(watched, CellSet(watched.bounds()), {{.method = "scatter"}, Seed{8}, {}, watch}));
        QVERIFY(path.size() > 5 && path.front() != path.back());
        QVERIFY(watched == fill({64, 56}, {.method = "scatter"}, 8));
    }

    void nestedPairsShareAnOriginAndLeaveNoMoat()
    {
        const Layout layout = fill({80, 80}, {.shapes = {{"round", 1}}, .nested = 1, .gap = 1}, 3);
        int pairs = 0;
        for (const auto& [handle, inner] : layout.rooms()) {
            if (const Room* host = layout.rooms().get(inner.carvedFrom)) {
                ++pairs;
                QVERIFY(host->origin == inner.origin);
                QVERIFY(host->cells.contains(inner.cells.withNeighbours() - inner.cells));
            }
        }
        QVERIFY(pairs > 5);
    }

    void aRecipeDrawsFromEmbeddedPrefabs()
    {
        const Recipe recipe{.shapes = {}, .prefabs = {{"cross", 1}}, .floorShare = 0.1};
        const std::vector<Prefab> library{
            {"cross", std::make_shared<Layout>(sketch({".aaa.", "aaaaa", "aaaaa", "aaaaa", ".aaa."}))},
            {"unused", std::make_shared<Layout>()}};
        Layout layout({40, 40});
        VERIFY_FAILS(fillArea(layout, CellSet(layout.bounds()), {recipe}), "no prefab named \"cross\"");
        embedPrefabs(layout, recipe, library);
        QCOMPARE(layout.settings().prefabs.size(), 1U);
        QVERIFY(fillArea(layout, CellSet(layout.bounds()), {recipe})->rooms > 4);
        for (const auto& [handle, room] : layout.rooms())
            QVERIFY(room.shape == prefabShape && room.params.prefab == "cross" && room.cells.size() == 21);
    }

    void badRecipesAreNamed()
    {
        VERIFY_FAILS(validateRecipe({.method = "melt"}, {}), "method must be one of");
        VERIFY_FAILS(validateRecipe({.shapes = {{"oval", 1}}}, {}), "no shape \"oval\"");
        VERIFY_FAILS(validateRecipe({.shapes = {{"cave", 0}}}, {}), "weight above 0");
    }
};

UNDERCROFT_SUITE(FillTest)

} // namespace undercroft

#include "fill_test.moc"
