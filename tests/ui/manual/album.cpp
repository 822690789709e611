#include "tests/ui/manual/album.h"

#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/render/outline.h"

#include <QApplication>
#include <QDir>
#include <QThreadPool>

namespace undercroft {

constexpr auto albumVariable = "UNDERCROFT_PICTURES";

bool isTakingPictures()
{
    return qEnvironmentVariableIsSet(albumVariable);
}

void keepPicture(const QString& name, const QImage& picture)
{
    QVERIFY2(!picture.isNull(), qPrintable(name));
    if (isTakingPictures())
        QVERIFY(picture.save(QDir(qEnvironmentVariable(albumVariable)).filePath(name + ".png")));
}

QImage stillOf(QWidget& widget)
{
    // Longer than any pause that a panel makes before it starts a job.
    constexpr int quietMilliseconds = 500;
    QApplication::setCursorFlashTime(0);
    for (QWidget* toast : widget.window()->findChildren<QWidget*>("toast"))
        toast->hide();
    for (const Canvas* canvas : widget.window()->findChildren<Canvas*>()) {
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(canvas->viewport(), &leave);
    }

    QImage picture = widget.grab().toImage();
    for (QImage before; isTakingPictures() && picture != before;) {
        QTest::qWait(quietMilliseconds);
        Job::pool().waitForDone();
        QTest::qWait(quietMilliseconds);
        before = std::exchange(picture, widget.grab().toImage());
    }
    return picture;
}

QImage stillOfMap(const Driver& driver)
{
    constexpr QMargins margin(14, 14, 14, 14);
    const QImage whole = stillOf(driver.canvas());
    const QRectF cells = toQRectF(driver.layout().bounds());
    const QRectF map(driver.canvas().viewportPoint(cells.topLeft()),
                     driver.canvas().viewportPoint(cells.bottomRight()));
    const QRect part = (map.toRect() + margin) & whole.rect();
    QImage picture = whole.copy(part);
    picture.setOffset(part.topLeft());
    return picture;
}

QImage stillOfCanvasAnd(const Driver& driver, const QString& name)
{
    const QImage whole = stillOf(driver.window());
    const auto placeOf = [&](const QWidget& widget) {
        return QRect(widget.mapTo(&driver.window(), QPoint()), widget.size());
    };
    return whole.copy(placeOf(driver.canvas()) | placeOf(driver.find(name)));
}

} // namespace undercroft
