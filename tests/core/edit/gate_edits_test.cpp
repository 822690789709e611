#include "core/edit/gate_edits.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace undercroft {

class GateEditsTest : public QObject {
    Q_OBJECT

private slots:
    void twoSubregionsHaveOneGate()
    {
        const Layout layout = keyChain(2, 2, false);
        const auto gate = [](const char* from, const char* to) {
            return Gate{SubregionId(from), SubregionId(to)};
        };
        VERIFY_FAILS(addGate(layout, gate("1", "0")), "already have a gate");
        VERIFY_FAILS(addGate(layout, gate("1", "1")), "to another");
        VERIFY_FAILS(addGate(layout, gate("1", "nowhere")), "to another");
        const Result<Edited> added = addGate(layout, gate("0", "2"));
        VERIFY_OK(added);
        QCOMPARE(added->layout.gates()[1].key, KeyName("brass"));
    }

    void itsLockAndKeyFollowAChange()
    {
        const Layout layout = keyChain(2, 2, false);
        Gate changed = layout.gates().front();
        changed.key = KeyName("bone");
        changed.singleUse = true;
        const Result<Edited> edited = changeGate(layout, layout.gates().front(), changed);
        VERIFY_OK(edited);
        const Thing& key = *edited->layout.things().get(ThingId("t2"));
        QVERIFY(key.key == changed.key && key.singleUse);
        QCOMPARE(checkLayout(edited->layout).verdict(), "Solvable");
        changed.key = {};
        VERIFY_FAILS(changeGate(layout, layout.gates().front(), changed), "name of its key");
    }

    void removingItLeavesNoOrphanAndSparesASharedKey()
    {
        Puzzle puzzle({2, 3});
        puzzle.layout = keyChain(2, 2, false);
        const Gate gate = puzzle.layout.gates().front();
        const Layout removed = removeGate(puzzle.layout, gate)->layout;
        VERIFY_OK(checkInvariants(removed));
        QCOMPARE(checkLayout(removed).figures.locks, 1);
        QVERIFY(!removed.things().find(ThingId("t2")));
        VERIFY_FAILS(removeGate(removed, gate), "no longer");

        puzzle.join({1, 1}, {1, 2}, {"0"});
        QVERIFY(removeGate(puzzle.layout, gate)->layout.things().find(ThingId("t2")));
    }
};

UNDERCROFT_SUITE(GateEditsTest)

} // namespace undercroft

#include "gate_edits_test.moc"
