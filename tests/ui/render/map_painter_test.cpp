#include "core/model/upkeep.h"
#include "tests/support/suite.h"
#include "tests/ui/support/showcase.h"
#include "ui/render/outline.h"
#include "ui/render/thumbnail.h"
#include "ui/render/tile_cache.h"

#include <QPainter>

#include <ranges>

namespace undercroft {
namespace {

template <typename Source>
QImage paintedBy(Source&& source, const QRect& pixels, const MapLook& look)
{
    QImage image(pixels.size(), QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    source.paint(painter, pixels, look);
    return image;
}

/// Antialiased glyphs may round a little differently from another origin.
bool looksTheSame(const QImage& a, const QImage& b)
{
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 12)
                return false;
        }
    }
    return true;
}

} // namespace

class MapPainterTest : public QObject {
    Q_OBJECT

private slots:
    void wallsAreInkAndPassagesAreGaps()
    {
        const Layout layout = showcase();
        const MapStyle& style = MapStyle::dark();
        const QImage image = paintedBy(MapPainter(layout), {0, 0, 480, 240}, {.scale = 20, .grid = false});
        const auto at = [&](double x, double y) { return image.pixelColor(int(x * 20), int(y * 20)); };
        const auto inkAround = [&](double x, double y) {
            return std::ranges::count_if(std::views::iota(-5, 5),
                                         [&](int dx) { return at(x + dx / 20.0 + 0.01, y) == style.ink; });
        };
        const Subregion* entry = layout.subregions().at({0, 0});
        QCOMPARE(at(5.5, 5.5), style.floorIn(entry));
        QCOMPARE(at(14.5, 4.5), style.corridorIn(entry));
        QCOMPARE(at(15.5, 9.5), style.rockIn(entry));
        QCOMPARE(inkAround(2, 5.5), 4);
        QCOMPARE(inkAround(9, 6.5), 2);
        QCOMPARE(inkAround(13, 4.5), 0);
        QCOMPARE(at(9, 4), style.door);
        QCOMPARE(at(4.5, 8), style.secret);
        QCOMPARE(at(16.78, 4.7), keyColour(KeyName("brass")));
    }

    void tilesJoinWithoutSeams_data()
    {
        QTest::addColumn<double>("scale");
        for (const double scale : {0.4, 2.5, 6.0, 24.0, 64.0})
            QTest::addRow("%g", scale) << scale;
    }

    void tilesJoinWithoutSeams()
    {
        QFETCH(double, scale);
        const Layout layout = scale < 24 ? roomLattice({900, 700}) : showcase();
        const QRect view(-30, -20, 800, 560);
        QVERIFY(looksTheSame(paintedBy(TileCache(layout), view, {.scale = scale}),
                             paintedBy(MapPainter(layout), view, {.scale = scale})));
    }

    void editsAndSelectionsLeaveNothingStale()
    {
        const QRect view(0, 0, 770, 390);
        const MapLook look{.scale = 32};
        Layout layout = showcase();
        TileCache tiles(layout);
        Random random(Seed{5}, "edits");
        for (int step = 0; step < 24; ++step) {
            paintedBy(tiles, view, look);
            const Layout before = layout;
            const Cell cell{random.below(24), random.below(12)};
            Selection selection;
            if (const RoomHandle room = layout.roomAt({cell.y * 2, 4}))
                selection.rooms.insert(layout[room].id);
            if (step % 8 == 7)
                layout.setSubregions({{.id = SubregionId("only"), .area = Area(Rect::spanning({}, cell))}});
            else if (layout.roomAt(cell))
                clearCells(layout, CellSet(Rect::of(cell)));
            else
                layout.add(Room{.id = layout.rooms().unusedId(random), .cells = CellSet(Rect::of(cell))});
            tiles.setLayout(layout, diff(before, layout));
            tiles.setSelection(Outlined::of(layout, selection));

            TileCache fresh(layout);
            fresh.setSelection(Outlined::of(layout, selection));
            QCOMPARE(paintedBy(tiles, view, look), paintedBy(fresh, view, look));
        }
    }

    void workFollowsTheViewAndNotTheMap_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("256") << 256;
        QTest::newRow("2048") << 2048;
    }

    void workFollowsTheViewAndNotTheMap()
    {
        QFETCH(int, side);
        const Layout layout = roomLattice({side, side});
        TileCache tiles(layout);
        const auto tilesPaintedFor = [&](int left) {
            const int before = tiles.paintedCount();
            paintedBy(tiles, {left, 0, 1024, 768}, {});
            return tiles.paintedCount() - before;
        };
        QCOMPARE(tilesPaintedFor(0), 12);
        QCOMPARE(tilesPaintedFor(0), 0);
        QCOMPARE(tilesPaintedFor(10), 3);

        Layout dabbed = layout;
        clearCells(dabbed, CellSet(Rect{7, 7, 1, 1}));
        tiles.setLayout(dabbed, diff(layout, dabbed));
        QCOMPARE(tilesPaintedFor(10), 1);
        tiles.setSelection(Outlined::of(dabbed, {.rooms = {RoomId("r2_2")}}));
        QCOMPARE(tilesPaintedFor(10), 1);

        for (int left = 0; left < 3000; left += 200)
            tilesPaintedFor(left);
        QVERIFY(tiles.heldCount() <= 18);
    }

    void aGlyphIsDrawnOnceHoweverOftenItStands()
    {
        Layout layout({64, 64});
        layout.add(Room{.id = RoomId("hall"), .cells = CellSet(layout.bounds())});
        for (const Cell cell : CellSet(Rect{2, 2, 60, 60}))
            layout.add(Thing{.id = ThingId::fromText(toText(cell)),
                             .kind = cell.x % 2 ? kinds::trap : kinds::monster,
                             .at = cell});
        TileCache tiles(layout);
        paintedBy(tiles, {0, 0, 1024, 1024}, {});
        QCOMPARE(tiles.glyphs().drawnCount(), 2);
    }

    void copiedGlyphsLookLikeDrawnOnes()
    {
        // A scale a hair off a whole number draws every glyph anew.
        const QRect view(0, 0, 576, 288);
        QVERIFY(looksTheSame(paintedBy(MapPainter(showcase()), view, {.scale = 24}),
                             paintedBy(MapPainter(showcase()), view, {.scale = 24 + 1e-9})));
    }

    void anOutlineEnclosesExactlyItsCells()
    {
        Random random(Seed{1}, "outlines");
        for (int round = 0; round < 40; ++round) {
            std::vector<Cell> chosen(40);
            std::ranges::generate(chosen, [&] { return Cell{random.below(8), random.below(8)}; });
            const CellSet cells = CellSet::fromCells(chosen);
            const QPainterPath path = outlinePath(cells);
            for (const Cell cell : CellSet(Rect{-1, -1, 10, 10}))
                QCOMPARE(path.contains(centreOf(cell)), cells.contains(cell));
        }
    }

    void aThumbnailHasItsSizeAndItsAreaInTheMiddle()
    {
        const Layout layout = showcase();
        for (const QSize size : {QSize(24, 12), QSize(60, 200), QSize(301, 97)}) {
            const QImage image = thumbnail(layout, {5, 3, 3, 3}, size);
            QCOMPARE(image.size(), size);
            QVERIFY(image.pixelColor(image.rect().center()).lightness() > 180);
        }
        QCOMPARE(thumbnail(Layout({4096, 1}), {}, {50, 50}).size(), QSize(50, 50));
        QCOMPARE(floorBounds(layout), (Rect{2, 2, 20, 9}));
    }
};

UNDERCROFT_SUITE(MapPainterTest)

} // namespace undercroft

#include "map_painter_test.moc"
