#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/players_map.h"
#include "core/formats/export/wall_lines.h"
#include "core/formats/export/writing/json_builder.h"
#include "ui/render/outline.h"
#include "ui/render/pictures/picture.h"

#include <numbers>

namespace undercroft {
namespace {

void writeVttPoint(JsonBuilder& json, QPointF point)
{
    json.object([&] { json.member("x", point.x()).member("y", point.y()); });
}

/// In long lines: Foundry adds a stray wall wherever one ends at the start of another.
void writeLineOfSight(JsonBuilder& json, const Layout& layout, const Progress& progress)
{
    forEachWallLine(layout, progress, [&](std::span<const Cell> line) {
        json.line().array([&] {
            for (const Cell point : line)
                writeVttPoint(json, QPoint(point.x, point.y));
        });
    });
}

void writePortals(JsonBuilder& json, const Layout& layout)
{
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        const Passage& passage = layout[handle];
        // Importers take a portal that is not closed for a window, so an open passage is only a gap.
        if (passage.kind == PassageKind::Open)
            continue;
        const QLineF seam = lineOf(passage.edge(), passage.width);
        json.line().object([&] {
            writeVttPoint(json.key("position"), seam.center());
            json.key("bounds").array([&] {
                writeVttPoint(json, seam.p1());
                writeVttPoint(json, seam.p2());
            });
            json.member("rotation", seam.dx() > 0 ? 0 : std::numbers::pi / 2);
            json.member("closed", true).member("freestanding", false);
        });
    }
}

QStringList vttNotes(const Layout& layout)
{
    int locks = 0;
    int secrets = 0;
    int oneWays = 0;
    for (const auto& [handle, passage] : layout.passages()) {
        locks += passage.kind == PassageKind::Locked;
        secrets += passage.kind == PassageKind::Secret;
        oneWays += passage.oneWay;
    }
    QStringList notes;
    const auto note = [&](int count, const QString& one, const QString& many) {
        if (count > 0)
            notes << counted(count, one, many);
    };
    note(locks, Text::tr("%1 lock is a plain closed door."), Text::tr("%1 locks are plain closed doors."));
    note(secrets,
         Text::tr("%1 secret passage is a closed door painted as wall; mark it secret in the tabletop."),
         Text::tr("%1 secret passages are closed doors painted as wall; mark them secret in the tabletop."));
    note(oneWays, Text::tr("%1 one-way passage opens both ways."),
         Text::tr("%1 one-way passages open both ways."));
    notes << Text::tr(
        "Universal VTT has no rooms, names or things; its picture marks only starts and exits.");
    return notes;
}

const ExportTarget uvttDefaults{.style = "print", .audience = "referee", .scale = 64};

Result<Export> makeUvtt(const Layout& whole, const ExportTarget& target, const Progress& progress)
{
    const Layout layout = target.audience == u"players" ? withoutSecretRooms(whole) : whole;
    // The players see this picture whoever loads the file.
    Picture picture =
        pictureFor(disguised(layout), {.style = target.style, .scale = target.scale}, uvttDefaults);
    picture.numbered = false;
    const Result<QByteArray> png = encodePng(picture, progress.stage(0, 0.75));
    if (!png)
        return failure(png);

    const QByteArray image = png->toBase64();

    JsonBuilder json;
    json.object([&] {
        json.line().member("format", 0.3);
        json.line().key("resolution").object([&] {
            writeVttPoint(json.key("map_origin"), {});
            writeVttPoint(json.key("map_size"), toQRectF(layout.bounds()).bottomRight());
            json.member("pixels_per_grid", picture.scale);
        });
        json.line().key("line_of_sight").array([&] {
            writeLineOfSight(json, layout, progress.stage(0.75, 1));
        });
        json.line().key("objects_line_of_sight").tuple();
        json.line().key("portals").array([&] { writePortals(json, layout); });
        json.line().key("environment").object([&] {
            json.member("baked_lighting", false).member("ambient_light", "ffffffff");
        });
        json.line().key("lights").tuple();
        json.line().member("image", std::string_view(image.data(), image.size())).line();
    });
    return Export{{{target.path, json.take()}}, vttNotes(layout)};
}

} // namespace

/// Universal VTT: a picture, with the walls and doors that a virtual tabletop needs for line of sight.
Exporter uvttExporter()
{
    return {.name = "uvtt",
            .label = Text::tr("Universal VTT"),
            .extensions = {"uvtt", "dd2vtt", "df2vtt"},
            .options = {"style", "audience", "scale"},
            .defaults = uvttDefaults,
            .kind = Exporter::Kind::Picture,
            .make = makeUvtt};
}

} // namespace undercroft
