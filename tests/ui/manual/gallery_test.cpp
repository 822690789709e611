#include "core/base/fixed_seed.h"
#include "core/formats/layout_file.h"
#include "core/formats/presets.h"
#include "core/generate/generate.h"
#include "core/generate/place.h"
#include "core/generate/shapes/shape.h"
#include "core/rules/check.h"
#include "tests/support/paths.h"
#include "tests/ui/manual/album.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/showcase.h"
#include "ui/canvas/canvas.h"
#include "ui/render/thumbnail.h"

#include <QAbstractItemView>
#include <QPainter>

namespace undercroft {

/// The manual's still pictures, apart from the tutorial's.
class GalleryTest : public QObject {
    Q_OBJECT

    static QImage paintingOf(const Layout& layout, Rect area)
    {
        constexpr int cellPixels = 8;
        return thumbnail(layout, area, QSize(area.width, area.height) * cellPixels);
    }

    /// The first seeds' rooms that fit the plot and do not repeat, each grown with nothing in its way.
    static QList<QImage> specimensOf(const Shape& shape, Size plot, int count)
    {
        QList<QImage> pictures;
        for (int seed = 1; seed < 200 && pictures.size() < count; ++seed) {
            const Layout layout =
                placeRoom(Layout({99, 99}), {.shape = shape.name, .at = {49, 49}, .seed = Seed(seed)})
                    ->layout;
            const Rect floor = floorBounds(layout);
            if (floor.width > plot.width - 2 || floor.height > plot.height - 2)
                continue;
            const Rect around{floor.x - (plot.width - floor.width) / 2,
                              floor.y - (plot.height - floor.height) / 2, plot.width, plot.height};
            if (const QImage picture = paintingOf(layout, around); !pictures.contains(picture))
                pictures << picture;
        }
        return pictures;
    }

private slots:
    void theEditor()
    {
        constexpr Seed seed{3};
        const FixedSeed fixed(seed);
        const Layout plan = loadLayout(sourcePath("tests/samples/manual/cover.dungeon.json")).value();
        Driver driver(generate(plan, {.seed = seed}).value().layout);
        QCOMPARE(checkLayout(driver.layout()).verdict(), "Solvable");
        // Low enough to leave the README's commands on its first screen.
        driver.window().resize(1520, 820);
        driver.command("view.resetPanels");
        driver.command("view.overlay.keyLinks");
        driver.document().setSelection({.subregions = {SubregionId("temple")}});
        stillOf(driver.window());
        auto& outline = driver.find<QAbstractItemView>("outlineView");
        outline.scrollTo(outline.currentIndex(), QAbstractItemView::PositionAtTop);
        keepPicture("editor", stillOf(driver.window()));
    }

    void oneOfEveryMark()
    {
        const Driver driver(showcase());
        driver.canvas().setCellPixels(32);
        keepPicture("marks", stillOfMap(driver));
    }

    void roomsOfEachShape()
    {
        for (const Shape& shape : shapeTable()) {
            const QList<QImage> rooms = specimensOf(shape, {22, 18}, 2);
            QCOMPARE(rooms.size(), 2);
            QImage pair = rooms[0].copy(0, 0, 2 * rooms[0].width(), rooms[0].height());
            QPainter(&pair).drawImage(rooms[0].width(), 0, rooms[1]);
            keepPicture("shape-" + shape.name.text(), pair);
        }
    }

    void aLevelOfEachPreset()
    {
        for (const Preset& preset : builtInPresets()) {
            const Result<Outcome> level = generate(layoutFromPreset({60, 40}, preset), {.seed = Seed{7}});
            VERIFY_OK(level);
            keepPicture("preset-" + preset.name, paintingOf(level->layout, level->layout.bounds()));
        }
    }
};

UNDERCROFT_SUITE(GalleryTest)

} // namespace undercroft

#include "gallery_test.moc"
