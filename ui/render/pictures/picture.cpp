#include "ui/render/pictures/picture.h"

#include "core/base/text.h"
#include "core/formats/export/players_map.h"
#include "ui/render/labels.h"
#include "ui/render/map_painter.h"

#include <QBuffer>
#include <QPainter>

namespace undercroft {
namespace {

/// The largest texture that graphics cards commonly take, and 256 MiB of pixels.
constexpr int longestPictureSide = 16384;
constexpr double mostPicturePixels = 8192.0 * 8192;

/// Qt encodes a picture in one call, which only a write that fails can stop.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(Progress progress) : m_progress(std::move(progress)) {}

    bool wasCancelled() const { return m_wasCancelled; }

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        m_wasCancelled = m_wasCancelled || !m_progress.advanceTo(0);
        return m_wasCancelled ? -1 : QBuffer::writeData(bytes, size);
    }

private:
    Progress m_progress;
    bool m_wasCancelled = false;
};

void paintPictureLabels(QPainter& painter, const Picture& picture)
{
    const Layout& layout = picture.layout;
    const LabelLook look{*picture.style, double(picture.scale), std::max(10, picture.scale * 7 / 10)};
    if (!picture.style->forPrint) {
        paintRoomLabels(painter, layout, layout.bounds(), look);
        paintSubregionChips(painter, layout, layout.bounds(), look);
    } else if (picture.numbered) {
        paintRoomNumbers(painter, layout, look);
    }
}

} // namespace

int largestScale(Size map)
{
    return std::min(longestPictureSide / std::max(map.width, map.height),
                    int(std::sqrt(mostPicturePixels / map.area())));
}

Picture pictureFor(const Layout& layout, const ExportTarget& target, const ExportTarget& defaults)
{
    const bool forPlayers = target.audience == u"players";
    const bool forPrint = (target.style.isEmpty() ? defaults.style : target.style) == u"print";
    return {.layout = forPlayers ? disguised(withoutSecretRooms(layout)) : layout,
            .style = forPrint ? &MapStyle::print() : &MapStyle::exported(),
            .scale = target.scale > 0 ? target.scale : defaults.scale,
            .numbered = !forPlayers};
}

Result<> paintPicture(QPainter& painter, const Picture& picture, int bandHeight, const Progress& progress)
{
    const MapPainter map(picture.layout);
    const QRect whole({}, picture.pixels());
    for (int top = 0; top < whole.height(); top += bandHeight) {
        if (!progress.advanceTo(double(top) / whole.height()))
            return cancellation();
        const QRect band = QRect(0, top, whole.width(), bandHeight) & whole;
        painter.setClipRect(band);
        map.paint(painter, band, {picture.style, double(picture.scale)});
    }
    painter.setClipping(false);
    paintPictureLabels(painter, picture);
    return {};
}

Result<QByteArray> encodePng(const Picture& picture, const Progress& progress)
{
    const Size pixels{picture.pixels().width(), picture.pixels().height()};
    if (const int fitting = largestScale(picture.layout.size()); picture.scale > fitting) {
        return refusal(
            filled(Text::tr("At %1 pixels a cell the picture would be %2 pixels, which is too large "
                            "to make. A scale of %3 would fit."),
                   picture.scale, pixels, fitting));
    }
    QImage image(picture.pixels(), QImage::Format_RGB32);
    if (image.isNull())
        return refusal(filled(Text::tr("There is not enough memory for a picture of %1 pixels."), pixels));

    constexpr int bandHeight = 512;
    QPainter painter(&image);
    if (const Result<> painted = paintPicture(painter, picture, bandHeight, progress.stage(0, 0.5)); !painted)
        return failure(painted);
    painter.end();

    CancellableBuffer file(progress.stage(0.5, 1));
    if (!image.save(&file, "png"))
        return file.wasCancelled() ? cancellation()
                                   : refusal(Text::tr("The picture could not be encoded as PNG."));
    return file.data();
}

} // namespace undercroft
