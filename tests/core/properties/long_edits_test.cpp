#include "core/formats/layout_file.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/core/properties/random_edits.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <map>

namespace undercroft {

/// Hundreds of edits, one upon another, on a small map that begins blank and soon is crowded.
class LongEditsTest : public QObject {
    Q_OBJECT

    static Result<> checkWithItsWallRule(const Layout& layout)
    {
        return checkInvariants(layout).and_then([&]() -> Result<> {
            if (checkLayout(layout).count(ProblemCode::ThinWall) > 0)
                return refusal("a thin wall");
            return {};
        });
    }

private slots:
    void everyEditKeepsTheInvariantsAndTheWallRule()
    {
        std::map<QString, int> changesBy;
        for (int run = 0; run < runLength("UNDERCROFT_SEEDS", 40); ++run) {
            Random random(Seed(run), "edits");
            Layout layout({26, 24});
            layout.editSettings().thinWalls = run % 2 == 0;
            for (int step = 0; step < 200; ++step) {
                const RandomEdit& edit = random.pick(randomEdits());
                const Result<Outcome> edited = edit.apply(layout, random);
                if (!edited || edited->layout == layout)
                    continue;
                ++changesBy[edit.name];
                if (const Result<> sound = checkWithItsWallRule(edited->layout); !sound)
                    QFAIL(
                        qPrintable(filled("Run %1, step %2, %3: %4\n%5\n\n%6", run, step, QString(edit.name),
                                          sound.error().message, pictureOf(layout).join('\n'),
                                          pictureOf(edited->layout).join('\n'))));
                layout = edited->layout;
            }
            QVERIFY(readLayout(writeLayout(layout)) == layout);
        }
        // An edit that was nearly always refused would prove nothing.
        for (const RandomEdit& edit : randomEdits())
            QVERIFY2(changesBy[edit.name] >= 10, edit.name);
    }
};

UNDERCROFT_SUITE(LongEditsTest)

} // namespace undercroft

#include "long_edits_test.moc"
