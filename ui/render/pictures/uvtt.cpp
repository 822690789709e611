#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/players_map.h"
#include "core/formats/json/json_writer.h"
#include "ui/render/outline.h"
#include "ui/render/pictures/picture.h"
#include "ui/render/walls.h"

#include <map>
#include <numbers>

namespace undercroft {
namespace {

/// Grid-line crossings.
using Polyline = std::vector<Cell>;

/// Joins walls end to end for as far as they go: Foundry adds a stray wall wherever one line ends at the
/// start of another.
std::vector<Polyline> joinedWalls(const std::vector<WallRun>& walls)
{
    std::map<Cell, std::vector<Cell>> leadsTo;
    for (const WallRun& wall : walls) {
        const Cell from = wall.first.otherCell();
        const Cell to = from + wall.first.along() * wall.length;
        leadsTo[from].push_back(to);
        leadsTo[to].push_back(from);
    }
    std::vector<Polyline> lines;
    const auto follow = [&](Cell at) {
        Polyline& line = lines.emplace_back(Polyline{at});
        while (!leadsTo[at].empty()) {
            const Cell next = leadsTo[at].back();
            leadsTo[at].pop_back();
            std::erase(leadsTo[next], at);
            line.push_back(at = next);
        }
    };
    // Lines with loose ends first, so that what remains is closed loops.
    for (const auto& [point, others] : leadsTo) {
        if (others.size() % 2 == 1)
            follow(point);
    }
    for (const auto& [point, others] : leadsTo) {
        if (!others.empty())
            follow(point);
    }
    return lines;
}

void writeVttPoint(JsonWriter& json, QPointF point)
{
    json.beginObject().key("x").number(point.x()).key("y").number(point.y()).endObject();
}

void writeLineOfSight(JsonWriter& json, const Layout& layout)
{
    json.newLine().key("line_of_sight").beginList();
    for (const Polyline& line : joinedWalls(wallRuns(layout, layout.roomField(layout.bounds().grown(1))))) {
        json.newLine().beginList();
        for (const Cell point : line)
            writeVttPoint(json, QPoint(point.x, point.y));
        json.endList();
    }
    json.endList();
}

void writePortals(JsonWriter& json, const Layout& layout)
{
    json.newLine().key("portals").beginList();
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        const Passage& passage = layout[handle];
        // Importers take a portal that is not closed for a window, so an open passage is only a gap.
        if (passage.kind == PassageKind::Open)
            continue;
        const QLineF seam = lineOf(passage.edge(), passage.width);
        writeVttPoint(json.newLine().beginObject().key("position"), seam.center());
        writeVttPoint(json.key("bounds").beginList(), seam.p1());
        writeVttPoint(json, seam.p2());
        json.endList().key("rotation").number(seam.dx() > 0 ? 0 : std::numbers::pi / 2);
        json.key("closed").flag(true).key("freestanding").flag(false).endObject();
    }
    json.endList();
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
    const Result<QByteArray> png = encodePng(picture, progress);
    if (!png)
        return failure(png);

    JsonWriter json;
    json.beginObject().newLine().key("format").number(0.3);
    writeVttPoint(json.newLine().key("resolution").beginObject().key("map_origin"), {});
    writeVttPoint(json.key("map_size"), toQRectF(layout.bounds()).bottomRight());
    json.key("pixels_per_grid").whole(picture.scale).endObject();
    writeLineOfSight(json, layout);
    json.newLine().key("objects_line_of_sight").beginList().endList();
    writePortals(json, layout);
    json.newLine().key("environment").beginObject();
    json.key("baked_lighting").flag(false).key("ambient_light").utf8("ffffffff").endObject();
    json.newLine().key("lights").beginList().endList();
    const QByteArray image = png->toBase64();
    json.newLine().key("image").utf8({image.data(), std::size_t(image.size())}).newLine().endObject();
    return Export{{{target.path, json.finish()}}, vttNotes(layout)};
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
