#include "core/generate/gates.h"
#include "core/generate/generate.h"
#include "core/rules/check.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

namespace undercroft {

class CheckBench : public QObject {
    Q_OBJECT

private slots:
    void generated_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("subregions");
        QTest::newRow("1024") << 1024 << 0;
        QTest::newRow("1024, 8 keys") << 1024 << 9;
        QTest::newRow("1024, 200 keys") << 1024 << 201;
        QTest::newRow("4096") << 4096 << 0;
        QTest::newRow("4096, 200 keys") << 4096 << 201;
    }

    void generated()
    {
        QFETCH(int, side);
        QFETCH(int, subregions);
        const Layout layout =
            generate(gatedLayout({side, side}, subregions, {}, Seed{1}).value(), {.seed = Seed{1}})->layout;
        QBENCHMARK
        {
            QVERIFY(!checkLayout(layout).hasErrors());
        }
    }

    void chainOf200Keys()
    {
        const Layout layout = keyChain(200, 50, false);
        QBENCHMARK
        {
            QVERIFY(!checkLayout(layout).hasErrors());
        }
    }

    /// Reports the slowest of many levels, since the cost depends on where the keys happen to lie.
    void eightSmallKeysAndABossKey()
    {
        qint64 slowest = 0;
        for (std::uint32_t seed = 0; seed < 1000; ++seed) {
            const Layout layout = smallKeyDungeon(Seed{seed});
            QElapsedTimer timer;
            timer.start();
            QCOMPARE(checkLayout(layout).count(ProblemCode::Undecided), 0);
            slowest = std::max(slowest, timer.elapsed());
        }
        QTest::setBenchmarkResult(qreal(slowest), QTest::WalltimeMilliseconds);
    }
};

UNDERCROFT_SUITE(CheckBench)

} // namespace undercroft

#include "check_bench_test.moc"
