#include "core/edit/history.h"
#include "tests/support/suite.h"

namespace undercroft {

class HistoryTest : public QObject {
    Q_OBJECT

    static void addRoom(History& history, int column)
    {
        const RoomId id(std::to_string(column));
        Layout next = history.current().layout;
        next.add(Room{.id = id, .cells = CellSet(Rect{column, 0, 1, 1})});
        const Diff changes = diff(history.current().layout, next);
        history.record(id.text(), next, changes, history.current().selectionAfter, {.rooms = {id}});
    }

private slots:
    void goingBackAndForwardRestoresTheSelection()
    {
        History history(Layout({8, 8}));
        addRoom(history, 1);
        addRoom(history, 2);
        QVERIFY(history.goTo(1) == Selection{.rooms = {RoomId("1")}});
        QCOMPARE(history.current().layout.rooms().size(), 1);
        QVERIFY(history.goTo(2) == Selection{.rooms = {RoomId("2")}});
    }

    void aNewStepDropsTheRedoAndHasARevisionOfItsOwn()
    {
        History history(Layout({8, 8}));
        addRoom(history, 1);
        const Revision undone = history.current().revision;
        history.goTo(0);
        addRoom(history, 2);
        QVERIFY(!history.canRedo());
        QCOMPARE(history.position(), 1);
        QVERIFY(history.current().revision != undone);
    }

    void pastItsLimitTheOldestStepsGo()
    {
        History roomy(Layout({64, 8}), 200'000);
        History tight(Layout({64, 8}), 1);
        for (int column = 0; column < 40; ++column) {
            addRoom(roomy, column);
            addRoom(tight, column);
        }
        QVERIFY(roomy.steps().size() > 3 && roomy.steps().size() < 10);
        QCOMPARE(tight.steps().size(), 2U);
        tight.goTo(0);
        QCOMPARE(tight.current().layout.rooms().size(), 39);
    }
};

UNDERCROFT_SUITE(HistoryTest)

} // namespace undercroft

#include "history_test.moc"
