#include "core/base/text.h"
#include "ui/render/pictures/exporters.h"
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
    return {
        "png",   Text::tr("PNG picture"), {"png"}, {"style", "audience", "scale"}, Exporter::Kind::Picture,
        &makePng};
}

} // namespace undercroft
