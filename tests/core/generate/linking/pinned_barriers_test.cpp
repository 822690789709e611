#include "core/generate/generate.h"
#include "core/generate/linking/room_groups.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/suite.h"

namespace undercroft {

/// Generating again around many pinned one-way doors.
class PinnedBarriersTest : public QObject {
    Q_OBJECT

    /// Makes passages at random places one-way, where `accepts` the layout that that gives.
    static Layout withOneWays(Layout layout, int count, Seed seed, const auto& accepts)
    {
        Random random(seed, "one-ways");
        std::vector<PassageHandle> passages = layout.passagesIn(layout.bounds());
        std::erase_if(passages, [&](PassageHandle passage) { return layout[passage].oneWay; });
        random.shuffle(passages);
        for (auto handle = passages.begin(); count > 0 && handle != passages.end(); ++handle) {
            Layout edited = layout;
            edited.change(*handle, [](Passage& passage) { passage.oneWay = passage.pinned = true; });
            if (accepts(edited)) {
                layout = edited;
                --count;
            }
        }
        return layout;
    }

    static bool isSound(const Layout& layout) { return !checkLayout(layout).hasErrors(); }

    /// The one-way passages that have no way round.
    static std::set<Edge> onlyWays(const Layout& layout)
    {
        RoomGroups parts(layout, [](const Passage& passage) { return !passage.oneWay; });
        std::set<Edge> edges;
        for (const auto& [handle, passage] : layout.passages()) {
            if (!parts.together(layout.roomAt(passage.from), layout.roomAt(passage.to)))
                edges.insert(passage.edge());
        }
        return edges;
    }

    /// Progress starts again with each roll.
    static Layout generated(const Layout& layout, Seed seed, int& rolls)
    {
        rolls = 1;
        double last = 0;
        return resultOf(generate(layout, {.seed = seed}, Progress([&](double share) {
                                     rolls += share == 0 && last > 0.5 ? 1 : 0;
                                     last = share;
                                     return true;
                                 })));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Seed>("seed");
        for (std::uint32_t seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %u", seed) << Seed{seed};
    }

    void doorsThatStrandRoomsGetAWayBackAtOnce()
    {
        QFETCH_GLOBAL(const Seed, seed);
        const Layout before =
            withOneWays(dungeon("mixed", {256, 256}, seed), 40, seed, [](const Layout&) { return true; });
        QVERIFY(!isSound(before));
        int rolls = 0;
        const Layout after = generated(before, Seed{100}, rolls);
        QCOMPARE(promises::ofGenerate(before, after, {}), QString());
        QVERIFY2(rolls > 1 && rolls <= 3, qPrintable(toText(rolls)));
    }

    void soundDoorsStayTheOnlyWay()
    {
        QFETCH_GLOBAL(const Seed, seed);
        const Layout before = withOneWays(dungeon("mixed", {256, 256}, seed), 30, seed, isSound);
        QVERIFY(onlyWays(before).size() >= 10);
        const Layout after = resultOf(generate(before, {.seed = Seed{100}}));
        QCOMPARE(promises::ofGenerate(before, after, {}), QString());
        QVERIFY(std::ranges::includes(onlyWays(after), onlyWays(before)));
    }

    void oneBadDoorCostsTheOthersNothing()
    {
        QFETCH_GLOBAL(const Seed, seed);
        const Layout sound = withOneWays(dungeon("mixed", {128, 128}, seed), 8, seed, isSound);
        const Layout before = withOneWays(sound, 1, Seed{9}, [](const Layout& layout) {
            const CheckReport report = checkLayout(layout);
            return report.solvable == true && report.count(ProblemCode::UnreachableRoom) == 1;
        });
        QVERIFY(!isSound(before) && !onlyWays(sound).empty());
        const Layout after = resultOf(generate(before, {.seed = Seed{100}}));
        QCOMPARE(promises::ofGenerate(before, after, {}), QString());
        QVERIFY(std::ranges::includes(onlyWays(after), onlyWays(sound)));
    }
};

UNDERCROFT_SUITE(PinnedBarriersTest)

} // namespace undercroft

#include "pinned_barriers_test.moc"
