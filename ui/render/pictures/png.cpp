#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "ui/render/pictures/picture.h"

namespace undercroft {
namespace {

const ExportTarget pngDefaults{.style = "editor", .audience = "referee", .scale = 32};

Result<Export> makePng(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return encodePng(pictureFor(layout, target, pngDefaults), progress)
        .transform([&](const QByteArray& bytes) { return Export{.files = {{target.path, bytes}}}; });
}

} // namespace

Exporter pngExporter()
{
    return {.name = "png",
            .label = Text::tr("PNG picture"),
            .extensions = {"png"},
            .options = {"style", "audience", "scale"},
            .defaults = pngDefaults,
            .kind = Exporter::Kind::Picture,
            .make = makePng};
}

} // namespace undercroft
