#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/corridor.h"
#include "core/generate/generate.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class CorridorTest : public QObject {
    Q_OBJECT

    static Layout twoHalls(int width, double wiggle)
    {
        Layout layout({64, 24});
        layout.editSettings().recipe.corridorWidth = width;
        layout.editSettings().recipe.wiggle = wiggle;
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{1, 7, 6, 9})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{57, 7, 6, 9})});
        return layout;
    }

    /// The first place where two corridors share a wall, or two passages stand side by side.
    static QString clutterIn(const Layout& layout)
    {
        for (const Cell cell : CellSet(layout.bounds().grown(-1))) {
            for (const Edge edge : {Edge{cell, Edge::Side::East}, Edge{cell, Edge::Side::South}}) {
                const Room* a = layout.rooms().get(layout.roomAt(cell));
                const Room* b = layout.rooms().get(layout.roomAt(edge.otherCell()));
                if (!a || !b || a == b)
                    continue;
                const PassageHandle passage = layout.passageAt(edge);
                const PassageHandle next = layout.passageAt(edge.translated(edge.along()));
                if (passage ? next && next != passage : a->isCorridor() && b->isCorridor())
                    return toText(cell);
            }
        }
        return {};
    }

private slots:
    void doorsAreAsWideAsTheirCorridor()
    {
        for (int width = 1; width <= 3; ++width) {
            const Layout layout = resultOf(connectRooms(twoHalls(width, 0), {}));
            QCOMPARE(checkLayout(layout).figures.floorCells, 2 * 54 + 50 * width);
            QCOMPARE(layout.passages().size(), 2);
            for (const auto& [handle, passage] : layout.passages())
                QCOMPARE(passage.width, width);
        }
    }

    void wiggleMakesCorridorsWind()
    {
        const auto lengthAt = [](double wiggle) {
            int cells = 0;
            for (std::uint32_t seed = 0; seed < 8; ++seed)
                cells += checkLayout(resultOf(connectRooms(twoHalls(1, wiggle), {.seed = Seed{seed}})))
                             .figures.floorCells -
                         2 * 54;
            return cells / 8;
        };
        QCOMPARE(lengthAt(0), 50);
        QVERIFY(lengthAt(0.4) > 52);
        QVERIFY(lengthAt(1) > lengthAt(0.4) + 5);
    }

    void noPresetHasCorridorsSideBySideOrDoorsInRows()
    {
        Layout cluttered = sketch({"....", ".ab.", "...."});
        for (const Cell cell : {Cell{1, 1}, Cell{2, 1}})
            cluttered.change(cluttered.roomAt(cell), [](Room& room) { room.shape = corridorShape; });
        QCOMPARE(clutterIn(cluttered), "1,1");

        for (const Preset& preset : builtInPresets()) {
            for (std::uint32_t seed = 0; seed < 16; ++seed) {
                const QString clutter = clutterIn(dungeon(qPrintable(preset.name), {64, 56}, Seed{seed}));
                QVERIFY2(clutter.isEmpty(),
                         qPrintable(filled("%1, seed %2, at %3", preset.name, seed, clutter)));
            }
        }
    }

    void aDraggedCorridorFollowsTheDragAndIsKept()
    {
        const Layout layout = resultOf(routeCorridor(twoHalls(1, 0), {3, 9}, {60, 9}, 1, {}));
        const Room& corridor = layout[layout.roomAt({30, 9})];
        QCOMPARE(corridor.cells, CellSet(Rect{7, 9, 50, 1}));
        QVERIFY(corridor.kept && corridor.isCorridor());
        QCOMPARE(promises::groupCount(layout), 1);
    }

    void aDraggedCorridorMayBeginAndEndOnRock()
    {
        const Layout spur = resultOf(routeCorridor(twoHalls(1, 0), {3, 9}, {20, 2}, 2, {}));
        QVERIFY(spur.roomAt({20, 2}) && spur.passages().size() == 1);
        const Layout lone = resultOf(routeCorridor(twoHalls(1, 0), {20, 20}, {30, 20}, 1, {}));
        QCOMPARE(lone[lone.roomAt({20, 20})].cells, CellSet(Rect{20, 20, 11, 1}));
    }

    void aDraggedCorridorCrossesOneThatIsInItsWay()
    {
        Layout layout = twoHalls(1, 0);
        layout.editSettings().thinWalls = false;
        layout.add(Room{.id = RoomId("c"), .shape = corridorShape, .cells = CellSet(Rect{30, 0, 1, 24})});
        const Layout crossed = resultOf(routeCorridor(layout, {3, 9}, {60, 9}, 3, {}));
        VERIFY_OK(checkInvariants(crossed));
        QVERIFY(!checkLayout(crossed).hasErrors());
        QCOMPARE(promises::spareLinks(crossed), 0);
    }

    void noDragAcrossAFullMapLeavesAThinWall()
    {
        Layout blank({48, 40});
        blank.editSettings().thinWalls = false;
        const Layout layout =
            resultOf(generate(blank, {.recipe = Recipe{.roomSize = 0.1, .floorShare = 0.2, .loops = 1}}));
        Random random(Seed{}, "drags");
        const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
        int dug = 0;
        for (int drag = 0; drag < 200; ++drag) {
            const Cell from = layout[random.pick(rooms)].cells.first();
            const Cell to = layout[random.pick(layout.roomsIn(Rect::of(from).grown(10)))].cells.first();
            if (const Result<Outcome> outcome = routeCorridor(layout, from, to, 1 + drag % 3, {})) {
                QCOMPARE(checkLayout(outcome->layout).count(ProblemCode::ThinWall), 0);
                ++dug;
            }
        }
        QVERIFY(dug > 20);
    }

    void aDragThatCannotBeDugIsRefused()
    {
        const Layout layout = sketch({"a.c.b", "a.c.b"});
        VERIFY_FAILS(routeCorridor(layout, {0, 0}, {4, 0}, 1, {}), "no way");
        VERIFY_FAILS(routeCorridor(layout, {0, 0}, {0, 1}, 1, {}), "Both ends");
        VERIFY_FAILS(routeCorridor(layout, {0, 0}, {9, 0}, 1, {}), "off the");
        QVERIFY(!routeCorridor(layout, {0, 0}, {2, 0}, 4, {}));
    }
};

UNDERCROFT_SUITE(CorridorTest)

} // namespace undercroft

#include "corridor_test.moc"
