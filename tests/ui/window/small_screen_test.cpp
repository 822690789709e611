#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"

#include <QPushButton>

namespace undercroft {

class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:
    void theLargeDialogsAreNoLargerThanTheWindow()
    {
        Driver editor(sketch({"aa"}));
        // What 1920 x 1080 leaves at a scale of 2.
        editor.window().resize(960, 520);
        QList<QSize> sizes;
        const auto measure = [&](QWidget& dialog) {
            sizes << dialog.size();
            dialog.close();
        };
        editor.onNextDialog([&](QWidget& dialog) {
            editor.onNextDialog(measure);
            dialog.findChild<QPushButton*>("editSkin")->click();
            measure(dialog);
        });
        editor.command("file.export");
        editor.onNextDialog(measure);
        editor.command("help.shortcuts");
        QCOMPARE(sizes.size(), 3);
        for (const QSize size : std::as_const(sizes))
            QCOMPARE(size.boundedTo({960, 520}), size);
    }
};

UNDERCROFT_SUITE(SmallScreenTest)

} // namespace undercroft

#include "small_screen_test.moc"
