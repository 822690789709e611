#include "tests/support/fuzz_entry.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace undercroft {

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void whateverOpensIsSound_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("layout") << "v1/every-key.dungeon.json";
        QTest::newRow("watabou") << "import/one-page.json";
        QTest::newRow("donjon") << "import/donjon.json";
        QTest::newRow("text") << "import/grid.txt";
    }

    void whateverOpensIsSound()
    {
        QFETCH(QString, sample);
        const QByteArray whole = sampleBytes(sample);
        constexpr int rounds = 800;
        int opened = 0;
        for (int round = 0; round < rounds; ++round) {
            Random random(Seed(round), "mutation");
            QByteArray bytes = whole;
            for (int count = random.between(1, 4); count > 0; --count)
                mutate(bytes, random);
            if (round % 10 == 0)
                bytes.truncate(random.below(int(whole.size())));
            const Result<bool> kept = fuzzReader(QTest::currentDataTag(), bytes);
            QVERIFY2(kept, kept ? "" : qPrintable(kept.error().message + "\nThe input:\n" + bytes));
            opened += int(*kept && bytes != whole);
        }
        QVERIFY2(opened > rounds / 10 && opened < rounds, "the mutations are too rough or too mild");
    }
};

UNDERCROFT_SUITE(MutationTest)

} // namespace undercroft

#include "mutation_test.moc"
