#include "core/formats/export/tiles/skin_file.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/dialogs/export/picture_view.h"
#include "ui/dialogs/export/sheet_view.h"
#include "ui/dialogs/export/skin_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace undercroft {

class SkinDialogTest : public QObject {
    Q_OBJECT

    static void pressOk(QWidget& dialog)
    {
        QTest::mouseClick(
            dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly)->button(QDialogButtonBox::Ok),
            Qt::LeftButton);
    }

private slots:
    void aSkinIsMadeByClickingTiles()
    {
        Layout layout = sketch({".....", ".aab.", "....."});
        layout.putSubregion({SubregionId("east"), "East", Area(Rect{3, 0, 2, 3})});
        Driver driver(layout);
        QImage art(96, 64, QImage::Format_RGB32);
        art.fill(Qt::red);
        QVERIFY(art.save(driver.scratchPath("art.png")));

        SkinDialog dialog(layout, {driver.scratchPath("level.tmx")}, &driver.window());
        dialog.show();
        dialog.openArt(driver.scratchPath("art.png"));
        dialog.findChild<QSpinBox*>("tileWidth")->setValue(32);
        dialog.findChild<QSpinBox*>("tileHeight")->setValue(32);
        auto* sheet = dialog.findChild<SheetView*>();
        const auto click = [sheet](int column, int row, Qt::KeyboardModifiers modifiers = {}) {
            QTest::mouseClick(sheet->viewport(), Qt::LeftButton, modifiers,
                              sheet->mapFromScene(column * 32 + 16, row * 32 + 16));
        };
        click(0, 0);
        click(1, 0);
        click(0, 0, Qt::ControlModifier);
        QVERIFY(dialog.findChild<QLabel*>("status")->text().contains("collide differently"));
        click(0, 0, Qt::ControlModifier);
        click(2, 1, Qt::ControlModifier);
        dialog.findChild<QComboBox*>("scope")->setCurrentIndex(1);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(sheet, key);
        dialog.findChild<QLineEdit*>("scene key")->setText("res://key.tscn");
        const auto* preview = static_cast<PictureView*>(dialog.findChild<QGraphicsView*>("skinPreview"));
        QTRY_VERIFY(preview->image().width() == 160 && preview->image().pixelColor(48, 48) == Qt::red);
        pressOk(dialog);

        const Result<Skin> skin = loadSkin(driver.scratchPath("tiles.skin.json"));
        VERIFY_OK(skin);
        using Tiles = decltype(Look::tiles);
        QVERIFY(skin->look.tiles ==
                (Tiles{{roles::floor, {0}}, {roles::corridor, {1}}, {roles::anyWall, {5}}}));
        QVERIFY(skin->subregions.at(SubregionId("east")).tiles == (Tiles{{roles::anyWall, {4}}}));
        QCOMPARE(skin->thingScenes.at("key"), "res://key.tscn");
    }
};

UNDERCROFT_SUITE(SkinDialogTest)

} // namespace undercroft

#include "skin_dialog_test.moc"
