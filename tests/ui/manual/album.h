#pragma once

#include <QImage>

/// The manual's pictures. The suites in this folder always act their scenes out, and keep the pictures when
/// scripts/pictures names a folder for them in UNDERCROFT_PICTURES.
namespace undercroft {

class Driver;

bool isTakingPictures();
void keepPicture(const QString& name, const QImage& picture);

/// The widget once all background work has shown its result, without the pointer's marks and the message that
/// fades by the clock.
QImage stillOf(QWidget& widget);
/// The part of the canvas that the map covers, with a margin. Its offset is its place on the canvas.
QImage stillOfMap(const Driver& driver);
/// The part of the window around the canvas and the widget of that name.
QImage stillOfCanvasAnd(const Driver& driver, const QString& name);

} // namespace undercroft
