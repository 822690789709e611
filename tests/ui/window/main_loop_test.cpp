#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/support/installed.h"
#include "tests/support/process.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/document/export_queue.h"

#include <QComboBox>
#include <QLineEdit>

#include <ranges>

namespace undercroft {

/// A designer's whole round, by mouse and keys alone. Each step goes on from the one before.
class MainLoopTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_editor;
    std::vector<Layout> m_values; ///< The layout after each undo step.
    Passage m_pinned;

    static constexpr Cell westCave{9, 10};
    static constexpr Cell westRound{17, 28};
    static constexpr Cell westDiamond{10, 46};
    static constexpr Cell eastCave{36, 8};
    static constexpr Cell eastRound{48, 28};
    static constexpr Cell eastDiamond{52, 46};

    Driver& editor() { return *m_editor; }
    const Layout& layout() { return m_editor->layout(); }
    const Room& roomAt(Cell cell) { return layout()[layout().roomAt(cell)]; }
    const Subregion& subregionAt(Cell cell) { return *layout().subregions().at(cell); }
    int unreachableRooms() { return checkLayout(layout()).count(ProblemCode::UnreachableRoom); }

    /// The passages of a subregion that lead out of it.
    int waysOutOf(const Subregion& subregion)
    {
        return int(std::ranges::count_if(layout().passagesIn(layout().bounds()), [&](PassageHandle handle) {
            const CellSet& area = subregion.area.cells();
            return area.contains(layout()[handle].from) != area.contains(layout()[handle].to);
        }));
    }

    /// The edges of the wall around the carved diamond that have no passage, and none next to them.
    std::vector<Edge> freeWalls()
    {
        std::vector<Edge> edges;
        for (const Cell cell : roomAt(westRound).cells) {
            if (!roomAt(westRound).cells.contains(cell + Cell{1, 0}) &&
                layout().passagesIn(Rect::of(cell).grown(1)).empty())
                edges.push_back({cell, Edge::Side::East});
        }
        return edges;
    }

    void selectSubregion(Cell cell)
    {
        editor().key("G");
        editor().click(cell);
        QVERIFY(editor().selection() == Selection{.subregions = {subregionAt(cell).id}});
    }

private slots:
    void cleanup() { VERIFY_OK(checkInvariants(layout())); }

    void startsALayoutWithTwoNamedSubregions()
    {
        m_editor = std::make_unique<Driver>();
        editor().onNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor().key("Ctrl+N");
        QCOMPARE(layout().size(), (Size{64, 56}));
        m_values = {layout()};
        connect(&editor().document(), &Document::changed, this, [this] {
            if (editor().document().history().position() == std::ssize(m_values))
                m_values.push_back(layout());
        });

        editor().key("G");
        editor().drag({1, 1}, {28, 54});
        editor().enter(editor().find<QLineEdit>("name"), "Entry");
        editor().drag({32, 2}, {55, 40});
        editor().enter(editor().find<QLineEdit>("name"), "Vault");
        editor().drag({40, 20}, {42, 19});
        editor().drag(QPointF(58, 40), QPointF(63, 55));
        QCOMPARE(subregionAt(westCave).name, "Entry");
        QCOMPARE(subregionAt(eastCave).name, "Vault");
        QCOMPARE(subregionAt(eastCave).area.cells().bounds(), Rect::fromSides(34, 1, 63, 55));
    }

    void placesRoomsAndCarvesOne()
    {
        for (const auto& [key, cells] : {std::pair{"1", std::array{westCave, eastCave}},
                                         std::pair{"3", std::array{westRound, eastRound}},
                                         std::pair{"2", std::array{westDiamond, eastDiamond}}}) {
            editor().key(key);
            for (const Cell cell : cells) {
                const QImage bare = editor().canvas().grab().toImage();
                editor().hover(cell);
                QVERIFY(editor().canvas().grab().toImage() != bare);
                editor().click(cell);
                QCOMPARE(layout().subregionOf(layout().roomAt(cell)), &subregionAt(cell));
            }
        }
        QCOMPARE(roomAt(eastDiamond).cells.size(), 61);
        QCOMPARE(roomAt(westRound).cells.size(), 137);
        editor().drag(westRound, westRound + Cell{3, 0}, Qt::AltModifier);
        QCOMPARE(roomAt(westRound).cells.size(), 25);
        QCOMPARE(roomAt(westRound + Cell{5, 0}).cells.size(), 137 - 25);
    }

    void connectsEachSubregionAndThenTheMap()
    {
        for (const Cell corner : {Cell{26, 52}, Cell{60, 4}}) {
            selectSubregion(corner);
            editor().key("Ctrl+J");
            QCOMPARE(waysOutOf(subregionAt(corner)), 0);
        }
        QCOMPARE(layout().passagesIn(roomAt(westRound).cells).size(), 1U);
        QVERIFY(unreachableRooms() > 0);
        editor().key("Esc");
        editor().key("Ctrl+J");
        QCOMPARE(unreachableRooms(), 0);
        QCOMPARE(waysOutOf(subregionAt(westCave)), 1);
        QCOMPARE(waysOutOf(subregionAt(eastCave)), 1);
    }

    void addsMovesRetypesAndPinsAPassage()
    {
        const Edge first = freeWalls().front();
        const Edge second = freeWalls().back();
        editor().key("D");
        editor().click(first);
        QVERIFY(layout().passageAt(first));
        editor().drag(first, second);
        QVERIFY(!layout().passageAt(first) && layout().passageAt(second));
        QTest::mouseClick(&editor().find("passageKind.3"), Qt::LeftButton);
        editor().click(second);
        editor().click(second, Qt::ControlModifier);
        QVERIFY(!layout()[layout().passageAt(second)].pinned);
        editor().click(second, Qt::ControlModifier);
        m_pinned = layout()[layout().passageAt(second)];
        QVERIFY(m_pinned.pinned && m_pinned.kind == PassageKind::Secret);
    }

    void rerollsARoomTwentyTimes()
    {
        const Layout before = layout();
        const Room cave = roomAt(westCave);
        editor().key("S");
        editor().click(westCave);
        for (int roll = 0; roll < 20; ++roll) {
            const CellSet last = layout().rooms().get(cave.id)->cells;
            editor().key("R");
            QVERIFY2(layout().rooms().get(cave.id)->cells != last, qPrintable(editor().message()));
            QCOMPARE(roomAt(westCave).id, cave.id);
            QCOMPARE(unreachableRooms(), 0);
            for (const auto& [handle, room] : before.rooms())
                QVERIFY(room.id == cave.id || room.isCorridor() || room == *layout().rooms().get(room.id));
        }
    }

    void regeneratesOneSubregion()
    {
        const Layout before = layout();
        selectSubregion({26, 52});
        editor().key("R");
        QVERIFY2(layout().rooms().size() > before.rooms().size(), qPrintable(editor().message()));
        QCOMPARE(unreachableRooms(), 0);
        QCOMPARE(waysOutOf(subregionAt(westCave)), 1);
        QVERIFY(layout()[layout().passageAt(m_pinned.edge())] == m_pinned);
        for (const Cell placed : {westCave, westRound, westDiamond})
            QCOMPARE(roomAt(placed).id, before[before.roomAt(placed)].id);
        for (const RoomHandle east : before.roomsIn(subregionAt(eastCave).area.cells()))
            QVERIFY(before[east] == *layout().rooms().get(before[east].id));
    }

    void deletesPansAndZooms()
    {
        editor().key("S");
        editor().click(eastDiamond);
        editor().key("Del");
        QVERIFY(!layout().roomAt(eastDiamond));

        const QRectF whole = editor().canvas().visibleArea();
        editor().key("Ctrl++");
        const QRectF closer = editor().canvas().visibleArea();
        QVERIFY(closer.width() < whole.width());
        editor().drag({30, 30}, {25, 30}, {}, Qt::MiddleButton);
        QVERIFY(editor().canvas().visibleArea().left() > closer.left());
    }

    void undoesAndRedoesEveryStep()
    {
        QVERIFY(m_values.size() > 40);
        for (const Layout& earlier : m_values | std::views::reverse | std::views::drop(1)) {
            editor().key("Ctrl+Z");
            QVERIFY(layout() == earlier);
        }
        for (const Layout& later : m_values | std::views::drop(1)) {
            editor().key("Ctrl+Y");
            QVERIFY(layout() == later);
        }
    }

    void savesQuitsAndReopens()
    {
        const QString path = editor().scratchPath("crypt.dungeon.json");
        editor().answerNextBox("Cancel");
        editor().key("Ctrl+Q");
        QVERIFY(editor().window().isVisible());
        editor().answerNextBox("Save");
        editor().answerNextFileDialog(path);
        editor().key("Ctrl+Q");
        QVERIFY(!editor().window().isVisible());

        editor().reopen();
        editor().answerNextFileDialog(path);
        editor().key("Ctrl+O");
        QVERIFY(layout() == m_values.back());
        QCOMPARE(writeLayout(layout()), *readFile(path));
    }

    void exportsAMapThatTiledDraws()
    {
        const QString map = editor().scratchPath("crypt.tmx");
        editor().onNextDialog(
            [&](QWidget& dialog) { editor().enter(*dialog.findChild<QLineEdit*>("path"), map); });
        editor().key("Ctrl+Shift+E");
        QTRY_VERIFY(!ExportQueue::of(editor().document()).isBusy());

        NEED_PROGRAM("tmxrasterizer");
        QCOMPARE(runProgram("tmxrasterizer", {"--show-layer", "floor", map, map + ".png"}).status, 0);
        const QImage drawn(map + ".png");
        QCOMPARE(drawn.size(), QSize(64, 56) * 16);
        for (const Cell cell : CellSet(layout().bounds()))
            QCOMPARE(drawn.pixelColor(cell.x * 16 + 8, cell.y * 16 + 8).alpha() > 0,
                     bool(layout().roomAt(cell)));
    }

    void cleanupTestCase() { m_editor.reset(); }
};

UNDERCROFT_SUITE(MainLoopTest)

} // namespace undercroft

#include "main_loop_test.moc"
