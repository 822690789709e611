#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/document/export_queue.h"
#include "ui/document/saver.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace undercroft {

class ExportingTest : public QObject {
    Q_OBJECT

    static Layout twoRooms() { return sketch({".....", ".aab.", "....."}); }
    static QByteArray contentOf(const QString& path) { return readFile(path).value_or(QByteArray()); }

    static void finishExports(const Driver& driver)
    {
        QTRY_VERIFY(!ExportQueue::of(driver.document()).isBusy());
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
};

UNDERCROFT_SUITE(ExportingTest)

} // namespace undercroft

#include "exporting_test.moc"
