#include "tests/support/sketch.h"
#include "tests/support/suite.h"
#include "ui/render/labels.h"

#include <QPainter>

namespace undercroft {

class ChipsTest : public QObject {
    Q_OBJECT

    static constexpr int scale = 20;

    /// Two rooms of 16 x 3, one above the other. The lower is a subregion.
    static Layout landing()
    {
        Layout layout = sketch(QStringList(3, QString(16, u'a')) + QStringList(3, QString(16, u'b')));
        layout.setSubregions({{.id = SubregionId("v"), .name = "Vault", .area = Area({Rect{0, 3, 16, 3}})}});
        return layout;
    }

    static void addNote(Layout& layout, Cell at)
    {
        layout.add(Thing{.id = ThingId::fromText(toText(at)), .kind = kinds::note, .at = at});
    }

    /// For each cell, '#' where the chip covers the middle of its top edge, '+' where it does so faintly.
    static QString coverOfTheBorder(const Layout& layout)
    {
        QImage image(16 * scale, 6 * scale, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintSubregionChips(painter, layout, layout.bounds(), {MapStyle::dark(), scale});
        painter.end();
        QString cover;
        for (int x = 0; x < 16; ++x) {
            const int alpha = qAlpha(image.pixel(x * scale + scale / 2, 3 * scale));
            cover += alpha == 255 ? u'#' : alpha > 0 ? u'+' : u'.';
        }
        return cover;
    }

private slots:
    void aChipSlidesPastLocksAndThings()
    {
        Layout layout = landing();
        QCOMPARE(coverOfTheBorder(layout).indexOf(u'#'), 0);
        layout.add(
            Passage{.from = {1, 2}, .to = {1, 3}, .kind = PassageKind::Locked, .keys = {KeyName("jade")}});
        QCOMPARE(coverOfTheBorder(layout).indexOf(u'#'), 2);
        addNote(layout, {3, 2});
        addNote(layout, {5, 3});
        QCOMPARE(coverOfTheBorder(layout).indexOf(u'#'), 6);
    }

    void withNoClearPlaceItIsFaint()
    {
        Layout layout = landing();
        for (int x = 0; x < 16; x += 2)
            addNote(layout, {x, 3});
        const QString cover = coverOfTheBorder(layout);
        QVERIFY2(cover.startsWith(u'+') && !cover.contains(u'#'), qPrintable(cover));
    }
};

UNDERCROFT_SUITE(ChipsTest)

} // namespace undercroft

#include "chips_test.moc"
