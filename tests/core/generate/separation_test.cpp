#include "core/generate/fill/separation.h"
#include "tests/support/suite.h"

namespace undercroft {

class SeparationTest : public QObject {
    Q_OBJECT

    /// In thousandths, on a 5 x 5 box at 100,100 from others like it.
    static Cell pushFrom(std::initializer_list<Vector> centres)
    {
        std::vector<Box> others;
        for (const Vector centre : centres)
            others.push_back({centre, 5, 5});
        Random random(Seed{}, "test");
        const Vector push = pushOn({{100, 100}, 5, 5}, others, 0, random).value_or(Vector{});
        return {qRound(push.x * 1000), qRound(push.y * 1000)};
    }

private slots:
    void touchingCountsAsIntersecting()
    {
        const Box box{{100, 100}, 20, 20};
        QCOMPARE(box.topLeft(), (Vector{90, 90}));
        QCOMPARE(box.bottomRight(), (Vector{110, 110}));
        QVERIFY(box.intersects({{120, 100}, 20, 20}));
        QVERIFY(!box.intersects({{120.01, 110}, 20, 20}));
        QVERIFY(!box.intersects({{120, 100}, 19.99, 19.99}));
        QVERIFY((Box{{100, 100}, 5, 5}.intersects({{105, 105}, 5, 5})));
    }

    void thePushIsTheMeanOfUnitVectors()
    {
        QCOMPARE(pushFrom({{101, 101}}), (Cell{-707, -707}));
        QCOMPARE(pushFrom({{101, 101}, {99, 99}, {106, 106}}), (Cell{0, 0}));
        QCOMPARE(pushFrom({{101, 101}, {99, 99}, {106, 106}, {99, 101}}), (Cell{236, -236}));
        QCOMPARE(pushFrom({}), (Cell{0, 0}));
    }

    void boxesOnOneCentrePartAndStayApartWhenSnapped()
    {
        constexpr int margin = 2;
        std::vector<Box> boxes(40, Box{{200, 200}, 6, 4});
        boxes[7].fixed = true;
        Separation separation(boxes, margin, {0, 0, 400, 400}, Random(Seed{3}, "test"));
        for (int round = 0; separation.step(); ++round)
            QVERIFY(round < 2000);

        boxes = separation.boxes();
        QCOMPARE(boxes[7].centre, (Vector{200, 200}));
        for (std::size_t a = 0; a < boxes.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                QVERIFY(!boxes[a].snapped().grown(margin).intersects(boxes[b].snapped()));
        }
    }

    void boxesStayWithinTheLimits()
    {
        const Rect limits{10, 10, 20, 20};
        Separation separation(std::vector<Box>(30, Box{{0, 0}, 6, 6}), 0, limits, Random(Seed{}, "test"));
        for (int round = 0; round < 50; ++round)
            QVERIFY(separation.step());
        for (const Box& box : separation.boxes())
            QVERIFY(limits.contains(box.snapped()));
    }
};

UNDERCROFT_SUITE(SeparationTest)

} // namespace undercroft

#include "separation_test.moc"
