#include "core/formats/layout_file.h"
#include "core/formats/prefab_library.h"
#include "core/formats/safe_write.h"
#include "tests/bench/window/timed_window.h"
#include "ui/document/recent_files.h"
#include "ui/window/docks.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace undercroft {

/// What the window reads from the user's folders: a large prefab library, and large recent files.
class WindowLibraryBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

    static void fillLibrary(Layout prefab)
    {
        VERIFY_OK(makeFolder(userPrefabFolder()));
        for (int number = 0; number < 300; ++number) {
            prefab.editSettings().name = toText(number);
            VERIFY_OK(saveLayout(prefab, QDir(userPrefabFolder()).filePath(toText(number) + layoutSuffix)));
        }
    }

private slots:
    void prefabs_data()
    {
        QTest::addColumn<int>("side");
        for (const int side : {24, 240, 256})
            QTest::addRow("%d", side) << side;
    }
    void prefabs()
    {
        QFETCH(const int, side);
        // Test mode keeps these out of the user's library.
        const auto tidy = qScopeGuard([] { QDir(userPrefabFolder()).removeRecursively(); });
        fillLibrary(generatedMap(side));
        TimedWindow window(m_stalls, Workload::Large);
        const auto time = [&](const QString& name, const TimedWindow::Action& action) {
            window.time(filled(QStringLiteral("300 prefabs of %1 x %1: %2"), side, name), action);
        };

        time("offer as shapes", [&] {
            window.find<QPushButton>("recipe.addPrefab").click();
            QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), 60'000);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        });
        QCOMPARE(window.layout().settings().prefabs.size(), 1U);

        time("show", [&] { bringForward(*window.window().findChild<QDockWidget*>("dock.prefabs")); });
        auto& list = window.find<QListWidget>("prefabs");
        QVERIFY(list.count() > 300);
        time("filter", [&] { window.enter(window.find("prefabFilter"), "1"); });
        time("pick and hover", [&] {
            emit list.activated(list.model()->index(1, 0));
            window.hover(window.floor());
        });
        window.key("Esc");
        window.selectMiddleRoom();
        window.onNextDialog([&](QWidget& dialog) { window.enter(*dialog.findChild<QLineEdit*>(), "New"); });
        time("save another", [&] { window.command("edit.savePrefab"); });
    }

    void recentFiles_data() { addWorkloadRows(); }
    void recentFiles()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        for (int number = 0; number < 8; ++number) {
            const QString path = window.scratchPath(toText(number) + layoutSuffix);
            VERIFY_OK(saveLayout(window.layout(), path));
            window.shell().recentFiles().add(path);
        }
        window.time("Start page with 8 recent files", [&] { window.command("file.close"); });
        window.time("Start page: roll again", [&] { window.find<QPushButton>("startShuffle").click(); });
    }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowLibraryBenchmark)

} // namespace undercroft

#include "window_library_bench_test.moc"
