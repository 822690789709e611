#include "core/generate/generate.h"
#include "core/generate/place.h"
#include "core/generate/shapes/shape.h"
#include "tests/support/puzzles.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/picture_button.h"
#include "ui/tools/generation/links_tool.h"

#include <QDoubleSpinBox>
#include <QLabel>

namespace undercroft {

class AssistsTest : public QObject {
    Q_OBJECT

    static Layout treeOfRooms()
    {
        return generate(Layout({64, 56}), {.seed = Seed{3}, .recipe = Recipe{.loops = 0, .secrets = 0}})
            ->layout;
    }

    static PictureButton& candidate(Driver& driver, int number)
    {
        return driver.find<PictureButton>("variation" + QString::number(number));
    }

    static void pointAt(Driver& driver, const QWidget& widget)
    {
        QTest::mouseMove(driver.window().windowHandle(),
                         widget.mapTo(&driver.window(), widget.rect().center()));
    }

    static bool isPreviewing(Driver& driver) { return driver.document().shownLayout() != driver.layout(); }

private slots:
    void aVariationIsPreviewedAndTakenAsOneStep()
    {
        const Layout before = placeRoom(Layout({40, 40}), {caveShape, {20, 20}})->layout;
        Driver driver(before);
        driver.click({20, 20});
        driver.key("Shift+R");
        QTRY_VERIFY(candidate(driver, 7).isEnabled());
        QVERIFY(candidate(driver, 1).picture() != candidate(driver, 2).picture());

        pointAt(driver, candidate(driver, 2));
        QTRY_VERIFY(isPreviewing(driver));
        const Layout previewed = driver.document().shownLayout();
        pointAt(driver, driver.find("variations.more"));
        QVERIFY(!isPreviewing(driver) && driver.layout() == before);

        QTest::mouseClick(&candidate(driver, 2), Qt::LeftButton);
        driver.settle();
        QVERIFY(driver.layout() == previewed);
        QCOMPARE(driver.document().history().position(), 1);

        candidate(driver, 3).setFocus(Qt::TabFocusReason);
        driver.key("Return");
        QVERIFY(driver.layout() != previewed && candidate(driver, 3).isChecked());

        driver.key("Ctrl+Z");
        QVERIFY(driver.layout() == previewed && !candidate(driver, 3).isChecked());
    }

    void variationsOfASubregionLeaveTheRestAlone()
    {
        Layout layout = placeRoom(Layout({60, 30}), {roundShape, {45, 15}})->layout;
        layout.putSubregion({.id = SubregionId("s"), .name = "<b>Crypt", .area = Area(Rect{0, 0, 30, 30})});
        Driver driver(layout);
        driver.document().setSelection({.subregions = {SubregionId("s")}});
        driver.key("Shift+R");
        QTRY_VERIFY(candidate(driver, 1).isEnabled());
        QCOMPARE(driver.find<QLabel>("variations.title").text(), "<b>Crypt");
        QTest::mouseClick(&candidate(driver, 1), Qt::LeftButton);
        driver.settle();
        QVERIFY(driver.layout().rooms().size() > 2);
        QVERIFY(driver.layout()[driver.layout().roomAt({45, 15})] == layout[layout.roomAt({45, 15})]);

        driver.click({45, 15});
        driver.key("L");
        QVERIFY(driver.find<QLabel>("variations.title").text().contains("is pinned"));
        QVERIFY(!candidate(driver, 1).isEnabled());
    }

    void aWatchedScatterStepsSkipsAndEndsAsUnwatched()
    {
        Layout layout({64, 56});
        layout.editSettings().recipe.method = "scatter";
        Driver driver(layout);
        driver.command("generate.watchScatter");
        const auto round = [&] { return driver.find<QLabel>("round").text().section(' ', 1, 1).toInt(); };
        QTRY_COMPARE(driver.find<QAbstractButton>("play").text(), "Pause");
        driver.key("P");
        const int paused = round();
        QTest::mouseClick(&driver.find("step"), Qt::LeftButton);
        driver.key("Right");
        QCOMPARE(round(), paused + 2);
        QVERIFY(!driver.find("recipe.picture").isEnabled());
        QVERIFY(driver.layout() == layout);

        QTest::mouseClick(&driver.find("skip"), Qt::LeftButton);
        QVERIFY(!driver.shell().tools().isTakenOver());
        QVERIFY(driver.layout() == generate(layout, {.seed = *driver.layout().settings().seed})->layout);
        QCOMPARE(driver.document().history().position(), 1);
    }

    void aScatterIsCancelledOrPlaysToItsEnd()
    {
        Layout layout({24, 24});
        layout.editSettings().recipe.roomCount = 1;
        Driver driver(layout);
        driver.command("generate.watchScatter");
        driver.key("Esc");
        QVERIFY(!driver.shell().tools().isTakenOver() && driver.document().shownLayout() == layout);

        driver.command("generate.watchScatter");
        QTRY_VERIFY(!driver.layout().rooms().empty());
        QCOMPARE(driver.layout().settings().recipe.method, "scatter");
    }

    void loopsArePreviewedAndApplied()
    {
        Driver driver(treeOfRooms());
        driver.command("generate.loops");
        QTRY_VERIFY(isPreviewing(driver));
        const int some = driver.document().shownLayout().passages().size();
        driver.enter(*driver.find("optionsBar").findChild<QWidget*>("loops")->findChild<QDoubleSpinBox*>(),
                     "1");
        QTRY_VERIFY(driver.document().shownLayout().passages().size() > some);
        const Layout previewed = driver.document().shownLayout();
        QTest::mouseClick(&driver.find("apply"), Qt::LeftButton);
        driver.settle();
        QVERIFY(driver.layout() == previewed && !driver.shell().tools().isTakenOver());
    }

    void separateIsPreviewedCancelledAndApplied()
    {
        Layout layout({40, 20});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{12, 8, 5, 5})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{17, 8, 5, 5})});
        Driver driver(layout);
        driver.click({18, 9});
        driver.command("generate.separate");
        QTRY_VERIFY(isPreviewing(driver));
        driver.key("Esc");
        QVERIFY(driver.document().shownLayout() == layout);

        driver.command("generate.separate");
        driver.key("Return");
        QCOMPARE(driver.layout().rooms().get(RoomId("b"))->cells.first(), (Cell{19, 8}));
    }

    void aClickOnASecondaryLinkBuildsIt()
    {
        Driver driver(treeOfRooms());
        driver.canvas().setFocus();
        driver.key("J");
        const auto& tool = dynamic_cast<LinksTool&>(driver.shell().tools().active());
        const auto unbuilt = [&] {
            return std::ranges::count(tool.links(), false,
                                      [](const auto& drawn) { return drawn.link.built; });
        };
        QTRY_VERIFY(unbuilt() > 0);
        const auto before = unbuilt();
        const auto secondary =
            *std::ranges::find(tool.links(), false, [](const auto& drawn) { return drawn.link.primary; });

        driver.hover(secondary.line.center());
        QTRY_VERIFY(isPreviewing(driver));
        driver.click(secondary.line.center());
        QCOMPARE(driver.document().history().position(), 1);
        QTRY_COMPARE(unbuilt(), before - 1);
    }

    void linksTooManyToSeeWaitForACloserView()
    {
        Layout layout({450, 450});
        for (int index = 0; index < 150 * 150; ++index) {
            layout.add(Room{.id = RoomId(std::to_string(index)),
                            .cells = CellSet(Rect{index % 150 * 3, index / 150 * 3, 2, 2})});
        }
        Driver driver(layout);
        driver.canvas().setFocus();
        driver.key("J");
        const auto& tool = dynamic_cast<LinksTool&>(driver.shell().tools().active());
        const auto& hints = driver.find<QLabel>("hints");
        QTRY_COMPARE(hints.text(), "Zoom in to see the links");
        const QPointF onALink = tool.links()[tool.links().size() / 2].line.center();
        driver.click(onALink);
        QCOMPARE(driver.document().history().position(), 0);

        driver.canvas().zoomActual();
        driver.canvas().centreOn(onALink);
        QCOMPARE(hints.text(), "Click a dashed link: build it");
        driver.click(onALink);
        QCOMPARE(driver.document().history().position(), 1);
    }

    void populateIsACommandOfItsOwn()
    {
        Driver driver(Puzzle({4, 3}, 12)
                          .join({0, 0}, {1, 0})
                          .join({1, 0}, {2, 0})
                          .join({1, 0}, {1, 1})
                          .join({2, 0}, {3, 0})
                          .put(kinds::start, {0, 0})
                          .layout);
        Layout dense = driver.layout();
        dense.editSettings().recipe.things = 1;
        driver.document().apply("Recipe", Outcome{dense});
        driver.key("Ctrl+Shift+T");
        QVERIFY(driver.layout().things().size() > 1);
        driver.key("Ctrl+Z");
        QVERIFY(driver.layout() == dense);
    }
};

UNDERCROFT_SUITE(AssistsTest)

} // namespace undercroft

#include "assists_test.moc"
