#include "core/generate/place.h"
#include "core/generate/shapes/margins.h"
#include "core/generate/shapes/shape.h"
#include "core/generate/things/spots.h"
#include "tests/support/suite.h"

namespace undercroft {

class SpotsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSpotIsTheNearestLeftAndThoseByTheWallsGoLast()
    {
        Layout layout = placeRoom(Layout({40, 40}), {caveShape, {20, 20}, {.cells = 300}})->layout;
        layout.add(Thing{.id = ThingId("there"), .kind = kinds::trap, .at = {20, 20}});
        const RoomHandle room = layout.roomAt({20, 20});
        const CellSet& cells = layout[room].cells;

        Spots spots(layout, room);
        Random random(Seed{1}, "test");
        for (CellSet left = cells - CellSet::fromCells({{20, 20}}); !left.empty();) {
            const int x = random.below(40);
            const Cell wanted{x, random.below(40)};
            const CellSet inner = left & narrowed(cells, 1);
            const Cell spot = spots.takeNear(wanted);
            QCOMPARE(spot, (inner.empty() ? left : inner).nearestTo(wanted));
            left = left - CellSet::fromCells({spot});
        }
        QCOMPARE(spots.takeNear({0, 0}), cells.nearestTo({0, 0}));
    }
};

UNDERCROFT_SUITE(SpotsTest)

} // namespace undercroft

#include "spots_test.moc"
