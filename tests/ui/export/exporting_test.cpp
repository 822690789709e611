#include "app/exporters/exporter_table.h"
#include "core/formats/export/tiles/skin_file.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/dialogs/export/export_preview.h"
#include "ui/dialogs/export/sheet_view.h"
#include "ui/dialogs/export/skin_dialog.h"
#include "ui/document/export_queue.h"
#include "ui/document/saver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace undercroft {

class ExportingTest : public QObject {
    Q_OBJECT

    static Layout twoRooms() { return sketch({".....", ".aab.", "....."}); }
    static QByteArray contentOf(const QString& path) { return readFile(path).value_or(QByteArray()); }

    static void finishExports(const Driver& driver)
    {
        QTRY_VERIFY(!ExportQueue::of(driver.document()).isBusy());
    }

    static void pressOk(QWidget& dialog)
    {
        QTest::mouseClick(
            dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly)->button(QDialogButtonBox::Ok),
            Qt::LeftButton);
    }

    static void exportThroughDialog(Driver& driver, const QString& path)
    {
        driver.onNextDialog(
            [&](QWidget& dialog) { driver.enter(*dialog.findChild<QLineEdit*>("path"), path); });
        driver.key("Ctrl+Shift+E");
        finishExports(driver);
    }

    static void addRoom(Driver& driver, Cell cell)
    {
        Layout draft = driver.layout();
        draft.add(Room{.id = RoomId::fromText(toText(cell)), .cells = CellSet(Rect::of(cell))});
        driver.document().apply("Add", Edited({draft}));
    }

    /// Answers the question that is open, and gives its text.
    static QString answer(const Driver& driver, bool write)
    {
        auto& box = driver.find<QMessageBox>();
        QString text = box.text();
        QTest::mouseClick(write ? box.buttons().constFirst() : box.escapeButton(), Qt::LeftButton);
        finishExports(driver);
        return text;
    }

private slots:
    void anExportThatFailsOnClosingKeepsTheLayoutOpen()
    {
        Driver driver;
        driver.openSaved(twoRooms());
        exportThroughDialog(driver, "levels/one.csv");
        ExportQueue::of(driver.document()).setExportOnSave(true);
        QVERIFY(QDir(driver.scratchPath("levels")).removeRecursively());
        VERIFY_OK(saveLayout(twoRooms(), driver.scratchPath("levels")));

        driver.answerNextBox("Save");
        driver.answerNextBox("OK");
        QVERIFY(!driver.window().close());
        QTRY_VERIFY(driver.message().contains("levels"));
        QVERIFY(driver.window().close());
    }

    void anExportIsRememberedAndRepeated()
    {
        Driver driver;
        driver.openSaved(twoRooms());
        exportThroughDialog(driver, "levels/one.tmx");
        const QString path = driver.scratchPath("levels/one.tmx");
        const QByteArray first = contentOf(path);
        QVERIFY(first.startsWith("<?xml") &&
                QFile::exists(driver.scratchPath("levels/undercroft-tiles.png")));
        QCOMPARE(driver.message(), "Exported one.tmx.");
        QCOMPARE(driver.layout().settings().exports.at(0).path, "levels/one.tmx");

        addRoom(driver, {0, 0});
        driver.key("Ctrl+E");
        finishExports(driver);
        QVERIFY(contentOf(path).size() > first.size());
    }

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

    void aChangedFileIsAskedAbout()
    {
        Driver driver;
        driver.openSaved(twoRooms());
        exportThroughDialog(driver, "one.txt");
        const QString path = driver.scratchPath("one.txt");
        VERIFY_OK(writeFile(path, "edited"));
        for (const bool write : {false, true}) {
            driver.command("file.exportAgain");
            finishExports(driver);
            QVERIFY(answer(driver, write).contains("has been changed"));
            QCOMPARE(contentOf(path) != "edited", write);
        }
    }

    void savingALayoutFromElsewhereAsksOnce()
    {
        Layout layout = twoRooms();
        layout.editSettings().exports = {{"out/one.csv"}};
        layout.editSettings().exportOnSave = true;
        Driver driver;
        driver.openSaved(layout);
        const QString path = driver.scratchPath("out/one.csv");
        driver.command("file.save");
        finishExports(driver);
        QVERIFY(!QFile::exists(path));
        QVERIFY(answer(driver, true).contains("out/one.csv"));
        const QByteArray first = contentOf(path);
        QVERIFY(!first.isEmpty());

        // The export that a save starts is finished even though the layout closes at once.
        addRoom(driver, {0, 0});
        driver.answerNextBox("Save");
        driver.command("file.close");
        QTRY_VERIFY(contentOf(path) != first);
    }

    void anUntitledLayoutsTargetBecomesRelativeWhenItIsSaved()
    {
        Driver driver(twoRooms());
        exportThroughDialog(driver, driver.scratchPath("one.txt"));
        driver.command("file.exportOnSave");
        addRoom(driver, {0, 0});
        Saver::of(driver.document()).saveOver(driver.scratchPath("crypt.dungeon.json"));
        driver.settle();
        finishExports(driver);
        QCOMPARE(loadLayout(driver.scratchPath("crypt.dungeon.json"))->settings().exports.at(0).path,
                 "one.txt");
        QVERIFY(!driver.document().isModified());
        QVERIFY(contentOf(driver.scratchPath("one.txt")).startsWith("###########\n#.#"));
    }

    void aSkinIsMadeByClickingTiles()
    {
        Layout layout = twoRooms();
        layout.putSubregion({SubregionId("east"), "East", Area(Rect{3, 0, 2, 3})});
        Driver driver(layout);
        QImage art(96, 64, QImage::Format_RGB32);
        art.fill(Qt::red);
        QVERIFY(art.save(driver.scratchPath("art.png")));

        SkinDialog dialog(layout, {driver.scratchPath("level.tmx")}, &driver.window());
        dialog.show();
        dialog.openArt(driver.scratchPath("art.png"));
        dialog.findChild<QSpinBox*>("tileWidth")->setValue(32);
        dialog.findChild<QSpinBox*>("tileHeight")->setValue(32);
        auto* sheet = dialog.findChild<SheetView*>();
        const auto click = [sheet](int column, int row, Qt::KeyboardModifiers modifiers = {}) {
            QTest::mouseClick(sheet->viewport(), Qt::LeftButton, modifiers,
                              sheet->mapFromScene(column * 32 + 16, row * 32 + 16));
        };
        click(0, 0);
        click(1, 0);
        click(0, 0, Qt::ControlModifier);
        QVERIFY(dialog.findChild<QLabel*>("status")->text().contains("collide differently"));
        click(0, 0, Qt::ControlModifier);
        click(2, 1, Qt::ControlModifier);
        dialog.findChild<QComboBox*>("scope")->setCurrentIndex(1);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(sheet, key);
        dialog.findChild<QLineEdit*>("scene key")->setText("res://key.tscn");
        const auto* preview = static_cast<PictureView*>(dialog.findChild<QGraphicsView*>("skinPreview"));
        QTRY_VERIFY(preview->image().width() == 160 && preview->image().pixelColor(48, 48) == Qt::red);
        pressOk(dialog);

        const Result<Skin> skin = loadSkin(driver.scratchPath("tiles.skin.json"));
        VERIFY_OK(skin);
        using Tiles = decltype(Look::tiles);
        QVERIFY(skin->look.tiles ==
                (Tiles{{roles::floor, {0}}, {roles::corridor, {1}}, {roles::anyWall, {5}}}));
        QVERIFY(skin->subregions.at(SubregionId("east")).tiles == (Tiles{{roles::anyWall, {4}}}));
        QCOMPARE(skin->thingScenes.at("key"), "res://key.tscn");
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

UNDERCROFT_SUITE(ExportingTest)

} // namespace undercroft

#include "exporting_test.moc"
