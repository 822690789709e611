#include "core/edit/picking.h"
#include "core/edit/separate.h"
#include "tests/support/suite.h"

namespace undercroft {

/// Separate pushes for as long as the rooms are parting, and no longer. It reports once a round.
class SeparateHeadwayTest : public QObject {
    Q_OBJECT

    /// Rooms of 3 x 3, wall to wall.
    static Layout withBlockOfRooms(Size size, Rect places)
    {
        Layout layout(size);
        for (const Cell place : CellSet(places))
            layout.add(Room{.id = RoomId::fromText(toText(place)),
                            .cells = CellSet(Rect{3 * place.x, 3 * place.y, 3, 3})});
        return layout;
    }

    static Progress counting(int& rounds)
    {
        return Progress([&rounds](double) { return ++rounds > 0; });
    }

private slots:
    void aCrowdWithNoSpaceIsRefusedEarly()
    {
        const Layout layout = withBlockOfRooms({90, 90}, {0, 0, 30, 30});
        int rounds = 0;
        VERIFY_FAILS(separateRooms(layout, pickIn(layout, {30, 30, 30, 30}), 2, Seed{1}, counting(rounds)),
                     "no space");
        QVERIFY2(rounds < 800, qPrintable(toText(rounds)));
    }

    void aCrowdThatPartsSlowlyIsWaitedFor()
    {
        const Layout layout = withBlockOfRooms({300, 300}, {40, 40, 24, 24});
        int rounds = 0;
        const Result<Edited> parted = separateRooms(layout, everything(layout), 2, Seed{1}, counting(rounds));
        VERIFY_OK(parted);
        QCOMPARE(parted->notes, QStringList{"Moved 576 rooms."});
        QVERIFY(rounds > 1000);
    }
};

UNDERCROFT_SUITE(SeparateHeadwayTest)

} // namespace undercroft

#include "separate_headway_test.moc"
