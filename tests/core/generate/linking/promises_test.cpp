#include "core/formats/safe_write.h"
#include "tests/core/generate/linking/golden.h"
#include "tests/core/generate/linking/trial.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace undercroft {

/// UNDERCROFT_SEEDS=100000 runs that many seeds of each trial.
class PromisesTest : public QObject {
    Q_OBJECT

    static std::uint32_t seedCount(int usual)
    {
        return qEnvironmentVariableIsSet("UNDERCROFT_SEEDS")
                   ? qEnvironmentVariableIntValue("UNDERCROFT_SEEDS")
                   : usual;
    }

private slots:
    void everyStepKeepsEveryPromiseOrRefuses()
    {
        int steps = 0;
        qsizetype refusals = 0;
        for (std::uint32_t seed = 0; seed < seedCount(80); ++seed) {
            const TrialReport report = runTrial(Seed{seed});
            QVERIFY2(report.broken.isEmpty(), qPrintable(filled("seed %1, %2", seed, report.broken)));
            steps += report.steps;
            refusals += report.refusals.size();
        }
        qInfo("%d steps, of which %d were refused", steps, int(refusals));
        QVERIFY(50 * refusals < steps);
    }

    void everyGatedDungeonIsSolvableWithNoBypass()
    {
        for (std::uint32_t seed = 0; seed < seedCount(60); ++seed) {
            const QString flaw = runGatedTrial(Seed{seed});
            QVERIFY2(flaw.isEmpty(), qPrintable(filled("seed %1: %2", seed, flaw)));
        }
    }

    void seedsGiveWhatTheyAlwaysGave()
    {
        const QString path = sourcePath("tests/core/generate/linking/golden.txt");
        const QByteArray hashes = QByteArray::fromStdString(goldenHashes());
        if (qEnvironmentVariableIsSet("UNDERCROFT_UPDATE_GOLDEN"))
            VERIFY_OK(writeFile(path, hashes));
        QFile golden(path);
        QVERIFY(golden.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY2(golden.readAll() == hashes,
                 "Seeds give other maps now. If that is meant, run this with UNDERCROFT_UPDATE_GOLDEN=1.");
    }
};

UNDERCROFT_SUITE(PromisesTest)

} // namespace undercroft

#include "promises_test.moc"
