#include "ui/dialogs/export/export_preview.h"

#include "core/base/text.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/export/tiles/built_in_tiles.h"
#include "ui/render/outline.h"
#include "ui/render/pictures/pages.h"
#include "ui/render/thumbnail.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSvgRenderer>

namespace undercroft {
namespace {

constexpr int previewSide = 2400;

Rect tilesToShow(const TileLevel& level)
{
    const TileGrid& grid = level.grid();
    const Rect cells = floorBounds(level.layout());
    const Rect all =
        Rect::spanning(grid.tileOf(cells.topLeft()), grid.tileOf({cells.right() - 1, cells.bottom() - 1}))
            .grown(1);
    const Size most{previewSide / level.tileSize().width, previewSide / level.tileSize().height};
    Cell middle = all.centre();
    if (const auto rooms = level.layout().roomsIn(cells); !rooms.empty())
        middle = grid.tileOf(level.layout()[rooms[rooms.size() / 2]].cells.first());
    const Size size{std::min(most.width, all.width), std::min(most.height, all.height)};
    return {std::clamp(middle.x - size.width / 2, all.x, all.right() - size.width),
            std::clamp(middle.y - size.height / 2, all.y, all.bottom() - size.height), size.width,
            size.height};
}

QSize fittedToPreview(QSize size)
{
    return size.scaled(size.boundedTo({previewSide, previewSide}), Qt::KeepAspectRatio);
}

/// From the bytes of a PNG, an SVG, or a tabletop's JSON with an image in it.
QImage decodePicture(QByteArray bytes)
{
    if (bytes.startsWith('<')) {
        QSvgRenderer drawing(bytes);
        QImage image(fittedToPreview(drawing.viewBox().size()), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        drawing.render(&painter);
        return image;
    }
    if (bytes.startsWith('{'))
        bytes = QByteArray::fromBase64(
            QJsonDocument::fromJson(bytes).object().value("image").toString().toLatin1());
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setScaledSize(fittedToPreview(reader.size()));
    return reader.read();
}

QString firstLinesOf(const QByteArray& bytes)
{
    constexpr int mostLines = 400;
    constexpr int mostColumns = 600;
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QStringList lines;
    while (!buffer.atEnd() && lines.size() < mostLines) {
        const QByteArray line = buffer.readLine().trimmed();
        lines << QString::fromUtf8(line.left(mostColumns)) + (line.size() > mostColumns ? "…" : "");
    }
    return lines.join('\n') + (buffer.atEnd() ? "" : "\n…");
}

} // namespace

QImage drawTiles(const TileLevel& level, const Progress& progress)
{
    std::vector<QImage> sheets;
    for (const Tileset::Source& source : level.tileset().sources())
        sheets.push_back(source.builtIn ? QImage::fromData(builtInImage(level.tileSize()))
                                        : QImage(source.sheet.image));

    const Rect shown = tilesToShow(level);
    const auto [width, height] = level.tileSize();
    QImage image(shown.width * width, shown.height * height, QImage::Format_RGB32);
    image.fill(QColor::fromString(rockColour));
    QPainter painter(&image);
    painter.scale(width, height);
    painter.translate(-shown.x, -shown.y);
    const auto draw = [&](const QRectF& tiles, Tileset::Place place) {
        painter.drawImage(tiles, sheets[place.source], toQRectF(level.tileset().rectOf(place)));
    };

    for (const TileLayer layer : tileLayers) {
        const auto drawIfShown = [&](Cell tile, Tileset::Place place) {
            if (shown.contains(tile))
                draw(toQRectF(Rect::of(tile)), place);
        };
        if (!level.forEachTile(layer, progress, drawIfShown))
            return {};
    }
    for (const auto& [handle, passage] : level.layout().passages()) {
        const QRectF halves = toQRectF(level.grid().halfTilesOf(passage));
        if (const Gid door = level.doorTile(passage))
            draw({halves.topLeft() / 2, halves.size() / 2}, level.tileset().placeOf(door));
    }
    return image;
}

Result<ExportPreview> previewExport(const Layout& layout, const ExportTarget& target, Exporters exporters,
                                    const Progress& progress)
{
    const Result<Export> made = makeExport(layout, target, exporters, progress);
    if (!made)
        return failure(made);
    ExportPreview preview{.notes = made->notes};
    for (const ExportFile& file : made->files) {
        const QFileInfo info(file.path);
        const bool kept = file.role == ExportFile::Role::Art && info.exists();
        preview.files << filled(
            QStringLiteral("%1 (%2)"), info.fileName(),
            kept ? Text::tr("already there, and kept")
                 : QLocale().formattedDataSize(file.bytes.size(), 1, QLocale::DataSizeSIFormat));
    }

    const Exporter::Kind kind = exporterFor(target, exporters).value()->kind;
    if (kind == Exporter::Kind::Text) {
        preview.text = firstLinesOf(made->files.front().bytes);
    } else if (made->files.front().bytes.startsWith("%PDF")) {
        // Qt can write a PDF but not read one, so the page is painted again.
        preview.picture = Pages::make(layout, target).value().image(0);
    } else if (kind == Exporter::Kind::Picture) {
        preview.picture = decodePicture(made->files.front().bytes);
    } else {
        ExportTarget asMade = target;
        asMade.walls = made->walls;
        const Result<TileLevel> level = TileLevel::make(layout, asMade, Collision::ByShape);
        if (!level)
            return failure(level);
        preview.picture = drawTiles(*level, progress);
    }
    return preview;
}

} // namespace undercroft
