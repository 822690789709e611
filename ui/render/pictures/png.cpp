#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "ui/render/pictures/picture.h"

namespace undercroft {
namespace {

Result<Export> makePng(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return encodePng(pictureFor(layout, target, {.style = "editor", .scale = 32}), progress)
        .map([&](const QByteArray& bytes) { return Export{.files = {{target.path, bytes}}}; });
}

} // namespace

Exporter pngExporter()
{
    return {.name = "png",
            .label = Text::tr("PNG picture"),
            .extensions = {"png"},
            .options = {"style", "audience", "scale"},
            .kind = Exporter::Kind::Picture,
            .make = makePng};
}

} // namespace undercroft
