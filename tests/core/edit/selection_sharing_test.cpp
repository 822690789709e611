#include "core/edit/picking.h"
#include "core/edit/selected_records.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class SelectionSharingTest : public QObject {
    Q_OBJECT

private slots:
    void aSelectionStaysSharedUntilItLosesSomething()
    {
        Layout layout = sketch({"cab"});
        const Selection all = everything(layout);
        QCOMPARE(&*all.within(layout).rooms.begin(), &*all.rooms.begin());

        layout.remove(layout.roomAt({1, 0}));
        QVERIFY((all.within(layout) == Selection{.rooms = {RoomId("b"), RoomId("c")}}));
        Selection copy = all;
        copy.rooms.erase(RoomId("a"));
        QCOMPARE(all.size(), 3);
    }

    void handlesComeByIdAndRecordsInMapOrder()
    {
        const Layout layout = sketch({"ba"});
        const Selection selection{.rooms = {RoomId("a"), RoomId("b"), RoomId("gone")}};
        const RoomHandle west = layout.roomAt({0, 0});
        const RoomHandle east = layout.roomAt({1, 0});
        QVERIFY((selectedHandles<Room>(layout, selection) == std::vector{east, west}));
        QVERIFY((Records::of(layout, selection).rooms == std::vector{west, east}));
    }
};

UNDERCROFT_SUITE(SelectionSharingTest)

} // namespace undercroft

#include "selection_sharing_test.moc"
