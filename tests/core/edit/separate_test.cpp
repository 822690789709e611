#include "core/edit/picking.h"
#include "core/edit/separate.h"
#include "core/formats/presets.h"
#include "core/generate/generate.h"
#include "core/generate/shapes/margins.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class SeparateTest : public QObject {
    Q_OBJECT

    static Layout row()
    {
        Layout layout({40, 20});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{12, 8, 5, 5})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{17, 8, 5, 5})});
        layout.add(Passage{
            .from = {16, 10}, .to = {17, 10}, .kind = PassageKind::Locked, .keys = {KeyName("brass")}});
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {12, 8}});
        layout.add(Thing{.id = ThingId("key"), .kind = kinds::key, .at = {13, 9}, .key = KeyName("brass")});
        return layout;
    }

private slots:
    void roomsPartWithTheirThingsAndKeepTheirLock()
    {
        const auto parted = separateRooms(row(), everything(row()), 3, Seed{1});
        VERIFY_OK(parted);
        const Layout& layout = parted->layout;
        VERIFY_OK(checkInvariants(layout));
        QVERIFY(!widened(roomNamed(layout, "a").cells, 3).intersects(roomNamed(layout, "b").cells));
        QCOMPARE(layout.things().get(ThingId("in"))->at, roomNamed(layout, "a").cells.first());
        QVERIFY(!checkLayout(layout).hasErrors());
        const auto isLock = [&](PassageHandle passage) {
            return layout[passage].kind == PassageKind::Locked;
        };
        QCOMPARE(std::ranges::count_if(layout.passagesIn(layout.bounds()), isLock), 1);
        QVERIFY(separateRooms(layout, everything(layout), 3, Seed{2})->layout == layout);
    }

    void aPinnedRoomPushesAndDoesNotMove()
    {
        Layout layout = row();
        layout.change(layout.rooms().find(RoomId("a")), [](Room& pinned) { pinned.pinned = true; });
        const auto parted = separateRooms(layout, everything(layout), 2, Seed{1});
        QVERIFY(roomNamed(parted->layout, "a") == roomNamed(layout, "a"));
        QCOMPARE(roomNamed(parted->layout, "b").cells, roomNamed(layout, "b").cells.translated({2, 0}));
        QVERIFY(roomNamed(parted->layout, "b").kept);

        layout.change(layout.passagesIn(layout.bounds()).front(),
                      [](Passage& passage) { passage.pinned = true; });
        VERIFY_FAILS(separateRooms(layout, everything(layout), 2, Seed{1}), "held by a pin");
    }

    void roomsThatStillTouchAreExplained()
    {
        Layout layout = row();
        layout.change(layout.passageAt({{16, 10}}), [](Passage& passage) { passage.pinned = true; });
        const auto parted = separateRooms(layout, everything(layout), 2, Seed{1});
        QVERIFY(parted->layout == layout);
        QVERIFY(parted->notes.constLast().contains("pinned passage"));
    }

    void aTightSubregionGetsTheGapThatFits()
    {
        Layout layout = row();
        layout.putSubregion({.id = SubregionId("s"), .area = Area(Rect{11, 8, 12, 5})});
        const auto parted = separateRooms(layout, everything(layout), 4, Seed{1});
        QVERIFY(parted->notes.contains("There is space only for a gap of 2."));
        QCOMPARE(roomNamed(parted->layout, "a").cells.first(), (Cell{11, 8}));

        layout.putSubregion({.id = SubregionId("s"), .area = Area(Rect{12, 8, 10, 5})});
        VERIFY_FAILS(separateRooms(layout, everything(layout), 4, Seed{1}), "no space for a gap of 1");
    }

    void generatedMapsStaySound()
    {
        for (const Preset& preset : builtInPresets()) {
            int moved = 0;
            for (int seed = 0; seed < 4; ++seed) {
                const Layout layout =
                    generate(layoutFromPreset({64, 56}, preset), {.seed = Seed(seed)})->layout;
                const auto parted =
                    separateRooms(layout, everything(layout), preset.recipe.gap + 1, Seed(seed));
                VERIFY_OK(parted);
                moved += int(parted->layout != layout);
                VERIFY_OK(checkInvariants(parted->layout));
                QVERIFY(!checkLayout(parted->layout).hasErrors());
                QCOMPARE(parted->layout.things().size(), layout.things().size());
            }
            QVERIFY2(moved > 0, qPrintable(preset.name));
        }
    }
};

UNDERCROFT_SUITE(SeparateTest)

} // namespace undercroft

#include "separate_test.moc"
