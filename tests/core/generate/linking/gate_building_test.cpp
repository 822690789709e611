#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/rules/check.h"
#include "core/rules/gate_locks.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class GateBuildingTest : public QObject {
    Q_OBJECT

    static Gate gate(const char* from, const char* to, const char* key)
    {
        return {SubregionId(from), SubregionId(to), KeyName(key)};
    }

    static Layout inThirds(const QStringList& rows)
    {
        Layout layout = sketch(rows);
        const auto [width, height] = layout.size();
        addSubregion(layout, "west", {0, 0, width / 3, height});
        addSubregion(layout, "middle", {width / 3, 0, width / 3, height});
        addSubregion(layout, "east", {2 * width / 3, 0, width / 3, height});
        return layout;
    }

    static const Subregion* homeOf(const Layout& layout, const Thing& thing)
    {
        return layout.subregionOf(layout.roomAt(thing.at));
    }

private slots:
    void connectBuildsOneLockAndAddsTheMissingKey()
    {
        Layout layout = inThirds({"aa..bb..cc..", "aa..bb..cc.."});
        layout.setGates({gate("west", "middle", "brass")});
        const Layout built = resultOf(connectRooms(layout, {}));
        QCOMPARE(checkLayout(built).figures.locks, 1);
        QCOMPARE(GateLocks(built).of(built.gates().front()).size(), 1U);
        QCOMPARE(thingsOfKind(built, kinds::key).size(), 1U);
        QCOMPARE(homeOf(built, thingsOfKind(built, kinds::key).front())->id, SubregionId("west"));
        QCOMPARE(promises::groupCount(built), 1);
        QVERIFY(resultOf(connectRooms(built, {})) == built);
    }

    void aGateThatIsBypassedOrBlockedIsRefused()
    {
        Layout layout = inThirds({"aabbcc"});
        layout.setGates({gate("west", "east", "brass")});
        VERIFY_FAILS(connectRooms(layout, {}), "third subregion");
        layout.setGates({gate("west", "middle", "brass")});
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}});
        VERIFY_FAILS(connectRooms(layout, {}), "bypassed");
    }

    void aCorridorThatDipsBackIntoFromIsNoBypass()
    {
        Layout layout = inThirds({"aabb..", "...b..", ".cbb.."});
        layout.setGates({gate("west", "middle", "brass")});
        layout.change(layout.roomAt({1, 2}), [](Room& room) { room.shape = corridorShape; });
        layout.add(
            Passage{.from = {1, 0}, .to = {2, 0}, .kind = PassageKind::Locked, .keys = {KeyName("brass")}});
        layout.add(Passage{.from = {1, 2}, .to = {2, 2}});
        VERIFY_OK(connectRooms(layout, {}));
    }

    void aGateMayDoubleARoute()
    {
        Layout layout({64, 64});
        for (const auto& [id, corner] :
             {std::pair("a", Cell{0, 0}), {"b", {32, 0}}, {"c", {0, 32}}, {"d", {32, 32}}})
            addSubregion(layout, id, {corner.x, corner.y, 32, 32});
        std::vector gates{gate("a", "b", "one"), gate("a", "c", "two"), gate("b", "d", "three")};
        layout.setGates(gates);
        Layout tree = resultOf(generate(layout, {}));
        gates.push_back(gate("c", "d", "four"));
        tree.setGates(gates);
        layout.setGates(gates);
        for (const Layout& built : {resultOf(connectRooms(tree, {})), resultOf(generate(layout, {}))}) {
            const CheckReport report = checkLayout(built);
            QVERIFY(report.solvable == true && !report.hasErrors());
            QCOMPARE(report.figures.locks, 4);
        }
    }

    void theStartIsFirstTheExitLastAndEachKeyOffTheRoute()
    {
        int keys = 0;
        int keysOnTheRoute = 0;
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const Layout layout = dungeon("mixed", {96, 80}, Seed{seed}, 4);
            const SubregionId& first = homeOf(layout, thingsOfKind(layout, kinds::start).front())->id;
            const SubregionId& last = homeOf(layout, thingsOfKind(layout, kinds::exit).front())->id;
            QCOMPARE(std::ranges::count(layout.gates(), first, &Gate::to), 0);
            QCOMPARE(std::ranges::count(layout.gates(), last, &Gate::from), 0);

            Layout unlocked = layout;
            for (const auto& [handle, passage] : layout.passages()) {
                if (passage.kind == PassageKind::Locked)
                    unlocked.replace(handle, {.from = passage.from, .to = passage.to});
            }
            const std::vector<Cell> direct = checkLayout(unlocked).route.cells;
            for (const Thing& key : thingsOfKind(layout, kinds::key)) {
                ++keys;
                keysOnTheRoute +=
                    layout[layout.roomAt(key.at)].cells.intersects(CellSet::fromCells(direct)) ? 1 : 0;
            }
        }
        QCOMPARE(keys, 30);
        QVERIFY2(keysOnTheRoute <= 1, qPrintable(toText(keysOnTheRoute)));
    }

    void aLockAndItsKeyKeepTheirIds()
    {
        Layout layout = dungeon("mixed", {64, 48}, {}, 2);
        const auto lockOf = [](const Layout& built) {
            return GateLocks(built).of(built.gates().front()).front();
        };
        layout.change(lockOf(layout), [](Passage& lock) { lock.id = PassageId("portcullis"); });
        const Layout again = resultOf(generate(layout, {.seed = Seed{1}}));
        QCOMPARE(again[lockOf(again)].id, PassageId("portcullis"));
        QCOMPARE(thingsOfKind(again, kinds::key).front().id, thingsOfKind(layout, kinds::key).front().id);
    }

    void everyCountThatFitsGivesThatManySubregions()
    {
        for (const Size size : {Size{40, 24}, Size{16, 60}, Size{5, 5}}) {
            const int most = std::max(1, size.width / 8) * std::max(1, size.height / 8);
            for (int count = 1; count <= most; ++count) {
                const Result<Layout> layout = gatedLayout(Layout(size), count, Seed(count));
                VERIFY_OK(layout);
                QCOMPARE(layout->subregions().size(), count);
                QCOMPARE(std::ssize(layout->gates()), count - 1);
                QVERIFY(checkLayout(resultOf(generate(*layout, {}))).problems.empty());
            }
            VERIFY_FAILS(gatedLayout(Layout(size), most + 1, {}), "has space for");
        }
    }
};

UNDERCROFT_SUITE(GateBuildingTest)

} // namespace undercroft

#include "gate_building_test.moc"
