#include "core/formats/export/outline.h"
#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/same_steps.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QPolygonF>

namespace undercroft {

class ExportStepsTest : public QObject {
    Q_OBJECT

    static ReadLevel readAs(const QString& format, const ExportFolder& folder)
    {
        const QString text = QString::fromUtf8(folder.bytes("out"));
        if (format == "godot4")
            return readGodot4(text);
        if (format == "csv" || format == "txt")
            return readGrid(text, format == "csv" ? "01234" : "#.+LS");
        return (format == "tmj" ? readTiledJson
                                : (format == "ldtk" ? readLdtk : readGame))(folder.json("out"));
    }

    static QString notesOf(const Layout& layout, const ExportTarget& target)
    {
        return makeExport(layout, target, formatTable())->notes.join(' ');
    }

private slots:
    void theSameStepsAreLegal_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("walls");
        QTest::addColumn<bool>("thick");
        for (const char* format : {"tmj", "godot4", "ldtk"}) {
            QTest::addRow("%s thin", format) << format << "thin" << false;
            QTest::addRow("%s thick", format) << format << "thick" << true;
        }
        for (const char* format : {"tmj", "csv", "txt"})
            QTest::addRow("%s by default", format) << format << "" << true;
        QTest::addRow("game") << "game" << "" << false;
    }
    void theSameStepsAreLegal()
    {
        QFETCH(QString, format);
        QFETCH(QString, walls);
        QFETCH(bool, thick);
        const ExportFolder folder;
        for (const Layout& layout : {vaultLayout(), jumbledLayout(1), jumbledLayout(2)}) {
            VERIFY_OK(folder.write(layout, {"out", format, walls}));
            QCOMPARE(firstDisagreement(layout, readAs(format, folder), thick), "");
        }
    }

    void theComparisonSeesALostWall()
    {
        const ExportFolder folder;
        const Layout layout = sketch({"....", ".ab.", "...."});
        VERIFY_OK(folder.write(layout, {"out", "txt", "thin"}));
        QCOMPARE(firstDisagreement(layout, readAs("txt", folder), false),
                 "The step east from 1,1 goes through a wall");
    }

    void thickWallsGiveEveryEdgeAndCornerATile()
    {
        Layout layout = sketch({"aab", "aab", "a.c"});
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}, .kind = PassageKind::Door, .width = 2});
        QCOMPARE(makeExport(layout, {"x.txt"}, formatTable())->files[0].bytes,
                 "#######\n#...+.#\n#...+.#\n#...+.#\n#.#####\n#.###.#\n#######\n");
    }

    void aChoiceOrALossIsSaid()
    {
        Layout layout = sketch({"....", ".ab.", "...."});
        for (const char* path : {"x.tmj", "x.csv", "x.txt"}) {
            QVERIFY(notesOf(layout, {path}).contains("Walls are thick"));
            QVERIFY(notesOf(layout, {.path = path, .walls = "thin"}).contains("1 thin wall is lost"));
            QVERIFY(notesOf(sketch({"a.", ".."}), {path}).contains("edge of the map"));
        }
        QCOMPARE(notesOf(layout, {"x.tmx"}), "");
        QVERIFY(notesOf(layout, {.path = "x.json", .walls = "thick"}).contains("no use for \"walls\""));

        layout.add(Passage{.from = {1, 1}, .to = {2, 1}, .kind = PassageKind::Door, .oneWay = true});
        QCOMPARE(makeExport(layout, {"x.csv"}, formatTable())->files[0].bytes, "0,0,0,0\n0,1,1,0\n0,0,0,0\n");
        QVERIFY(notesOf(layout, {"x.csv"}).contains("1 door is lost"));
        QVERIFY(notesOf(layout, {"x.csv"}).contains("1 one-way passage"));
    }

    void outlinesEncloseExactlyTheirCells()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(Seed(seed), "outline");
            std::vector<Cell> chosen;
            const CellSet area(Rect{3, 5, 9, 8});
            std::ranges::copy_if(area, std::back_inserter(chosen),
                                 [&](Cell) { return random.chance(0.2 + seed / 80.0); });
            const CellSet cells = CellSet::fromCells(chosen);
            QCOMPARE(polygonsOf(cells).size(), cells.pieces().size());
            for (const std::vector<Outline>& outlines : {outlinesOf(cells), polygonsOf(cells)}) {
                for (const Cell cell : area) {
                    const auto around = std::ranges::count_if(outlines, [&](const Outline& outline) {
                        QPolygonF polygon;
                        for (const Cell corner : outline)
                            polygon << QPointF(corner.x, corner.y);
                        return polygon.containsPoint({cell.x + 0.5, cell.y + 0.5}, Qt::OddEvenFill);
                    });
                    QCOMPARE(around % 2 == 1, cells.contains(cell));
                }
            }
        }
    }
};

UNDERCROFT_SUITE(ExportStepsTest)

} // namespace undercroft

#include "export_steps_test.moc"
