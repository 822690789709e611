#include "core/rules/check.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomIsNamedOnceForAllThatIsDoneInIt()
    {
        Layout layout = sketch({"aab"});
        layout.change(layout.roomAt({0, 0}), [](Room& room) { room.name = "Hall"; });
        layout.change(layout.roomAt({2, 0}), [](Room& room) { room.name = "Stair"; });
        const KeyName brass("brass");
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}, .kind = PassageKind::Locked, .keys = {brass}});
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {0, 0}});
        layout.add(Thing{.id = ThingId("key"), .kind = kinds::key, .at = {1, 0}, .key = brass});
        layout.add(Thing{.id = ThingId("out"), .kind = kinds::exit, .at = {2, 0}});
        QCOMPARE(describeWalk(layout, checkLayout(layout).solution), "Hall → brass key → brass lock → Stair");
    }
};

UNDERCROFT_SUITE(WalkTest)

} // namespace undercroft

#include "walk_test.moc"
