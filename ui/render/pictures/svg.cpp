#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "ui/render/pictures/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace undercroft {
namespace {

/// The drawing is always made in full detail; the target's scale only sets the size that it is shown at.
constexpr int svgUnitsPerCell = 32;
/// Past this, the file holds more shapes than a viewer will open, at any scale.
constexpr Size largestSvgMap{512, 512};

const ExportTarget svgDefaults{.style = "editor", .audience = "referee", .scale = svgUnitsPerCell};

Result<Export> makeSvg(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    if (layout.size().area() > largestSvgMap.area()) {
        return refusal(
            filled(Text::tr("A map of %1 cells is too large for SVG at any scale; the most is as many "
                            "cells as %2. As PNG, a scale of %3 would fit."),
                   layout.size(), largestSvgMap, largestScale(layout.size())));
    }
    Picture picture = pictureFor(layout, target, svgDefaults);
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(96);
    svg.setSize(picture.pixels());
    picture.scale = svgUnitsPerCell;
    const QRect whole({}, picture.pixels());
    svg.setViewBox(whole);
    svg.setTitle(Text::tr("Dungeon map"));
    svg.setDescription(Text::tr("Made with Undercroft"));

    QPainter painter(&svg);
    // Viewers let the page show between rectangles that only abut.
    painter.fillRect(whole, picture.style->rock);
    // One band: Qt's SVG writer does not clip, so a second would paint over the edge of the first.
    if (const Result<> painted = paintPicture(painter, picture, whole.height(), progress); !painted)
        return failure(painted);
    painter.end();
    return Export{.files = {{target.path, file.data()}}};
}

} // namespace

Exporter svgExporter()
{
    return {.name = "svg",
            .label = Text::tr("SVG drawing"),
            .extensions = {"svg"},
            .options = {"style", "audience", "scale"},
            .defaults = svgDefaults,
            .kind = Exporter::Kind::Picture,
            .make = makeSvg};
}

} // namespace undercroft
