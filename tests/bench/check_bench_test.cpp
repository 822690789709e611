#include "core/rules/check.h"
#include "tests/bench/timing_table.h"
#include "tests/bench/workloads.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace undercroft {

class CheckBench : public QObject {
    Q_OBJECT

    TimingTable m_table{"Rules, ms"};
    TimingTable m_puzzles{"Puzzles"};

private slots:
    void check_data() { addWorkloadRows(); }
    void check()
    {
        QFETCH(const Workload, workload);
        const Layout& layout = layoutOf(workload);
        QVERIFY(!checkLayout(layout).hasErrors());
        m_table.set("Check", nameOf(workload), processorMilliseconds([&] { checkLayout(layout); }));
    }

    void chainOf200Keys()
    {
        const Layout layout = keyChain(200, 50, false);
        m_puzzles.set("A chain of 200 keys over 10,000 rooms", "Check, ms",
                      processorMilliseconds([&] { QVERIFY(!checkLayout(layout).hasErrors()); }));
    }

    /// Reports the slowest of many levels, since the cost depends on where the keys happen to lie.
    void eightSmallKeysAndABossKey()
    {
        double slowest = 0;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Layout layout = smallKeyDungeon(Seed{seed});
            const auto decide = [&] { QCOMPARE(checkLayout(layout).count(ProblemCode::Undecided), 0); };
            slowest = std::max(slowest, processorMilliseconds(decide, 1));
        }
        m_puzzles.set("Eight small keys and a boss key, the slowest of 200", "Check, ms", slowest);
    }

    void cleanupTestCase()
    {
        m_table.print();
        m_puzzles.print();
    }
};

UNDERCROFT_SUITE(CheckBench)

} // namespace undercroft

#include "check_bench_test.moc"
