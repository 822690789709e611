#include "core/formats/presets.h"
#include "tests/ui/support/driver.h"
#include "ui/controls/parameter_form.h"
#include "ui/controls/picture_button.h"
#include "ui/controls/theme.h"
#include "ui/render/map_style.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace undercroft {

class RecipeEditorTest : public QObject {
    Q_OBJECT

    static Layout twoHalves()
    {
        Layout layout({64, 40});
        layout.setSubregions({{.id = SubregionId("west"), .area = Area(Rect{0, 0, 32, 40})},
                              {.id = SubregionId("east"), .area = Area(Rect{32, 0, 32, 40})}});
        return layout;
    }

    template <typename Control>
    static Control& control(Driver& driver, const char* row)
    {
        return *driver.find<ParameterEditor>(row).findChild<Control*>();
    }

    static const std::optional<Recipe>& westRecipe(Driver& driver)
    {
        return driver.layout().subregions().find(SubregionId("west"))->recipe;
    }

private slots:
    void aChangeIsOneStepAndGenerateTakesThePreview()
    {
        Driver driver(twoHalves());
        driver.document().setSelection({.subregions = {SubregionId("west")}});
        driver.enter(control<QSpinBox>(driver, "room_count"), "4");
        QCOMPARE(westRecipe(driver)->roomCount, 4);
        QCOMPARE(driver.document().history().position(), 1);
        QVERIFY(driver.layout().rooms().empty());

        QTRY_VERIFY(!driver.document().shownLayout().rooms().empty());
        QTRY_VERIFY(driver.find<QLabel>("recipe.figures").text().startsWith("4 rooms"));
        QVERIFY(!driver.find<PictureButton>("recipe.picture").picture().isNull());
        QVERIFY(driver.message().contains("preview"));
        const Layout previewed = driver.document().shownLayout();
        QVERIFY(previewed.roomsIn(Rect{32, 0, 32, 40}).empty());
        QTest::mouseClick(&driver.find("recipe.generate"), Qt::LeftButton);
        driver.settle();
        QVERIFY(driver.layout() == previewed);

        driver.command("edit.undo");
        driver.command("edit.undo");
        QVERIFY(!westRecipe(driver));
    }

    void draggingASliderPreviewsAndReleasingCommits()
    {
        Driver driver(Layout({64, 40}));
        auto& slider = control<QSlider>(driver, "floor_share");
        const QPoint handle(slider.width() * 38 / 100, slider.height() / 2);
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        QTest::mouseMove(&slider, handle + QPoint(slider.width() / 5, 0));
        QTRY_VERIFY(driver.document().shownLayout().settings().recipe.floorShare > 0.5);
        QCOMPARE(driver.document().history().position(), 0);

        QTest::mouseRelease(&slider, Qt::LeftButton, {}, handle + QPoint(slider.width() / 5, 0));
        QVERIFY(driver.layout().settings().recipe.floorShare > 0.5);
        QCOMPARE(driver.document().history().position(), 1);

        QTRY_VERIFY(!driver.document().shownLayout().rooms().empty());
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&driver.find("recipe"), &leave);
        QVERIFY(driver.document().shownLayout().rooms().empty());
    }

    void thePictureFollowsTheTheme()
    {
        Driver driver(Layout({40, 40}));
        const auto& preview = driver.find<PictureButton>("recipe.picture");
        QTRY_VERIFY(!preview.picture().isNull());
        const auto restore = qScopeGuard([] { chooseTheme(Theme::Dark); });
        driver.command("view.lightTheme");
        QTRY_COMPARE(preview.picture().pixelColor(0, 0), MapStyle::light().rock);
    }

    void theLastShapeCannotBeTakenAway()
    {
        Layout layout({30, 30});
        layout.editSettings().recipe.shapes = {{"cave", 1}};
        Driver driver(layout);
        auto& weight = *driver.find("shapes").findChild<QDoubleSpinBox*>("cave");
        driver.enter(weight, "0");
        QVERIFY(driver.message().contains("needs a shape"));
        QCOMPARE(weight.value(), 1);
    }

    void aPresetBringsItsPrefabsAndTheyGoWithIt()
    {
        Driver driver(twoHalves());
        driver.document().setSelection({.subregions = {SubregionId("west")}});
        for (int preset = 0; preset < 4; ++preset)
            QTest::keyClick(&driver.find("preset"), Qt::Key_Down);
        QCOMPARE(westRecipe(driver)->preset, "temple");
        QCOMPARE(driver.layout().settings().prefabs.size(), 2U);
        QTest::mouseClick(&driver.find("recipe.followLayout"), Qt::LeftButton);
        QVERIFY(!westRecipe(driver) && driver.layout().settings().prefabs.empty());
    }

    void aPrefabOfTheLibraryBecomesAShape()
    {
        Driver driver(Layout({40, 40}));
        driver.find<QPushButton>("recipe.addPrefab").click();
        QTRY_VERIFY(QApplication::activePopupWidget());
        QWidget& menu = *QApplication::activePopupWidget();
        QTest::keyClick(&menu, Qt::Key_Down);
        QTest::keyClick(&menu, Qt::Key_Return);
        QCOMPARE(driver.layout().settings().prefabs.size(), 1U);
        QVERIFY(
            driver.layout().settings().recipe.prefabs.contains(driver.layout().settings().prefabs[0].name));
        driver.settle();
        driver.enter(control<QDoubleSpinBox>(driver, "prefabs"), "0");
        QVERIFY(driver.layout().settings().prefabs.empty());
    }

    void aRecipeIsSavedAsAPresetAndRemoved()
    {
        Driver driver(Layout({40, 40}));
        const QString name = "Mine";
        driver.enter(control<QSpinBox>(driver, "gap"), "5");
        QCOMPARE(driver.find<QComboBox>("preset").currentText(), "Mixed, changed");
        driver.onNextDialog([&](QWidget& dialog) { driver.enter(*dialog.findChild<QLineEdit*>(), name); });
        QTest::mouseClick(&driver.find("preset.save"), Qt::LeftButton);
        QCOMPARE(driver.find<QComboBox>("preset").currentText(), name);
        QCOMPARE(findPreset(name)->recipe.gap, 5);

        driver.answerNextBox("Delete");
        QTest::mouseClick(&driver.find("preset.delete"), Qt::LeftButton);
        QVERIFY(!findPreset(name));
        QCOMPARE(driver.layout().settings().recipe.gap, 5);
    }
};

UNDERCROFT_SUITE(RecipeEditorTest)

} // namespace undercroft

#include "recipe_editor_test.moc"
