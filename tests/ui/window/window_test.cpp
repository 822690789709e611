#include "core/edit/resize.h"
#include "core/formats/layout_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/theme.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QStatusBar>
#include <QTabBar>
#include <QWindow>

namespace undercroft {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasATipAndKeysOfItsOwn()
    {
        const Driver editor;
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : editor.window().actions()) {
            QVERIFY2(action->statusTip().endsWith(u'.'), qPrintable(action->objectName()));
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!owners.contains(keys), qPrintable(action->objectName() + " and " + owners[keys]));
                owners[keys] = action->objectName();
            }
        }
        QCOMPARE(owners[QKeySequence("Ctrl+Y")], "edit.redo");
        QCOMPARE(owners[QKeySequence("Ctrl+Shift+Z")], "edit.redo");
    }

    void droppedFilesOpenInTabsOnceEach()
    {
        Driver editor;
        QMimeData data;
        for (const QString name : {"a&b", "склеп two"}) {
            const QString path = editor.scratchPath(name + layoutSuffix);
            VERIFY_OK(saveLayout(sketch({name.left(1)}), path));
            data.setUrls(data.urls() << QUrl::fromLocalFile(path) << QUrl::fromLocalFile(path));
        }
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(editor.window().windowHandle(), &drop);
        editor.settle();
        QCOMPARE(editor.find<QTabBar>("documentTabs").count(), 2);

        const QString front = editor.document().title();
        editor.key("Ctrl+Tab");
        QVERIFY(editor.document().title() != front);
        editor.key("Ctrl+W");
        QCOMPARE(editor.document().title(), front);
        editor.key("Ctrl+W");
        QVERIFY(!editor.shell().workspace().document());
    }

    void aBadFileIsExplainedAndLeavesTheOpenLayout()
    {
        Driver editor(sketch({"ab"}));
        const QString path = editor.scratchPath("bad.dungeon.json");
        VERIFY_OK(writeFile(path, "{\"format\":\"undercroft\",\"version\":1,\n\"width\":1.5,\"height\":2}"));
        editor.answerNextBox("OK");
        editor.shell().openFile(path);
        QTRY_VERIFY(editor.message().contains("bad.dungeon.json:2:"));
        QVERIFY(editor.layout() == sketch({"ab"}));
    }

    void aBrokenInvariantIsOfferedARepair()
    {
        Driver editor;
        Layout broken = sketch({"a."});
        broken.add(Thing{.id = ThingId("t"), .kind = kinds::trap, .at = {1, 0}});
        const QString path = editor.scratchPath("merged.dungeon.json");
        VERIFY_OK(writeFile(path, writeLayout(broken)));
        editor.answerNextBox("Mended");
        editor.shell().openFile(path);
        QTRY_VERIFY(editor.shell().workspace().document());
        QVERIFY(editor.document().isModified());
        QVERIFY(!loadLayout(path));
    }

    void aFailedSaveKeepsTheWindowOpenAndTheLayoutModified()
    {
        Driver editor(sketch({"ab"}));
        editor.document().markSaved(editor.scratchPath("gone/a.dungeon.json"), editor.document().revision());
        editor.renameLayout("Crypt");
        editor.answerNextBox("Save");
        editor.answerNextBox("OK");
        QVERIFY(!editor.window().close());
        QTRY_VERIFY(editor.message().contains("gone"));
        QVERIFY(editor.document().isModified());
    }

    void savingTakesTheNameThatIsStillBeingTyped()
    {
        Driver editor(sketch({"ab"}));
        editor.command("edit.settings");
        QTest::keyClicks(editor.window().focusWidget(), "Crypt");
        editor.answerNextFileDialog(editor.scratchPath("crypt"));
        editor.key("Ctrl+S");
        QCOMPARE(loadLayout(editor.scratchPath("crypt.dungeon.json"))->settings().name, "Crypt");
    }

    void theHistoryListGoesToAStep()
    {
        Driver editor(sketch({"ab"}));
        for (const char* name : {"one", "two", "three"})
            editor.renameLayout(name);
        editor.window().findChild<QDockWidget*>("dock.history")->raise();
        editor.settle();
        auto& list = editor.find<QListView>("history");
        const QModelIndex step = list.model()->index(1, 0);
        QCOMPARE(step.data().toString(), "Rename to one");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(step).center());
        QCOMPARE(editor.layout().settings().name, "one");
        QVERIFY(editor.document().history().canRedo());
    }

    void thePaletteRunsACommandByName()
    {
        Driver editor(sketch({"ab"}));
        editor.key("Ctrl+Shift+P");
        editor.enter(*editor.find("commandPalette").focusWidget(), "size actual");
        QTRY_COMPARE(editor.canvas().cellPixels(), Canvas::actualCellPixels);
    }

    void aChangedShortcutMovesAndIsRemembered()
    {
        Driver editor(sketch({"ab"}));
        editor.onNextDialog([&](QWidget& dialog) {
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog, patienceMilliseconds));
            editor.enter(*dialog.focusWidget(), "actual size");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_G, Qt::ControlModifier);
            QTRY_VERIFY(qobject_cast<QLineEdit*>(dialog.focusWidget()));
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        });
        editor.command("help.shortcuts");
        editor.reopen();
        QCOMPARE(editor.shell().action("view.actualSize")->shortcut(), QKeySequence("Ctrl+G"));
        QVERIFY(editor.shell().action("view.grid")->shortcut().isEmpty());
    }

    void theWindowAndItsPanelsAreRemembered()
    {
        Driver editor(sketch({"ab"}));
        editor.command("view.panel.history");
        const auto restore = qScopeGuard([] { chooseTheme(Theme::Dark); });
        editor.command("view.lightTheme");
        QVERIFY(editor.canvas().palette().window().color().lightness() > 128);
        QVERIFY(editor.window().close());
        // A new process would not inherit the palette, and would ask the settings.
        QApplication::setPalette(QPalette(Qt::black));
        applyChosenTheme();
        editor.reopen();
        editor.shell().openUntitled(Layout({4, 4}));
        QVERIFY(editor.window().findChild<QDockWidget*>("dock.history")->isHidden());
        QVERIFY(editor.find("dock.inspector").isVisible());
        QVERIFY(currentTheme() == Theme::Light);
    }

    void resettingDocksAFloatingPanelAndItsTabNamesIt()
    {
        Driver editor(sketch({"ab"}));
        auto& dock = *editor.window().findChild<QDockWidget*>("dock.history");
        const auto* title = dock.findChild<QLabel*>("dockTitle");
        dock.setFloating(true);
        QTRY_VERIFY(!title->isHidden());
        editor.command("view.resetPanels");
        QVERIFY(!dock.isFloating());
        QTRY_VERIFY(title->isHidden());
    }

    void aPanelHasACloseButtonOnlyWhileItFloats()
    {
        Driver editor(sketch({"ab"}));
        auto& dock = *editor.window().findChild<QDockWidget*>("dock.minimap");
        dock.setFloating(true);
        dock.findChild<QAbstractButton*>("closePanel")->click();
        QVERIFY(dock.isHidden());
        editor.command("view.resetPanels");
        QTRY_VERIFY(!dock.findChild<QWidget*>("closePanel"));
    }

    void resizingSaysWhatItCutsFirst()
    {
        Driver editor(sketch({"aa.bb"}));
        QString report;
        editor.onNextDialog([&](QWidget& dialog) {
            auto* width = dialog.findChild<QSpinBox*>("width");
            width->selectAll();
            QTest::keyClicks(width, "3");
            QTest::mouseClick(dialog.findChild<QButtonGroup*>()->button(int(Anchor::TopRight)),
                              Qt::LeftButton);
            QTRY_VERIFY(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            report = dialog.findChild<QLabel*>("report")->text();
            QTest::keyClick(width, Qt::Key_Return);
        });
        editor.command("edit.resize");
        QVERIFY2(report.contains("1 room"), qPrintable(report));
        QCOMPARE(pictureOf(editor.layout()), QStringList{".bb"});
    }

    void aStatusTipAndTheHintsNeverShowTogether()
    {
        const Driver editor(Layout({8, 8}));
        const auto& hints = editor.find<QLabel>("hints");
        const QString usual = hints.text();
        QVERIFY(!usual.isEmpty());
        editor.find<QStatusBar>().showMessage("A tip");
        editor.shell().openUntitled(Layout({8, 8}));
        QCOMPARE(hints.text(), "");
        editor.find<QStatusBar>().clearMessage();
        QCOMPARE(hints.text(), usual);
    }
};

UNDERCROFT_SUITE(WindowTest)

} // namespace undercroft

#include "window_test.moc"
