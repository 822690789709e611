#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "tests/app/support/workshop.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace undercroft {

class DocumentedCommandsTest : public QObject {
    Q_OBJECT

    static QStringList captures(const QString& text, const QString& pattern)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    /// Runs commands in order. A layout that they name and have not made is a level with a room called hall.
    static void runAll(const QStringList& commands)
    {
        const Workshop shop;
        shop.putSample("sketch.txt", "import/grid.txt");
        VERIFY_STATUS(
            shop.shell("undercroft-cli new --size 48x40 -o blank.dungeon.json\n"
                       "undercroft-cli place blank.dungeon.json --shape round --at 20,20 --radius 8 "
                       "--id hall --seed 1 -o - | undercroft-cli generate - --seed 1 -o level"),
            0);
        for (const QString& command : commands) {
            for (const QString& name : captures(command, " ([\\w-]+\\.dungeon\\.json)")) {
                if (shop.bytes(name).isEmpty())
                    shop.put(name, shop.bytes("level"));
            }
            const Finished finished = shop.shell(command);
            QVERIFY2(finished.status == 0, command.toUtf8() + '\n' + finished.err + finished.out.left(600));
        }
    }

private slots:
    void everyExampleInTheHelpWorks()
    {
        const Workshop shop;
        const QString overview = shop.run("--help").out;
        const QStringList names = captures(overview, "^  ([a-z]+)  ");
        QVERIFY(names.contains("new") && names.contains("import"));
        for (const QString& name : names + QStringList{""}) {
            const QStringList examples = captures(shop.run(name + " --help").out, "^  (undercroft-cli .*)$");
            QVERIFY2(!examples.isEmpty(), qPrintable(name));
            runAll(examples);
        }
    }

    void everyCommandInTheDocsWorks_data()
    {
        QTest::addColumn<QStringList>("commands");
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages << QFileInfo(sourcePath("README.md"));
        for (const QFileInfo& page : pages) {
            QString blocks =
                captures(readFile(page.filePath()).value_or(""), "^```sh\\n([^`]*)^```").join(u'\n');
            const QStringList commands =
                captures(blocks.replace("\\\n", " "), "^(?:build/release/bin/)?(undercroft-cli .*)$");
            if (!commands.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << commands;
        }
    }

    void everyCommandInTheDocsWorks()
    {
        QFETCH(QStringList, commands);
        runAll(commands);
    }

    void theDocumentedLayoutIsCanonical()
    {
        const QByteArray example =
            captures(readFile(sourcePath("docs/file-format.md")).value(), "^```json\\n([^`]*)^```")
                .value(0)
                .toUtf8();
        QCOMPARE(readLayout(example).map(writeLayout).value_or("unreadable"), example);
    }
};

UNDERCROFT_SUITE(DocumentedCommandsTest)

} // namespace undercroft

#include "documented_commands_test.moc"
