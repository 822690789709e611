#include "core/formats/layout_file.h"
#include "tests/app/support/workshop.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace undercroft {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsBuiltRoomByRoom()
    {
        const Workshop shop;
        VERIFY_STATUS(shop.run("new --size 64x56 -o a"), 0);
        VERIFY_STATUS(shop.run("place a --shape round --at 20,20 --radius 8 --id ring -o a"), 0);
        VERIFY_STATUS(shop.run("place a --shape diamond --at 20,20 --cells 25 --carve --id gem -o a"), 0);
        VERIFY_STATUS(shop.run("place a --shape cave --at 45,40 --id den --seed 1 -o a"), 0);
        QCOMPARE(shop.layout("a").rooms().get(RoomId("ring"))->cells.size(), 200);
        VERIFY_STATUS(shop.run("check a"), 1);
        VERIFY_STATUS(shop.run("connect a --seed 1 -o a"), 0);
        VERIFY_STATUS(shop.run("check a"), 0);
        QCOMPARE(shop.run("connect a -o -").out, shop.bytes("a"));

        VERIFY_STATUS(shop.run("reroll a --room den --shape diamond --radius 5 --seed 2 -o b"), 0);
        QCOMPARE(shop.layout("b").rooms().get(RoomId("den"))->params.radius, 5);
        QCOMPARE(shop.layout("b").rooms().get(RoomId("den"))->shape, ShapeName("diamond"));
        VERIFY_STATUS(shop.run("check b"), 0);
    }

    void aPickedSeedIsPrintedAndRepeatsTheResult()
    {
        const Workshop shop;
        const Finished first = shop.run("generate --size 40x30 -o -");
        VERIFY_STATUS(first, 0);
        const QString seed = toText(qint64(*readLayout(first.out).value().settings().seed));
        QVERIFY(first.err.startsWith("Seed " + seed.toUtf8() + '\n'));
        QCOMPARE(shop.run("generate --size 40x30 -o - --seed " + seed).out, first.out);
    }

    void aCountWritesWhatEachSeedWouldAlone()
    {
        const Workshop shop;
        const QString order = "generate --size 48x40 --subregions 2 --preset classic --set loops=0.5 ";
        const Finished batch = shop.run(order + "--seed 4294967294 --count 4 -o new/floors");
        VERIFY_STATUS(batch, 0);
        QVERIFY(batch.err.endsWith("4 of 4 done\n"));
        QCOMPARE(QDir(shop.path("new/floors")).entryList(QDir::Files).size(), 4);
        for (const QString seed : {"4294967295", "1"})
            QCOMPARE(shop.bytes("new/floors/seed-" + seed + ".dungeon.json"),
                     shop.run(order + "-o - --seed " + seed).out);

        const Layout layout = shop.layout("new/floors/seed-0.dungeon.json");
        QVERIFY(!layout.settings().thinWalls);
        QCOMPARE(layout.gates().size(), 1);
        QCOMPARE(layout.recipeOf(&layout.subregions()[0]).loops, 0.5);
    }

    void setKeepsTheRestOfEachRecipe()
    {
        const Workshop shop;
        shop.put("a", R"({"format":"undercroft","version":1,"width":60,"height":30,"subregions":[
            {"id":"w","rects":[[0,0,30,30]],"recipe":{"gap":2}},{"id":"e","rects":[[30,0,30,30]]}]})");
        VERIFY_STATUS(shop.run("generate a --set things=0 --seed 1 -o a"), 0);
        VERIFY_STATUS(shop.run("generate a --subregion e --set doors=1 --seed 2 -o a"), 0);
        const Layout layout = shop.layout("a");
        QVERIFY(layout.recipeOf(layout.subregions().find(SubregionId("w"))) ==
                (Recipe{.gap = 2, .things = 0}));
        QVERIFY(layout.recipeOf(layout.subregions().find(SubregionId("e"))) ==
                (Recipe{.doors = 1, .things = 0}));
        QCOMPARE(layout.settings().seed, Seed{1});
    }

    void loopsAndPopulateAddToALevel()
    {
        const Workshop shop;
        VERIFY_STATUS(
            shop.run("generate --size 64x56 --set loops=0 --set secrets=0 --set things=2 --seed 1 -o a"), 0);
        VERIFY_STATUS(shop.run("loops a --share 1 --seed 1 -o b"), 0);
        QVERIFY(shop.layout("b").passages().size() > shop.layout("a").passages().size());
        QCOMPARE(shop.run("loops a --share 0 -o -").out, shop.bytes("a"));
        VERIFY_STATUS(shop.run("populate a --seed 9 -o c"), 0);
        QVERIFY(shop.bytes("c") != shop.bytes("a"));
    }

    void checkReportsEveryFileAndGivesTheWorstStatus()
    {
        const Workshop shop;
        shop.putSample("good", "v1/crypt.dungeon.json");
        shop.put("bad", shop.bytes("good").replace(R"(["brass"])", R"(["iron"])"));
        VERIFY_STATUS(shop.run("check bad good"), 1);
        QVERIFY(shop.run("check bad").out.contains("[missing-key]"));

        const Finished all = shop.run("check --json missing bad good");
        VERIFY_STATUS(all, 2);
        const QByteArrayList lines = all.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(QJsonDocument::fromJson(lines[0])["problems"][0]["code"], "missing-key");
        QCOMPARE(QJsonDocument::fromJson(lines[1])["solvable"], true);
    }

    void formatRepairsOnlyWhenAsked()
    {
        const Workshop shop;
        shop.putSample("a", "v1/crypt.dungeon.json");
        QCOMPARE(shop.run("format - -o -", QJsonDocument::fromJson(shop.bytes("a")).toJson()).out,
                 shop.bytes("a"));

        const QByteArray broken = shop.bytes("a").replace("[1,1],\"rows\"", "[2,1],\"rows\"");
        shop.put("a", broken);
        const Finished refused = shop.run("format a -o a");
        VERIFY_STATUS(refused, 2);
        QVERIFY(refused.err.startsWith("a:18:1: Rooms") && refused.err.contains("--repair"));
        QCOMPARE(shop.bytes("a"), broken);

        const Finished mended = shop.run("format a --repair -o b");
        VERIFY_STATUS(mended, 0);
        QCOMPARE(mended.err.count('\n'), 4); // The overlap, the passage, the start and the key.
        VERIFY_STATUS(shop.run("format b -o b"), 0);
    }

    void exportsGoToAFileAFolderOrStandardOutput()
    {
        const Workshop shop;
        shop.putSample("a.dungeon.json", "v1/crypt.dungeon.json");
        shop.putSample("b.json", "v1/crypt.dungeon.json");
        VERIFY_STATUS(shop.run("export a.dungeon.json -o a.txt"), 0);
        QCOMPARE(shop.run("export a.dungeon.json --format txt -o -").out, shop.bytes("a.txt"));
        VERIFY_STATUS(shop.run("export a.dungeon.json b.json --format tmx --walls thick -o out"), 0);
        QVERIFY(shop.bytes("out/a.tmx").contains(R"(width="25")") && !shop.bytes("out/b.tmx").isEmpty());
        VERIFY_STATUS(
            shop.shell("unset DISPLAY QT_QPA_PLATFORM; undercroft-cli export b.json --style print -o b.png"),
            0);
        QVERIFY(shop.bytes("b.png").startsWith("\x89PNG"));
    }

    void aNewMapHasTheWallsThatAreAskedFor()
    {
        const Workshop shop;
        const auto isThick = [&](const QString& command) {
            return shop.shell("undercroft-cli " + command + " --size 40x30 -o -")
                .out.contains("\"thin_walls\": false");
        };
        QVERIFY(!isThick("new") && isThick("new --walls thick"));
        QVERIFY(!isThick("generate") && isThick("generate --walls thick"));
        QVERIFY(isThick("generate --preset classic") && !isThick("generate --preset classic --walls thin"));
        VERIFY_STATUS(shop.shell("undercroft-cli new --size 4x4 --walls wide -o -"), 2);
    }

    void aFailedWriteKeepsTheOldFile()
    {
        const Workshop shop;
        shop.put("a", "old");
        VERIFY_STATUS(shop.shell("ulimit -f 1; undercroft-cli generate --size 64x56 -o a"), 2);
        QCOMPARE(shop.bytes("a"), "old");
    }

    void aFailureHasItsStatusAndCauseAndWritesNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("") << 2 << "Commands:";
        QTest::newRow("dig") << 2 << "Unknown command \"dig\"";
        QTest::newRow("new --size 4x4") << 2 << "-o OUT is required";
        QTest::newRow("new --size 4 -o out") << 2 << "as in 64x56";
        QTest::newRow("new --size 4097x4 -o out") << 2 << "4096";
        QTest::newRow("new --size 4x4 --deep -o out") << 2 << "deep";
        QTest::newRow("new extra --size 4x4 -o out") << 2 << "Unexpected argument";
        QTest::newRow("new --size 4x4 -o out/a") << 2 << "no folder out";
        QTest::newRow("generate -o out") << 2 << "FILE or --size";
        QTest::newRow("generate a --subregions 2 -o out") << 2 << "with --size";
        QTest::newRow("generate --size 9x9 --seed -1 -o out") << 2 << "0 to 4294967295";
        QTest::newRow("generate --size 9x9 --seed 4294967296 -o out") << 2 << "0 to 4294967295";
        QTest::newRow("generate --size 9x9 --preset nope -o out") << 2 << "nope";
        QTest::newRow("generate --size 9x9 --set loop=1 -o out") << 2 << "no value named \"loop\"";
        QTest::newRow("generate --size 9x9 --set loops=2 -o out") << 2 << "from 0 to 1";
        QTest::newRow("generate --size 9x9 --set shapes=blob --count 3 -o out") << 2 << "blob";
        QTest::newRow("generate --size 9x9 --count 2 -o -") << 2 << "folder";
        QTest::newRow("place a --shape blob --at 0,0 -o out") << 2 << "blob";
        QTest::newRow("place a --shape cave --at 0,0 --cells 9 --radius 2 -o out") << 2 << "not both";
        QTest::newRow("place a --shape cave --at 0,0 --cells 2.5 -o out") << 2 << "--cells must be a whole";
        QTest::newRow("place a --shape cave --at 0,0 --cells 900 -o out") << 1 << "900";
        QTest::newRow("reroll a --room hall --shape cave -o out") << 1 << "pinned";
        QTest::newRow("loops a -o out") << 2 << "--share is required";
        QTest::newRow("connect missing -o out") << 2 << "Cannot read missing";
        QTest::newRow("check") << 2 << "FILE is required";
        QTest::newRow("export a --format tmx -o a") << 2 << "a layout file";
        QTest::newRow("export a a -o out") << 2 << "--format is required";
        QTest::newRow("export a ./a --format tmx -o out") << 2 << "both";
        QTest::newRow("export a --walls tall -o out") << 2 << "thin, thick";
    }

    void aFailureHasItsStatusAndCauseAndWritesNothing()
    {
        QFETCH(int, status);
        QFETCH(QString, words);
        const Workshop shop;
        shop.putSample("a", "v1/crypt.dungeon.json");
        const Finished finished = shop.run(QTest::currentDataTag());
        VERIFY_STATUS(finished, status);
        QVERIFY2(finished.err.contains(words.toUtf8()), finished.err);
        QCOMPARE(finished.out, "");
        QCOMPARE(QDir(shop.path(".")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"a"});
    }

    void aBatchExportSaysEachThingOnceAndTellsOfTwoScales()
    {
        const Workshop shop;
        shop.put("apart.dungeon.json", writeLayout(sketch({".....", ".a.b.", "....."})));
        for (const char* name : {"one.dungeon.json", "two.dungeon.json"})
            shop.put(name, writeLayout(sketch({"....", ".ab.", "...."})));
        const QString order =
            "export apart.dungeon.json one.dungeon.json two.dungeon.json --format tmj -o out";
        const QByteArray said = shop.run(order).err;
        QCOMPARE(said.count("Walls are thick"), 1);
        QVERIFY2(said.contains("one.dungeon.json and 1 more: ") &&
                     said.contains("1 with thin walls and 2 with thick"),
                 said);
        QCOMPARE(shop.run(order + " --walls thick").err, "");
    }

    void aLayoutNamedLikeAnExportIsPointedOut()
    {
        const Workshop shop;
        QVERIFY(shop.run("generate --size 32x32 --seed 1 -o floor.tmj").err.contains("is a layout file"));
        const QByteArray said = shop.run("generate --size 32x32 --seed 1 -o floor.json").err;
        QVERIFY2(said.endsWith(" new rooms.\n") && !said.contains("pinned"), said);
    }
};

UNDERCROFT_SUITE(CommandLineTest)

} // namespace undercroft

#include "command_line_test.moc"
