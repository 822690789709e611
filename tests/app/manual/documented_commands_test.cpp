#include "core/formats/layout_file.h"
#include "tests/app/support/workshop.h"
#include "tests/support/manual.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QRegularExpression>

namespace undercroft {

class DocumentedCommandsTest : public QObject {
    Q_OBJECT

    /// The files that an example may take for granted. Any other it must make itself.
    static void stock(const Workshop& shop)
    {
        shop.putSample("sketch.txt", "import/grid.txt");
        VERIFY_STATUS(
            shop.shell("undercroft-cli new --size 48x40 -o blank.dungeon.json\n"
                       "undercroft-cli place blank.dungeon.json --shape round --at 20,20 --radius 8 "
                       "--id hall --seed 1 -o - | undercroft-cli generate - --seed 1 -o crypt.dungeon.json\n"
                       "cp crypt.dungeon.json keep.dungeon.json; mkdir art"),
            0);
        QImage sheet(272, 272, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        QVERIFY(sheet.save(shop.path("art/cave.png")) && sheet.save(shop.path("art/ice.png")));
        shop.put("art/cave.skin.json", codeBlocks(pageText("docs/engines.md"), "json").value(0).toUtf8());
        shop.put("art/cave.tsx", R"(<tileset tilewidth="16" tileheight="16" tilecount="289" columns="17">
            <image source="cave.png" width="272" height="272"/><tile id="0" type="floor"/></tileset>)");
    }

    static Finished runInOrder(const QStringList& scripts)
    {
        const Workshop shop;
        stock(shop);
        return shop.shell("set -x\n" + scripts.join(u'\n'));
    }

    static QStringList commandNames() { return captures(Workshop().run("--help").out, "^  ([a-z]+)  "); }

private slots:
    void everyExampleInTheHelpWorks()
    {
        const QStringList names = commandNames();
        QVERIFY(names.contains("new") && names.contains("import"));
        for (const QString& name : names + QStringList{""}) {
            const QStringList examples =
                captures(Workshop().run(name + " --help").out, "^  (undercroft-cli .*)$");
            QVERIFY2(!examples.isEmpty(), qPrintable(name));
            VERIFY_STATUS(runInOrder(examples), 0);
        }
    }

    void everyCommandInTheManualWorks_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString& page : manualPages()) {
            if (pageText(page).contains("undercroft-cli "))
                QTest::newRow(qPrintable(page)) << page;
        }
    }

    void everyCommandInTheManualWorks()
    {
        QFETCH(QString, page);
        const QString text = pageText(page);
        const QRegularExpression call("^ *undercroft-cli ", QRegularExpression::MultilineOption);
        const QStringList scripts = codeBlocks(text, "sh").filter(call);
        VERIFY_STATUS(runInOrder(scripts), 0);
        // In a block of another language, a command would escape the test.
        QCOMPARE(text.count(call), (scripts + codeBlocks(text, "usage")).join(u'\n').count(call));
    }

    void aBrokenCommandIsNoticed()
    {
        for (const char* broken : {"undercroft-cli check crpyt.dungeon.json",
                                   "undercroft-cli format crypt.dungeon.json --mend -o - | cat"})
            VERIFY_STATUS(runInOrder({broken, "true"}), 2);
    }

    void theSynopsisIsThatOfTheHelp()
    {
        QString usages;
        for (const QString& name : commandNames())
            usages += captures(Workshop().run(name + " --help").out, "(?s)^Usage:(.*?)\\n\\n").value(0);
        QVERIFY(usages.contains("undercroft-cli generate"));
        QCOMPARE(codeBlocks(pageText("docs/command-line.md"), "usage").value(0).simplified().split(u' '),
                 usages.simplified().split(u' '));
    }

    void theDocumentedLayoutIsCanonical()
    {
        const QByteArray example = codeBlocks(pageText("docs/file-format.md"), "json").value(0).toUtf8();
        QCOMPARE(readLayout(example).transform(writeLayout).value_or("unreadable"), example);
    }

    void theDocumentedPresetAndGridAreRead()
    {
        const Workshop shop;
        shop.put("cells.json", codeBlocks(pageText("docs/generators.md"), "json").value(0).toUtf8());
        VERIFY_STATUS(shop.run("generate --size 32x32 --preset cells.json -o level"), 0);
        QCOMPARE(shop.layout("level").settings().recipe.method, "split");

        shop.put("grid", codeBlocks(pageText("docs/importing.md"), "text").value(0).toUtf8());
        QVERIFY(
            shop.shell("undercroft-cli import grid -o - | undercroft-cli check -").out.contains("Solvable"));
    }
};

UNDERCROFT_SUITE(DocumentedCommandsTest)

} // namespace undercroft

#include "documented_commands_test.moc"
