#include "core/formats/layout_file.h"
#include "core/formats/prefab_library.h"
#include "core/formats/safe_write.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/window/docks.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QThreadPool>

namespace undercroft {

class PrefabPanelTest : public QObject {
    Q_OBJECT

    static QString nookPath() { return prefabPath("Wee nook", userPrefabFolder()); }

    static QListWidget& showPrefabs(Driver& editor)
    {
        bringForward(*editor.window().findChild<QDockWidget*>("dock.prefabs"));
        return editor.find<QListWidget>("prefabs");
    }

    /// Its tooltip, which has its size. Empty if it is not listed.
    static QString nookIn(const QListWidget& list)
    {
        const QListWidgetItem* item = list.findItems("Wee nook", Qt::MatchExactly).value(0);
        return item ? item->toolTip() : QString();
    }

private slots:
    void init() { VERIFY_OK(savePrefab("Wee nook", sketch({"aa"}), nookPath())); }
    void cleanup() { QFile::remove(nookPath()); }

    void nothingIsReadUntilThePanelIsOnScreen()
    {
        Driver editor(sketch({"a"}));
        editor.settle();
        Job::pool().waitForDone();
        editor.settle();
        const auto* hidden = editor.window().findChild<QListWidget*>("prefabs");
        QVERIFY(!hidden || hidden->count() == 0);
        const QListWidget& list = showPrefabs(editor);
        QCOMPARE(list.count(), 0);
        QTRY_VERIFY(nookIn(list).contains("2x1"));
    }

    void itFollowsTheFolder()
    {
        Driver editor(sketch({"a"}));
        const QListWidget& list = showPrefabs(editor);
        QTRY_VERIFY(nookIn(list).contains("2x1"));
        VERIFY_OK(savePrefab("Wee nook", sketch({"aaa"}), nookPath()));
        QTRY_VERIFY(nookIn(list).contains("3x1"));
        QVERIFY(QFile::remove(nookPath()));
        QTRY_VERIFY(nookIn(list).isEmpty());
    }

    void aDamagedFileIsCountedAndExplained()
    {
        const QString path = nookPath();
        const auto tidy = qScopeGuard([&] { QFile::remove(path); });
        VERIFY_OK(writeFile(path, "{"));
        Driver editor(sketch({"a"}));
        const QListWidget& list = showPrefabs(editor);
        QTRY_VERIFY(list.count() > 0);
        const auto& problems = editor.find<QLabel>("prefabProblems");
        QVERIFY(problems.text().startsWith("1 file cannot"));
        QVERIFY(problems.toolTip().contains(path));
    }

    void savingUnderATakenNameAsksFirst()
    {
        Driver editor(sketch({"aaaa"}));
        const QListWidget& list = showPrefabs(editor);
        editor.key("Ctrl+A");
        const auto saveAnswering = [&](const QString& button) {
            editor.onNextDialog(
                [&](QWidget& dialog) { editor.enter(*dialog.findChild<QLineEdit*>(), "Wee nook"); });
            editor.answerNextBox(button);
            editor.command("edit.savePrefab");
        };
        saveAnswering("Cancel");
        QTRY_VERIFY(editor.message().startsWith("Replace your prefab"));
        QCOMPARE(loadLayout(nookPath())->size(), (Size{2, 1}));
        saveAnswering("Replace");
        QTRY_VERIFY(nookIn(list).contains("4x1"));
        QCOMPARE(list.currentItem()->text(), "Wee nook");
    }
};

UNDERCROFT_SUITE(PrefabPanelTest)

} // namespace undercroft

#include "prefab_panel_test.moc"
