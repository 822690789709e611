#include "tests/support/sketch.h"
#include "tests/support/suite.h"
#include "ui/render/pictures/picture.h"

#include <QImage>

namespace undercroft {

class ExportedMarksTest : public QObject {
    Q_OBJECT

    static QImage paintedWith(const Passage& door, bool pinned, const QString& style)
    {
        Layout layout = sketch({"aaaaa", "aaaaa", "bbbbb", "bbbbb"});
        layout.change(layout.roomAt({0, 0}), [&](Room& room) { room.pinned = pinned; });
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {0, 3}, .pinned = pinned});
        layout.add(door);
        return QImage::fromData(encodePng(pictureFor(layout, {.style = style}, {.scale = 40}), {}).value());
    }

private slots:
    void pinsStayOutOfPictures()
    {
        const Passage door{.from = {2, 1}, .to = {2, 2}, .kind = PassageKind::Door};
        Passage pinnedDoor = door;
        pinnedDoor.pinned = true;
        for (const QString style : {"editor", "print"})
            QCOMPARE(paintedWith(pinnedDoor, true, style), paintedWith(door, false, style));
    }

    void eachKeyOfALockCanBeReadInPrint()
    {
        const auto lockedBy = [](const char* first, const char* second, const char* third) {
            return paintedWith({.from = {2, 1},
                                .to = {2, 2},
                                .kind = PassageKind::Locked,
                                .keys = {KeyName(first), KeyName(second), KeyName(third)}},
                               false, "print");
        };
        const QImage plain = lockedBy("ka", "ka", "ka");
        QVERIFY(lockedBy("kb", "ka", "ka") != plain);
        QVERIFY(lockedBy("ka", "kb", "ka") != plain);
        QVERIFY(lockedBy("ka", "ka", "kb") != plain);
    }
};

UNDERCROFT_SUITE(ExportedMarksTest)

} // namespace undercroft

#include "exported_marks_test.moc"
