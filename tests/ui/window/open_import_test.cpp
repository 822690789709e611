#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/paths.h"
#include "tests/ui/support/driver.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QProgressDialog>
#include <QSemaphore>
#include <QThreadPool>

namespace undercroft {

class OpenImportTest : public QObject {
    Q_OBJECT

private slots:
    void fileOpenImportsAndNeverSavesOverTheOriginal_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("one-page.json") << "Watabou";
        QTest::newRow("donjon.json") << "donjon";
        QTest::newRow("grid.txt") << "text grid";
    }

    void fileOpenImportsAndNeverSavesOverTheOriginal()
    {
        QFETCH(QString, format);
        const QString name = QTest::currentDataTag();
        const QByteArray original = sampleBytes("import/" + name);
        Driver editor;
        VERIFY_OK(writeFile(editor.scratchPath(name), original));
        editor.answerNextFileDialog(editor.scratchPath(name));
        editor.key("Ctrl+O");
        QTRY_VERIFY(editor.shell().workspace().document());
        QVERIFY2(editor.message().contains(format), qPrintable(editor.message()));
        QVERIFY(editor.document().isModified());

        const QString own = editor.scratchPath("own.dungeon.json");
        editor.answerNextFileDialog(own);
        editor.key("Ctrl+S");
        QTRY_VERIFY(loadLayout(own) == editor.layout());
        QCOMPARE(readFile(editor.scratchPath(name)).value(), original);
    }

    void aSlowOpeningIsShownAndCanBeCancelled()
    {
        Driver editor(Layout({4, 4}));
        const QString path = editor.scratchPath("slow.dungeon.json");
        VERIFY_OK(writeFile(path, writeLayout(Layout({9, 9}))));
        {
            QThreadPool& pool = Job::pool();
            const auto held = std::make_shared<QSemaphore>();
            const QSemaphoreReleaser letGo(*held, pool.maxThreadCount());
            for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
                pool.start([held] { held->acquire(); });

            editor.shell().openFile(path);
            // Painting waits for this pool, so jobs must not hold it.
            QVERIFY(QThreadPool::globalInstance()->waitForDone(10'000));
            auto* box = editor.window().findChild<QProgressDialog*>();
            QTRY_VERIFY(box->isVisible());
            QCOMPARE(box->labelText(), "Opening slow.dungeon.json…");
            QTest::keyClick(box, Qt::Key_Escape);
        }
        Job::pool().waitForDone();
        QTRY_VERIFY(!editor.window().findChild<QProgressDialog*>());
        editor.settle();
        QCOMPARE(editor.layout().size(), (Size{4, 4}));
    }

    void aLayoutWithoutAFileProposesItsNameForOne()
    {
        Layout layout({4, 4});
        layout.editSettings().name = "../The Sunken Keep: Süd!";
        Driver editor(layout);
        const auto proposal = [&](const QString& keys, const QString& field) {
            QString text;
            editor.onNextDialog([&](QWidget& dialog) {
                text = dialog.findChild<QLineEdit*>(field)->text();
                dialog.close();
            });
            editor.key(keys);
            return QFileInfo(text).fileName();
        };
        QCOMPARE(proposal("Ctrl+S", "fileNameEdit"), "the-sunken-keep-süd.dungeon.json");
        QCOMPARE(proposal("Ctrl+Shift+E", "path"), "the-sunken-keep-süd.tmx");
    }
};

UNDERCROFT_SUITE(OpenImportTest)

} // namespace undercroft

#include "open_import_test.moc"
