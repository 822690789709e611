#include "core/base/cell_set.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

#include <set>

namespace undercroft {

class CellSetTest : public QObject {
    Q_OBJECT

    static std::set<Cell> scattered(Random& random)
    {
        std::set<Cell> cells;
        for (int count = random.below(90); count > 0; --count) {
            const int x = random.between(-3, 7);
            cells.insert({x, random.between(-3, 5)});
        }
        return cells;
    }

    static CellSet setOf(const std::set<Cell>& cells)
    {
        return CellSet::fromCells(std::vector(cells.rbegin(), cells.rend()));
    }

private slots:
    void rectanglesAreHalfOpen()
    {
        const CellSet area(Rect::fromSides(5, 50, 10, 60));
        QVERIFY(area.contains(Cell{5, 50}) && area.contains(Cell{9, 59}));
        for (const Cell outside : {Cell{10, 59}, Cell{9, 60}, Cell{9, 49}, Cell{4, 59}})
            QVERIFY(!area.contains(outside));
        const CellSet strip = area & CellSet(Rect::fromSides(7, 50, 8, 60));
        QVERIFY(strip.contains(Cell{7, 55}) && !strip.contains(Cell{8, 55}));
    }

    void combinesAsPlainSetsDo()
    {
        Random random(Seed{1}, "sets");
        for (int round = 0; round < 500; ++round) {
            const std::set<Cell> a = scattered(random);
            const std::set<Cell> b = scattered(random);
            std::set<Cell> both;
            std::set<Cell> either;
            std::set<Cell> rest;
            std::ranges::set_intersection(a, b, std::inserter(both, both.end()));
            std::ranges::set_union(a, b, std::inserter(either, either.end()));
            std::ranges::set_difference(a, b, std::inserter(rest, rest.end()));
            QVERIFY(std::ranges::equal(setOf(a), a));
            QCOMPARE(setOf(a) & setOf(b), setOf(both));
            QCOMPARE(setOf(a) | setOf(b), setOf(either));
            QCOMPARE(setOf(a) - setOf(b), setOf(rest));
        }
    }

    void piecesAndRectsCoverItOnce()
    {
        Random random(Seed{2}, "pieces");
        for (int round = 0; round < 300; ++round) {
            const CellSet cells = setOf(scattered(random));
            CellSet joined;
            for (const CellSet& piece : cells.pieces()) {
                QVERIFY(piece.isOnePiece() && !piece.withNeighbours().intersects(joined));
                joined = joined | piece;
            }
            QCOMPARE(joined, cells);
            for (const Rect rect : cells.rects()) {
                QVERIFY(joined.contains(CellSet(rect)));
                joined = joined - CellSet(rect);
            }
            QVERIFY(joined.empty());
        }
    }

    void cornersDoNotJoin() { QCOMPARE(CellSet::fromCells({{0, 0}, {1, 1}, {2, 1}}).pieces().size(), 2U); }

    void turnsClockwiseWithinItsBox()
    {
        const CellSet hook = CellSet::fromCells({{5, 5}, {6, 5}, {7, 5}, {5, 6}});
        QCOMPARE(hook.oriented({false, 1}, hook.bounds()),
                 CellSet::fromCells({{5, 5}, {6, 5}, {6, 6}, {6, 7}}));
        for (int both = 0; both < 64; ++both) {
            const Orientation first{(both & 1) != 0, both >> 1 & 3};
            const Orientation second{(both & 8) != 0, both >> 4};
            const CellSet once = hook.oriented(first, hook.bounds());
            QCOMPARE(once.oriented(second, once.bounds()), hook.oriented(first.then(second), hook.bounds()));
        }
    }
};

UNDERCROFT_SUITE(CellSetTest)

} // namespace undercroft

#include "cell_set_test.moc"
