#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/model/invariants.h"
#include "tests/support/paths.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>

namespace undercroft {

class LayoutFileTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return sampleBytes("v1/" + name + ".dungeon.json"); }

    static QByteArray crypt(const char* before, const QByteArray& after)
    {
        QByteArray bytes = sample("crypt");
        const qsizetype at = bytes.indexOf(before);
        if (at < 0)
            qFatal("The sample lacks %s", before);
        return bytes.replace(at, qstrlen(before), after);
    }

private slots:
    void frozenSamplesOpenAndAreWrittenBackUnchanged()
    {
        const QFileInfoList files = QDir(sourcePath("tests/samples/v1")).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files) {
            const Result<Layout> layout = loadLayout(file.filePath());
            VERIFY_OK(layout);
            VERIFY_OK(checkInvariants(*layout));
            QCOMPARE(writeCheckedLayout(*layout).value().split('\n'), readFile(file.filePath())->split('\n'));
        }
    }

    void rowsMeanWhatTheySay()
    {
        const Layout layout = readLayout(sample("every-key").replace("740993", "740993.0")).value();
        const Room& ring = *layout.rooms().get(RoomId("ring"));
        QCOMPARE(ring.paintedIn, CellSet(Rect{3, 0, 3, 1}));
        QCOMPARE(ring.paintedOut, CellSet::fromCells({{3, 2}, {4, 2}, {0, 4}}));
        QCOMPARE(pictureOf(layout)[1], "rirrrrlllllllll..........l....");
        QCOMPARE(std::get<qint64>(layout.settings().properties["big"]), 9007199254740993);
        QCOMPARE(layout.subregions()[0].colour, Colour{0x07b88c});
        QCOMPARE(pictureOf(*layout.settings().prefabs.at(0).layout), QStringList{"nn"});
    }

    void anySpellingReadsTheSame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("sorted and indented") << QJsonDocument::fromJson(sample("crypt")).toJson();
        QTest::newRow("CRLF") << sample("crypt").replace("\n", "\r\n");
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + sample("crypt");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(sample("crypt"))));
        QTest::newRow("comments") << "// a crypt\n" + crypt("12,", "12/* wide */, // enough");
        QTest::newRow("12.0") << crypt("12,", "12.0,");
        QTest::newRow("1.2e1") << crypt("12,", "1.2e1,");
        QTest::newRow("escapes") << crypt(R"("name": "Crypt")", R"("n\u0061me": "\u0043rypt")");
        QTest::newRow("$schema") << crypt("{", R"({"$schema":"layout.schema.json",)");
        QTest::newRow("counts and dots") << crypt("[1,1],\"rows\":[\"####\",\"####\",\"..#\"]",
                                                  "[0,0],\"rows\":[\"\",\".4#..\",\"1.2#02#\",\"3.#\",\"\"]");
        QTest::newRow("defaults") << crypt(R"("shape":"drawn",)", R"("kept":false,"properties":{},)");
    }

    void anySpellingReadsTheSame()
    {
        QFETCH(QByteArray, bytes);
        const Result<Layout> layout = readLayout(bytes);
        VERIFY_OK(layout);
        QCOMPARE(writeLayout(*layout), sample("crypt"));
    }

    void aFaultIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* before, const QByteArray& after, const char* words) {
            QTest::newRow(words) << crypt(before, after) << words;
        };
        row("\"rows\":[\"####", "\"row\":[\"####", "f:18:55: rooms[1].row: unknown key \"row\"");
        row("\"seed\": 7", "\"sead\": 7", "f:7:1: sead: unknown key");
        row("\"cells\":13", "\"cell\":13", "rooms[0].params.cell: unknown key");
        row("\"seed\": 7", "\"seed\": 7,/* é */\"seed\": 8", "f:7:18: seed: this key is repeated");
        row("\"level2\"", "1,\"next\":2", "things[0].properties.next: this key is repeated");
        row("\"level2\"", "[1]", "things[0].properties.next: a property must be");
        row("12,", "12.7,", "f:5:1: width: expected a whole number, not 12.7");
        row("12,", "\"12\",", "expected a whole number, not the string \"12\"");
        row("12,", "4294967308,", "4294967308 is outside the limit of 1 to 4096");
        row("12,", "1e999,", "number overflow");
        row("\"seed\": 7", "\"seed\": 4294967296", "limit of 0 to 4294967295");
        row("\"seed\": 7", "\"seed\": null", "not null");
        row("\"height\": 6,", "", "f:1:1: the key \"height\" is missing");
        row("[4,2]", "[4,2,1]", "passages[0].from: expected [x,y]");
        row("[4,2]", "[4,true]", "f:21:12: passages[0].from[1]");
        row("\"locked\"", "\"ajar\"", "not \"ajar\"");
        row("\"hall\"", "\"\"", "rooms[1].id: it must not be empty");
        row("\"####\"", "\"#x\"", "something else at 2,1");
        row("\"####\"", "\"0#\"", "1 or more");
        row("\"####\"", "\"#4\"", "must stand before");
        row("\"####\"", "\"99999999999999999999#\"", "limit of 4096 cells");
        row("[5,0,7,6]", "[5,0,2000000000,6]", "rects[0][2]: 2000000000 is outside");
        row("\"seed\": 7", R"("recipe":{"loops":2})", "recipe.loops: loops must be from 0 to 1");
        row("\"seed\": 7", R"("prefabs":[{"name":"p","layout":{}}])", "prefabs[0].layout: not an Undercroft");
        row("\"gates\": [", "\"gates\": {\"a\":1}, \"$schema\": [", "gates: expected a list, not an object");
        row("\"version\": 1", "\"version\": 2", "newer Undercroft");
        row("\"version\": 1", R"("rooms":[{"floor":2}],"version":3)", "version 3 file");
        row("undercroft", "tiled", "expected \"undercroft\"");
        row("\"seed\": 7,", "\"seed\": 7", "f:8:12: not valid JSON");
        row("[1,1]}", "[1,1],}", "a comma stands before");
        row("12,", "NaN,", "expected a number, true, false, null");
        row("Crypt", "Cr\xffpt", "UTF-8");
        row("{\"id\":\"hall", "<<<<<<< ours\n{\"id\":\"hall", "f:18:1: a merge conflict marker");
        row("\"seed\": 7", "\"$schema\":" + QByteArray(100'000, '['), "limit of 64 levels");
        QTest::newRow("NUL") << sample("crypt") + '\0' + "more" << "f:30:1: a NUL byte";
        QTest::newRow("two roots") << sample("crypt") + "{}" << "f:30:1: not valid JSON";
        QTest::newRow("empty") << QByteArray() << "the file is empty";
        QTest::newRow("a list") << QByteArray("[1]") << "expected an object, not a list";
    }

    void aFaultIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        VERIFY_FAILS(readLayout(bytes, "f"), words);
        VERIFY_FAILS(repairLayout(bytes, "f"), words);
        QCOMPARE(readLayout(bytes).error().kind, Error::Kind::BadInput);
    }

    void aBrokenInvariantIsRefusedAndCanBeRepaired_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("change");
        const auto row = [](const char* before, const char* after, const char* problem, const char* change) {
            QTest::newRow(problem) << crypt(before, after) << problem << change;
        };
        row("\"####\",\"..#\"", "\"#####\",\"..#\"",
            R"(f:18:1: Rooms "k3v9x2qe7m" and "hall" overlap at 5,2)", "took 1 cell from \"k3v9x2qe7m\"");
        row("\"####\",\"..#\"", "\"####\",\"..#\",\"#\"", "2 pieces, one of them at 1,4",
            "made each piece a room");
        row("#####+", "#####+###", "off the 12x6 map at 12,2", "took 2 cells");
        row("\"####\",\"####\",\"..#\"", R"("..")", "\"hall\" has no cells", "removed it");
        row("\"hall\"", "\"k3v9x2qe7m\"", "The id \"k3v9x2qe7m\" is used twice", "renamed");
        row("\"kept\"", R"("carved_from":"gone","kept")", "carved from \"gone\"", "removed the reference");
        row("[5,2]", "[6,2]", "side-by-side", "removed it");
        row("[5,2]", "[3,2]", "f:21:1: The passage from 4,2 to 3,2 does not lie", "removed it");
        row("[5,2]", "[5,2],\"width\":4096", "4,2 to 5,2 does not lie", "narrowed it");
        row("{\"from\":[4,2]", R"({"from":[5,2],"to":[4,2]},{"from":[4,2])", "shares an edge",
            "from 5,2 to 4,2 shares an edge with another: removed it");
        row(R"("keys":["brass"],)", "", "has no \"keys\"", "made it a door");
        row("\"locked\"", "\"door\"", "is not locked", "removed them");
        row("[10,2]", "[-10,2]", "\"out\" at -10,2 does not stand on floor", "removed it");
        row("[3,3],\"key\":\"brass\"", "[3,3]", "has no \"key\"", "removed it");
        row("\"in\"", "\"out\"", "The id \"out\" is used twice", "renamed");
        row("[0,0,5,6]", "[0,0,6,6]", R"("east" and "west" overlap at 5,0)", "took 6 cells from \"west\"");
        row("[5,0,7,6]", "[5,0,8,6]", "\"east\" reaches off the map", "cut it");
        row("\"to\":\"east\"", "\"to\":\"north\"", "missing subregion, \"north\"", "removed it");
    }

    void aBrokenInvariantIsRefusedAndCanBeRepaired()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, problem);
        QFETCH(QString, change);
        VERIFY_FAILS(readLayout(bytes, "f"), problem);
        const Result<Outcome> mended = repairLayout(bytes);
        VERIFY_OK(mended);
        VERIFY_OK(checkInvariants(mended->layout));
        QVERIFY2(mended->notes.join('\n').contains(change), qPrintable(mended->notes.join('\n')));
        QVERIFY(repairLayout(writeLayout(mended->layout))->notes.isEmpty());
    }

    void prefabsCannotAskForManyHugeGrids()
    {
        const QByteArray huge = R"("layout":{"format":"undercroft","version":1,"width":4096,"height":4096}})";
        VERIFY_FAILS(readLayout(crypt("\"seed\": 7",
                                      R"("prefabs":[{"name":"a",)" + huge + R"(,{"name":"b",)" + huge + "]")),
                     "over the limit");
    }

    void savingRefusesWhatLoadingWould()
    {
        const auto refusedBothWays = [](const Layout& layout) {
            return !writeCheckedLayout(layout) && !readLayout(writeLayout(layout));
        };
        Layout layout = sketch({"a.a"});
        QVERIFY(refusedBothWays(layout));
        layout = sketch({"a"});
        layout.editSettings().recipe.loops = 3;
        QVERIFY(refusedBothWays(layout));
        layout = sketch({"a"});
        layout.change(layout.roomAt({0, 0}), [](Room& room) { room.properties["odd"] = qQNaN(); });
        QVERIFY(refusedBothWays(layout));

        layout = sketch({"a"});
        while (writeCheckedLayout(layout)) {
            VERIFY_OK(readLayout(writeLayout(layout)));
            layout.editSettings().prefabs = {{"p", std::make_shared<const Layout>(layout)}};
        }
        QVERIFY(refusedBothWays(layout));
    }
};

UNDERCROFT_SUITE(LayoutFileTest)

} // namespace undercroft

#include "layout_file_test.moc"
