#include "core/formats/safe_write.h"
#include "tests/core/generate/linking/gated_trial.h"
#include "tests/core/generate/linking/golden.h"
#include "tests/core/generate/linking/trial.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace undercroft {

/// UNDERCROFT_SEEDS=100000 runs that many seeds of each trial.
class PromisesTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepKeepsEveryPromiseOrRefuses()
    {
        int steps = 0;
        int refusals = 0;
        for (int seed = 0; seed < runLength("UNDERCROFT_SEEDS", 80); ++seed) {
            const TrialReport report = runTrial(Seed(seed));
            QVERIFY2(report.broken.isEmpty(), qPrintable(filled("seed %1, %2", seed, report.broken)));
            steps += report.steps;
            refusals += report.refusals;
        }
        qInfo("%d steps, of which %d were refused", steps, refusals);
        QVERIFY(50 * refusals < steps);
    }

    void everyGatedDungeonIsSolvableWithNoBypass()
    {
        for (int seed = 0; seed < runLength("UNDERCROFT_SEEDS", 60); ++seed) {
            const QString flaw = runGatedTrial(Seed(seed));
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
