#include "core/generate/linking/room_groups.h"
#include "core/generate/routing/folding.h"
#include "core/generate/routing/neighbours.h"
#include "core/generate/routing/router.h"
#include "tests/support/suite.h"

namespace undercroft {

/// Linking costs what the rooms and the corridor do, and not the rock between them.
class FarRoomsTest : public QObject {
    Q_OBJECT

    static Layout withRoomsAt(Size size, const std::vector<Cell>& corners)
    {
        Layout layout(size);
        for (const Cell corner : corners)
            layout.add(Room{.id = RoomId::fromText(toText(corner)),
                            .cells = CellSet(Rect{corner.x, corner.y, 8, 8})});
        return layout;
    }

    static int rockBetween(const Room& a, const Room& b)
    {
        const Cell near = b.cells.nearestTo(a.cells.first());
        return stepsBetween(a.cells.nearestTo(near), near) - 1;
    }

    /// The rock that the shortest tree over the pairs crosses, or -1 if there is no tree.
    static int treeLength(const Layout& layout, std::vector<Neighbours> pairs)
    {
        std::ranges::sort(pairs, {}, &Neighbours::gap);
        RoomGroups groups(layout);
        int length = 0;
        for (const Neighbours& pair : pairs) {
            length += groups.together(pair.first, pair.second) ? 0 : pair.gap;
            groups.join(pair.first, pair.second);
        }
        return groups.allTogether(layout.roomsIn(layout.bounds())) ? length : -1;
    }

private slots:
    void emptyStretchesAreNotSwept()
    {
        const Layout layout = withRoomsAt({4096, 4096}, {{2, 2}, {4080, 4000}});
        const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
        QVERIFY(FoldedArea::of(layout, CellSet(layout.bounds()), rooms).cells.size() < 150 * 150);
        const std::vector<Neighbours> pairs = findNeighbours(layout, CellSet(layout.bounds()), rooms, {});
        QCOMPARE(pairs.size(), 1);
        QCOMPARE(pairs.front().shoreOf(layout[rooms.front()]), (Cell{9, 9}));
        QCOMPARE(pairs.front().shoreOf(layout[rooms.back()]), (Cell{4080, 4000}));
    }

    void foldsLoseNoShortestLink()
    {
        for (std::uint32_t seed = 0; seed < 50; ++seed) {
            Random random(Seed{seed}, "far rooms");
            std::set<Cell> corners;
            while (corners.size() < 9)
                corners.insert(Cell{random.below(90), random.below(60)} * 11 + Cell{20, 30});
            const Layout layout = withRoomsAt({1100, 800}, {corners.begin(), corners.end()});
            const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
            std::vector<Neighbours> all;
            for (const RoomHandle a : rooms) {
                for (const RoomHandle b : rooms)
                    all.push_back({a, b, rockBetween(layout[a], layout[b])});
            }
            const CellSet area(layout.bounds().grown(-10));
            QCOMPARE(treeLength(layout, findNeighbours(layout, area, rooms, {})), treeLength(layout, all));
        }
    }

    void aSearchHeadsForTheNearestFarRoom()
    {
        const Layout layout = withRoomsAt({1024, 1024}, {{2, 2}, {900, 800}, {1010, 1010}});
        const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
        // The router asks about the ground once for each step into rock.
        std::size_t steps = 0;
        Router router(layout, [&](const Subregion*) { return ++steps > 0; });
        const Path path = router.find(
            {.sources = {rooms.data(), 1}, .isTarget = [&](RoomHandle room) { return room != rooms[0]; }},
            {.wiggle = 0.2});
        QVERIFY(!path.empty() && layout.roomAt(path.back()) == rooms[1]);
        QVERIFY2(steps < 30 * path.size(), qPrintable(toText(steps)));
    }
};

UNDERCROFT_SUITE(FarRoomsTest)

} // namespace undercroft

#include "far_rooms_test.moc"
