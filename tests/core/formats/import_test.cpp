#include "core/formats/import/import.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/rules/check.h"
#include "tests/support/outside_samples.h"
#include "tests/support/paths.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class ImportTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return sampleBytes("import/" + name); }

    static const Passage& passageBetween(const Layout& layout, Cell a, Cell b)
    {
        static const Passage none{.type = "none"};
        const PassageHandle handle = layout.passageAt(Edge::between(a, b));
        return handle ? layout[handle] : none;
    }

    static Cell placeOf(const Layout& layout, const char* id)
    {
        const Thing* thing = layout.things().get(ThingId(id));
        return thing ? thing->at : Cell{-1, -1};
    }

private slots:
    void everyRealSampleKeepsItsFloorAndCanBeWalked_data()
    {
        QTest::addColumn<int>("floorCells");
        // A round room 5 wide lacks 4 corner cells, and one 7 wide lacks 12.
        QTest::newRow("watabou/bloodfire_palace") << 591 - 4;
        QTest::newRow("watabou/bloodroot_pyramid") << 107;
        QTest::newRow("watabou/chapel_of_the_void_god") << 392;
        QTest::newRow("watabou/eternal_manor_of_ekevrash-theron") << 628 - 4 - 2 * 12;
        QTest::newRow("watabou/forsaken_asylum_of_the_scarlet_dragon") << 184;
        QTest::newRow("watabou/observatory_of_the_serpent_savant") << 532;
        QTest::newRow("watabou/prison_of_raianai") << 161;
        QTest::newRow("watabou/sanctum_of_the_one-eyed_savant") << 190 - 4;
        QTest::newRow("donjon/example") << 1980;
        QTest::newRow("donjon/4e_test_file") << 3990;
        QTest::newRow("donjon/5e_cave_test_file") << 1117;
        QTest::newRow("donjon/5e_multi_egress_test_file") << 8274;
        QTest::newRow("donjon/adnd_test_file") << 3265;
        QTest::newRow("donjon/fantasy_test_file") << 1942;
    }

    void everyRealSampleKeepsItsFloorAndCanBeWalked()
    {
        QFETCH(int, floorCells);
        const QString path = outsideSample(QTest::currentDataTag() + QStringLiteral(".json"));
        if (path.isEmpty())
            QSKIP(noOutsideSamples);
        const Result<Opened> opened = readAnyLayout(readFile(path).value(), path);
        VERIFY_OK(opened);
        VERIFY_OK(writeCheckedLayout(opened->layout));
        const QString notes = opened->notes.join('\n');
        QVERIFY2(!notes.contains("Left out the") && !notes.contains("leads nowhere"), qPrintable(notes));

        const CheckReport report = checkLayout(opened->layout);
        QCOMPARE(report.figures.floorCells, floorCells);
        // Two of the files have a stub of corridor that touches no other floor.
        const int cutOff = path.endsWith("/example.json") || path.endsWith("/adnd_test_file.json") ? 1 : 0;
        QCOMPARE(report.count(ProblemCode::UnreachableRoom), cutOff);
        QCOMPARE(report.count(Severity::Error), cutOff);
        QCOMPARE(notes.contains("a way round"), report.count(ProblemCode::LockBypassed) > 0);
        if (path.contains("watabou")) {
            QCOMPARE(report.solvable, true);
            QCOMPARE(report.figures.locks, readFile(path)->contains("keyhole") ? 1 : 0);
            QCOMPARE(report.count(ProblemCode::LockBypassed), 0);
        }
    }

    void aOnePageDungeonKeepsItsLock()
    {
        const Result<Opened> opened = readAnyLayout(fixture("one-page.json"));
        VERIFY_OK(opened);
        const Layout& layout = opened->layout;
        QCOMPARE(pictureOf(layout), (QStringList{"..........", "..r.......", ".rrrrrrrr.", ".rrr.rrr..",
                                                 ".rrr.rrr..", "..c...c...", "..ccccc...", ".........."}));
        QCOMPARE(layout.settings().name, "Two Rooms");
        QCOMPARE(passageBetween(layout, {3, 2}, {4, 2}).keys, (std::vector{KeyName("k1"), KeyName("k2")}));
        const Passage& portcullis = passageBetween(layout, {6, 4}, {6, 5});
        QVERIFY(portcullis.oneWay);
        QCOMPARE(portcullis.from, (Cell{6, 4}));
        QCOMPARE(placeOf(layout, "start-1"), (Cell{2, 1}));
        QCOMPARE(placeOf(layout, "exit-1"), (Cell{8, 2}));
        QCOMPARE(placeOf(layout, "key-1"), (Cell{1, 3}));
        QVERIFY(checkLayout(layout).problems.empty());
    }

    void aDonjonMapIsMovedByItsBleed()
    {
        const Result<Opened> opened = readAnyLayout(fixture("donjon.json"));
        VERIFY_OK(opened);
        const Layout& layout = opened->layout;
        QCOMPARE(pictureOf(layout), (QStringList{".......", ".rrccc.", ".rr..c.", "......."}));
        const Passage& lock = passageBetween(layout, {2, 1}, {3, 1});
        QCOMPARE(lock.kind, PassageKind::Locked);
        QCOMPARE(std::get<QString>(lock.properties["description"]), "Locked Iron Door");
        QCOMPARE(placeOf(layout, "start-1"), (Cell{5, 2}));
        QCOMPARE(placeOf(layout, "note-1"), (Cell{4, 1}));
        QCOMPARE(layout.things().get(ThingId("monster-1"))->text, "2 x Rat\nTreasure: 3 cp");
        QVERIFY(opened->notes.join(' ').contains("lockpick"));
        QVERIFY(!checkLayout(layout).hasErrors());
    }

    void aTextGridBecomesRoomsAndCorridors()
    {
        const Result<Opened> opened = readAnyLayout(fixture("grid.txt"));
        VERIFY_OK(opened);
        const Layout& layout = opened->layout;
        QCOMPARE(pictureOf(layout),
                 (QStringList{"............", ".rrrccccrrr.", ".rrr....rrr.", ".rr.....rr..", ".rr.....rr..",
                              ".rr.....rr..", "............"}));
        QCOMPARE(layout.rooms().size(), 4);
        QCOMPARE(passageBetween(layout, {3, 1}, {4, 1}).kind, PassageKind::Door);
        QCOMPARE(checkLayout(layout).solvable, true);
        QCOMPARE(checkLayout(layout).count(ProblemCode::SecretRequired), 1);
        for (const QByteArray& spelling :
             {fixture("grid.txt").replace("\n", " \r\n"), fixture("grid.txt").replace('\n', '\r'),
              "\xef\xbb\xbf\n" + fixture("grid.txt") + "\n\n", fixture("grid.txt").chopped(1)})
            QVERIFY(readAnyLayout(spelling).value().layout == layout);
    }

    void aLockInAGridIsNeverLost()
    {
        const Result<Opened> straight = readAnyLayout("<..L..>");
        QCOMPARE(checkLayout(straight->layout).solvable, false);
        const Result<Opened> corner = readAnyLayout("<..L\n###.\n###>");
        QCOMPARE(checkLayout(corner->layout).solvable, false);
        const Result<Opened> ring = readAnyLayout("<.L..\n.###.\n....>");
        QVERIFY(ring->notes.join(' ').contains("1 lock has a way round"));
    }

    void donjonCodesAreAGridToo()
    {
        const Result<Opened> opened = readAnyLayout("\t\t\t\t\nSUU\tSU\tDSL\tF\tF\n\t\t\tF\tF\n");
        VERIFY_OK(opened);
        QCOMPARE(pictureOf(opened->layout), (QStringList{".....", "cccrr", "...rr"}));
        QCOMPARE(passageBetween(opened->layout, {2, 1}, {3, 1}).kind, PassageKind::Secret);
    }

    void aNullTextIsNoText()
    {
        VERIFY_OK(readAnyLayout(fixture("one-page.json").replace("\"Two Rooms\"", "null")));
        VERIFY_OK(readAnyLayout(fixture("donjon.json").replace("\"The Cellar\"", "null")));
    }

    void aLayoutFileIsNotAnImport()
    {
        QVERIFY(!readAnyLayout(sampleBytes("v1/crypt.dungeon.json")).value().imported());
        QVERIFY(readAnyLayout("#.#").value().imported());
    }

    void badFilesAreRefusedWithTheirPlace()
    {
        VERIFY_FAILS(readAnyLayout("###\n#x#", "f"), "f:2:2: neither JSON nor a text grid: \"x\"");
        VERIFY_FAILS(readAnyLayout("###"), "no floor");
        VERIFY_FAILS(readAnyLayout(QByteArray(4097, '.')), "limit of 4096");
        VERIFY_FAILS(readAnyLayout(QByteArray(".\n").repeated(4097), "f"),
                     "f:4097:1: the grid is over the limit");
        VERIFY_FAILS(readAnyLayout(R"({"tiles":[]})"), "not an Undercroft layout");
        VERIFY_FAILS(
            readAnyLayout(fixture("one-page.json").replace(R"("x":3,"y":1,"w")", R"("x":9000,"y":1,"w")")),
            "4096 cells a side");
        VERIFY_FAILS(readAnyLayout(fixture("one-page.json").replace(R"("type":8)", R"("type":80)")),
                     "doors[2].type: 80");
        VERIFY_FAILS(readAnyLayout(R"({"cells":[[4,4],[4]]})"), "cells[1]: this row has 1 cells");
    }
};

UNDERCROFT_SUITE(ImportTest)

} // namespace undercroft

#include "import_test.moc"
