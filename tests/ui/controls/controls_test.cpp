#include "tests/ui/support/driver.h"
#include "ui/controls/icons.h"
#include "ui/controls/messages.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QScopeGuard>

namespace undercroft {

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void everyIconIsDrawnInThePalettesColour()
    {
        const QPalette original = QApplication::palette();
        QPalette palette = original;
        palette.setColor(QPalette::ButtonText, Qt::green);
        QApplication::setPalette(palette);
        const auto restore = qScopeGuard([&] { QApplication::setPalette(original); });
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(files.size() > 30);
        for (const QFileInfo& file : files) {
            const QImage image = icon(file.baseName()).pixmap(48).toImage();
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
            QVERIFY2(std::ranges::count(pixels, qRgb(0, 255, 0)) > 20, qPrintable(file.fileName()));
        }
        QVERIFY(icon("no such icon").isNull());
    }

    void enterGivesTheFirstAnswerUnlessItIsRiskyAndEscTheLast()
    {
        Driver editor;
        const auto answerTo = [&](Qt::Key key, bool risky) {
            editor.onNextDialog([key](QWidget& box) { QTest::keyClick(&box, key); });
            return ask(&editor.window(), {.answers = {"A", "B", "C"}, .risky = risky});
        };
        QCOMPARE(answerTo(Qt::Key_Return, false), 0);
        QCOMPARE(answerTo(Qt::Key_Return, true), 2);
        QCOMPARE(answerTo(Qt::Key_Escape, false), 2);
    }

    void aMessageOfAnyLengthIsShownWhole()
    {
        Driver editor;
        for (const int words : {1, 10, 14, 100}) {
            editor.onNextDialog([](QWidget& box) {
                const auto& label = *box.findChild<QLabel*>("qt_msgbox_label");
                const QRect text = label.fontMetrics().boundingRect(
                    label.contentsRect(), label.wordWrap() ? Qt::TextWordWrap : 0, label.text());
                QCOMPARE(text.size().boundedTo(label.size()), text.size());
                box.close();
            });
            ask(&editor.window(), {.text = QString("word ").repeated(words), .answers = {"OK"}});
        }
    }

    void manyDetailsAreFoldedAwayButAllKept()
    {
        Driver editor;
        const QStringList details = QString("1 2 3 4 5 6 7 8 9").split(u' ');
        editor.onNextDialog([&](QWidget& dialog) {
            const auto closing = qScopeGuard([&] { dialog.close(); });
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            QVERIFY(box.text().endsWith("8\n…"));
            QCOMPARE(box.detailedText().split(u'\n'), details);
        });
        QCOMPARE(ask(&editor.window(), {.answers = {"A", "B"}, .details = details}), 1);
    }
};

UNDERCROFT_SUITE(ControlsTest)

} // namespace undercroft

#include "controls_test.moc"
