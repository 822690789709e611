#include "core/formats/layout_file.h"
#include "tests/bench/window/timed_window.h"
#include "tests/support/paths.h"
#include "ui/document/export_queue.h"
#include "ui/document/saver.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>

namespace undercroft {

/// Files and tabs through the window: save, open, import, autosave, export and close.
class WindowFilesBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

private slots:
    void files_data() { addWorkloadRows(); }
    void files()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        const QString path = window.scratchPath("map" + layoutSuffix);
        window.answerNextFileDialog(path);
        window.time("Save as", [&] { window.command("file.saveAs"); });
        window.time("Save", [&] { window.command("file.save"); });
        window.time("Close", [&] { window.command("file.close"); });
        window.time("Open", [&] { window.shell().openFile(path); });
        window.time("Autosave", [&] {
            window.selectMiddleRoom();
            window.command("edit.pin");
            const QDir copies(window.scratchPath("recovery"));
            QVERIFY(
                QTest::qWaitFor([&] { return !copies.entryList({"*" + layoutSuffix}).isEmpty(); }, 120'000));
        });
        window.time("Import",
                    [&] { window.shell().openFile(sourcePath("tests/samples/import/donjon.json")); });
        window.time("Switch tabs", [&] { window.command("view.nextTab"); });
        window.answerNextBox("Discard");
        window.time("Close", [&] { window.command("file.close"); });
    }

    void exporting_data() { addWorkloadRows(); }
    void exporting()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.onNextDialog([&](QWidget& dialog) {
            auto& formats = *dialog.findChild<QComboBox*>("format");
            for (int format = 0; format < formats.count(); ++format) {
                window.waitForBackground();
                QTest::keyClick(&formats, Qt::Key_Down);
                QTest::qWait(150);
            }
            window.waitForBackground();
            dialog.close();
        });
        window.time("Export dialog, every preview", [&] { window.command("file.export"); });
        window.time("Export", [&] {
            ExportQueue::of(window.document()).run({{{window.scratchPath("map.tmx")}, true}});
        });
    }

    void resizing_data() { addWorkloadRows(); }
    void resizing()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        for (const QString id : {"resize", "crop"}) {
            window.onNextDialog([&](QWidget& dialog) {
                window.waitForBackground();
                if (auto* width = dialog.findChild<QWidget*>("width"))
                    window.enter(*width, toText(window.layout().size().width / 2));
                window.waitForBackground();
                if (dialog.isVisible())
                    dynamic_cast<QDialog&>(dialog).accept();
            });
            window.timeEdit("Map: " + id, [&] { window.command("edit." + id); });
        }
    }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowFilesBenchmark)

} // namespace undercroft

#include "window_files_bench_test.moc"
