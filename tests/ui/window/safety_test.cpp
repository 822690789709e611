#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QProcess>

namespace undercroft {

class SafetyTest : public QObject {
    Q_OBJECT

    static QStringList copiesIn(const QString& folder) { return QDir(folder).entryList({"*.dungeon.json"}); }

private slots:
    void aCleanLayoutFollowsItsFileAndTheReloadCanBeUndone()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        for (const QString picture : {"bb", "cc"}) {
            VERIFY_OK(saveLayout(sketch({picture}), path));
            QTRY_COMPARE(pictureOf(editor.layout()), QStringList{picture});
            QVERIFY(!editor.document().isModified());
        }
        editor.key("Ctrl+Z");
        QCOMPARE(pictureOf(editor.layout()), QStringList{"bb"});
        QVERIFY(editor.document().isModified());
    }

    void aRemovedFileMakesTheLayoutUnsavedUntilItIsBack()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(editor.document().isModified());
        VERIFY_OK(saveLayout(sketch({"bb"}), path));
        QTRY_COMPARE(pictureOf(editor.layout()), QStringList{"bb"});
        QVERIFY(!editor.document().isModified());
    }

    void withUnsavedChangesItAsksAndThenAsksBeforeSaving()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        editor.renameLayout("Mine");
        editor.answerNextBox("Keep Mine");
        VERIFY_OK(saveLayout(sketch({"bb"}), path));
        QTRY_VERIFY(editor.message().contains("has unsaved changes"));
        QCOMPARE(editor.layout().settings().name, "Mine");

        editor.answerNextBox("Cancel");
        editor.command("file.save");
        QVERIFY(*loadLayout(path) == sketch({"bb"}));
        QVERIFY(editor.document().isModified());

        editor.answerNextBox("Replace");
        editor.command("file.save");
        QCOMPARE(loadLayout(path)->settings().name, "Mine");
    }

    void onlyTheReloadButtonReplacesUnsavedChanges()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        editor.renameLayout("Mine");
        for (const auto& [key, picture] : {std::pair{Qt::Key_Return, "bb"}, {Qt::Key_Escape, "cc"}}) {
            bool asked = false;
            editor.onNextDialog([&asked, pressed = key](QWidget& box) {
                QTest::keyClick(&box, pressed);
                asked = true;
            });
            VERIFY_OK(saveLayout(sketch({picture}), path));
            QTRY_VERIFY(asked && !QApplication::activeModalWidget());
            QCOMPARE(editor.layout().settings().name, "Mine");
        }
        editor.answerNextBox("Reload");
        VERIFY_OK(saveLayout(sketch({"dd"}), path));
        QTRY_COMPARE(pictureOf(editor.layout()), QStringList{"dd"});
    }

    void conflictMarkersLeaveTheLayoutAsItWas()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        editor.answerNextBox("OK");
        VERIFY_OK(writeFile(path, readFile(path)->replace("\"width\"", "<<<<<<< HEAD\n\"width\"")));
        QTRY_VERIFY(editor.message().contains("conflict"));
        QVERIFY(editor.layout() == sketch({"aa"}) && editor.document().isModified());
    }

    void aSecondEditorIsTold()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        MainWindow second(editor.shell().services());
        second.show();
        editor.answerNextBox("OK");
        second.openFile(path);
        QTRY_VERIFY(editor.message().contains("another Undercroft window"));
    }

    void theCopyLastsExactlyAsLongAsTheUnsavedWork()
    {
        Driver editor;
        const QString path = editor.openSaved(sketch({"aa"}));
        const QString folder = editor.shell().services().recovery.folder;
        editor.renameLayout("Mine");
        QTRY_COMPARE(copiesIn(folder).size(), 1);
        QVERIFY(RecoveryCopy::abandoned(folder).empty());
        QVERIFY(*loadLayout(path) == sketch({"aa"}));
        editor.command("file.save");
        QTRY_VERIFY(copiesIn(folder).isEmpty());

        editor.renameLayout("Second thoughts");
        QTRY_COMPARE(copiesIn(folder).size(), 1);
        editor.answerNextBox("Discard");
        editor.command("file.close");
        QVERIFY(copiesIn(folder).isEmpty());
    }

    /// The process that the next test kills. Run by itself, it ends once its work is copied.
    void worksWithoutSaving()
    {
        Driver editor;
        const QString folder = editor.shell().services().recovery.folder;
        editor.openSaved(sketch({"aa"}));
        editor.renameLayout("Titled");
        editor.shell().openUntitled(sketch({"zz"}));
        editor.renameLayout("Untitled");
        QTRY_COMPARE(copiesIn(folder).size(), 2);
        if (qEnvironmentVariableIsSet("UNDERCROFT_WAIT_FOR_KILL")) {
            QTextStream(stderr) << "copied to " << folder << Qt::endl;
            QThread::sleep(60);
        }
    }

    void afterAKillAllUnsavedWorkIsOffered()
    {
        Driver editor;
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("UNDERCROFT_WAIT_FOR_KILL", "1");
        environment.insert("TMPDIR", editor.scratchPath({}));
        victim.setProcessEnvironment(environment);
        victim.setReadChannel(QProcess::StandardError);
        victim.start(QCoreApplication::applicationFilePath(), {"safety_test", "worksWithoutSaving"});
        QString line;
        while (!line.startsWith("copied to ") &&
               (victim.canReadLine() || victim.waitForReadyRead(patienceMilliseconds)))
            line = QString::fromUtf8(victim.readLine());
        victim.kill();
        QVERIFY(victim.waitForFinished() && line.startsWith("copied to "));

        Services services = editor.shell().services();
        services.recovery.folder = line.mid(10).trimmed();
        MainWindow restarted(services);
        restarted.show();
        editor.answerNextBox("Later");
        restarted.files().offerRecovery();
        editor.answerNextBox("Recover");
        restarted.files().offerRecovery();
        QTRY_COMPARE(restarted.tabs().documents().size(), 2);
        for (const Document* document : restarted.tabs().documents()) {
            QVERIFY(document->isModified());
            QCOMPARE(document->layout().settings().name, document->path().isEmpty() ? "Untitled" : "Titled");
            QVERIFY(document->path().isEmpty() || *loadLayout(document->path()) == sketch({"aa"}));
        }
        QCOMPARE(copiesIn(services.recovery.folder).size(), 2);
    }
};

UNDERCROFT_SUITE(SafetyTest)

} // namespace undercroft

#include "safety_test.moc"
