#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/paths.h"
#include "tests/ui/support/driver.h"

#include <QFileInfo>
#include <QLineEdit>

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
        const QByteArray original = readFile(sourcePath("tests/samples/import/" + name)).value();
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
