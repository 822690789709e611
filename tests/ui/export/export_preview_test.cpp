#include "app/exporters/exporter_table.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/dialogs/export/export_preview.h"
#include "ui/dialogs/export/picture_view.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace undercroft {

class ExportPreviewTest : public QObject {
    Q_OBJECT

    static Layout twoRooms() { return sketch({".....", ".aab.", "....."}); }

private slots:
    void thePreviewShowsTheResultAndItsNotes()
    {
        Driver driver(twoRooms());
        driver.onNextDialog([&](QWidget& dialog) {
            const auto closing = qScopeGuard([&] { dialog.close(); });
            auto* format = dialog.findChild<QComboBox*>("format");
            const auto* picture = static_cast<PictureView*>(dialog.findChild<QGraphicsView*>("picture"));
            QTRY_COMPARE(picture->image().size(), QSize(5 * 16, 3 * 16));

            format->setCurrentIndex(format->findData("tmj"));
            QVERIFY(dialog.findChild<QLineEdit*>("path")->text().endsWith("untitled.tmj"));
            QTRY_COMPARE(picture->image().size(), QSize(7 * 16, 3 * 16));
            QVERIFY(dialog.findChild<QLabel*>("notes")->text().contains("Walls are thick"));

            dialog.findChild<QLineEdit*>("skin")->setText(driver.scratchPath("gone.json"));
            QTRY_VERIFY(dialog.findChild<QLabel*>("notes")->text().contains("gone.json"));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());

            dialog.findChild<QLineEdit*>("path")->setText("level.uvtt");
            QCOMPARE(dialog.findChild<QComboBox*>("style")->currentText(), "Automatic (print)");
            QTest::keyClick(dialog.findChild<QComboBox*>("audience"), Qt::Key_End);
            QCOMPARE(dialog.findChild<QLineEdit*>("path")->text(), "level-players.uvtt");
            QTest::keyClick(dialog.findChild<QComboBox*>("audience"), Qt::Key_Up);
            QCOMPARE(dialog.findChild<QLineEdit*>("path")->text(), "level.uvtt");

            dialog.findChild<QLineEdit*>("path")->setText("level.txt");
            QTRY_VERIFY(dialog.findChild<QPlainTextEdit*>("text")->toPlainText().contains("###...#.###"));
        });
        driver.key("Ctrl+E");
        QVERIFY(!driver.document().isModified());
    }

    void picturesArePreviewedFromTheirOwnBytes()
    {
        for (const char* path : {"map.png", "map.svg", "map.dd2vtt"}) {
            const Result<ExportPreview> preview = previewExport(
                twoRooms(), {.path = path, .style = "editor", .scale = 32}, exporterTable(), {});
            VERIFY_OK(preview);
            const QImage& picture = preview->picture;
            QCOMPARE(picture.size(), QSize(160, 96));
            QVERIFY2(picture.pixelColor(44, 44).lightness() > picture.pixelColor(4, 4).lightness() + 80,
                     path);
        }
    }

    void aShrunkPreviewKeepsThinLines()
    {
        QImage ruled(2000, 2000, QImage::Format_Grayscale8);
        ruled.fill(Qt::white);
        for (int y = 0; y < ruled.height(); y += 5)
            std::fill_n(ruled.scanLine(y), ruled.bytesPerLine(), uchar(0));
        PictureView view;
        view.resize(240, 240);
        view.setImage(ruled);
        const QImage shown = view.grab().toImage();
        for (int y = 100; y < 140; ++y)
            QVERIFY(std::abs(shown.pixelColor(120, y).lightness() - 204) < 30);
    }
};

UNDERCROFT_SUITE(ExportPreviewTest)

} // namespace undercroft

#include "export_preview_test.moc"
