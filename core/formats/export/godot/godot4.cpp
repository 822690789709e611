#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/godot/scene_writer.h"

#include <QtEndian>

namespace undercroft {
namespace {

constexpr SceneWriter::Dialect godot4Dialect{.format = 4,
                                             .texture = "Texture2D",
                                             .sprite = "Sprite2D",
                                             .marker = "Marker2D",
                                             .points = "PackedVector2Array",
                                             .idQuote = "\"",
                                             .rootSettings = "texture_filter = 1\n",
                                             .metadata = {"", "metadata/", " = ", "\n", "\n"}};

class Godot4Writer final : public SceneWriter {
public:
    explicit Godot4Writer(const TileLevel& level) : SceneWriter(level, godot4Dialect) {}

private:
    Cell atlasCell(const Tileset::Source& source, int index) const
    {
        const int columns = source.sheet.grid(level().tileSize()).width;
        return {index % columns, index / columns};
    }

    void writeVector(std::string_view name, int x, int y)
    {
        out() << name << " = Vector2i(" << x << ", " << y << ")\n";
    }

    void writeAtlas(int position, const Tileset::Source& source)
    {
        const Size tile = level().tileSize();
        out() << "\n[sub_resource type=\"TileSetAtlasSource\" id=\"atlas_" << position << "\"]\ntexture = ";
        writeTexture(position);
        out() << '\n';
        writeVector("margins", source.sheet.margin, source.sheet.margin);
        writeVector("separation", source.sheet.spacing, source.sheet.spacing);
        writeVector("texture_region_size", tile.width, tile.height);
        for (const auto& [index, role] : source.roles) {
            const Cell cell = atlasCell(source, index);
            out() << cell.x << ':' << cell.y << "/0 = 0\n";
            for (int number = 0; const Rect rect : collisionOf(tileRoles()[role], tile)) {
                out() << cell.x << ':' << cell.y << "/0/physics_layer_0/polygon_" << number++ << "/points = ";
                // From the tile's centre.
                writeCorners({rect.x - tile.width / 2.0, rect.y - tile.height / 2.0, double(rect.width),
                              double(rect.height)});
            }
        }
    }

    void writeTileSet() override
    {
        const std::vector<Tileset::Source>& sources = level().tileset().sources();
        for (int position = 0; position < int(sources.size()); ++position)
            writeAtlas(position, sources[position]);
        out() << "\n[sub_resource type=\"TileSet\" id=\"tiles\"]\n";
        writeVector("tile_size", level().tileSize().width, level().tileSize().height);
        out() << "physics_layer_0/collision_layer = 1\n";
        for (int position = 0; position < int(sources.size()); ++position)
            out() << "sources/" << position << " = SubResource(\"atlas_" << position << "\")\n";
    }

    void writeTileLayer(TileLayer layer, const Progress& progress) override
    {
        std::vector<quint16_le> words{quint16_le(0)}; // The version of this encoding.
        level().forEachTile(layer, progress, [&](Cell tile, Tileset::Place place) {
            const Cell atlas = atlasCell(level().tileset().sources()[place.source], place.index);
            for (const int word : {tile.x, tile.y, place.source, atlas.x, atlas.y, 0})
                words.emplace_back(quint16(word));
        });

        startTileLayer(layer, "TileMapLayer");
        if (words.size() > 1) {
            const QByteArray text =
                QByteArray::fromRawData(reinterpret_cast<const char*>(words.data()), 2 * std::ssize(words))
                    .toBase64();
            out() << "tile_map_data = PackedByteArray(\"" << std::string_view(text.data(), text.size())
                  << "\")\n";
        }
        out() << "tile_set = SubResource(\"tiles\")\n";
    }
};

Result<Export> makeGodot4(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return TileLevel::make(layout, target, Collision::ByShape).map([&](const TileLevel& level) {
        return Godot4Writer(level).write(progress);
    });
}

} // namespace

Exporter godot4Exporter()
{
    return {.name = "godot4",
            .label = Text::tr("Godot 4.3+ scene"),
            .extensions = {"tscn"},
            .options = {"walls", "skin"},
            .kind = Exporter::Kind::Tiles,
            .make = makeGodot4};
}

} // namespace undercroft
