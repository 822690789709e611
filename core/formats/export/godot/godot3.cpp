#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/godot/scene_writer.h"

namespace undercroft {
namespace {

constexpr SceneWriter::Dialect godot3Dialect{.format = 2,
                                             .texture = "Texture",
                                             .sprite = "Sprite",
                                             .marker = "Position2D",
                                             .points = "PoolVector2Array",
                                             .metadata = {"__meta__ = {\n", "\"", "\": ", ",\n", "\n}\n"}};

class Godot3Writer final : public SceneWriter {
public:
    explicit Godot3Writer(const TileLevel& level) : SceneWriter(level, godot3Dialect) {}

private:
    static constexpr int tileSetId = 1;

    int tileId(Tileset::Place place) const
    {
        return int(level().tileset().sources()[place.source].firstGid) - 1 + place.index;
    }

    /// Five shapes serve every tile: the whole square, and a strip along each side.
    std::vector<Rect> writeShapes()
    {
        std::vector<Rect> shapes = collisionOf(tileRoles()[roles::anyWall], level().tileSize());
        shapes.append_range(collisionOf(tileRoles()[roles::thinWall(15)], level().tileSize()));
        for (int id = tileSetId + 1; const Rect rect : shapes) {
            out() << "\n[sub_resource type=\"ConvexPolygonShape2D\" id=" << id++ << "]\npoints = ";
            writeCorners(QRectF(rect.x, rect.y, rect.width, rect.height));
        }
        return shapes;
    }

    void writeTile(Tileset::Place place, const TileRole& role, const std::vector<Rect>& shapes)
    {
        const int id = tileId(place);
        out() << id << "/name = \"" << utf8Of(role.name) << "\"\n" << id << "/texture = ";
        writeTexture(place.source);
        out() << '\n' << id << "/region = ";
        writeRect(level().tileset().rectOf(place));
        out() << id << "/shapes = [";
        for (std::string_view before; const Rect rect : collisionOf(role, level().tileSize())) {
            out() << std::exchange(before, ", ") << "{\"shape\": SubResource("
                  << tileSetId + 1 + (std::ranges::find(shapes, rect) - shapes.begin()) << ")}";
        }
        out() << "]\n";
    }

    void writeTileSet() override
    {
        const std::vector<Rect> shapes = writeShapes();
        out() << "\n[sub_resource type=\"TileSet\" id=" << tileSetId << "]\n";
        for (int position = 0; const Tileset::Source& source : level().tileset().sources()) {
            for (const auto& [index, role] : source.roles)
                writeTile({position, index}, tileRoles()[role], shapes);
            ++position;
        }
    }

    void writeTileLayer(TileLayer layer, const Progress& progress) override
    {
        startTileLayer(layer, "TileMap");
        // Without `format` first, Godot reads the data in pairs and says nothing.
        out() << "tile_set = SubResource(" << tileSetId << ")\ncell_size = Vector2("
              << level().tileSize().width << ", " << level().tileSize().height
              << ")\nformat = 1\ntile_data = PoolIntArray(";
        std::string_view before;
        level().forEachTile(layer, progress, [&](Cell tile, Tileset::Place place) {
            out() << std::exchange(before, ", ") << (tile.y << 16 | tile.x) << ", " << tileId(place) << ", 0";
        });
        out() << ")\n";
    }
};

Result<Export> makeGodot3(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return TileLevel::make(layout, target, Collision::ByShape).transform([&](const TileLevel& level) {
        return Godot3Writer(level).write(progress);
    });
}

} // namespace

Exporter godot3Exporter()
{
    return {.name = "godot3",
            .label = Text::tr("Godot 3 scene"),
            .extensions = {"tscn"},
            .options = {"walls", "skin"},
            .kind = Exporter::Kind::Tiles,
            .make = makeGodot3};
}

} // namespace undercroft
