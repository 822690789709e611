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

/// A layer's 16-bit words, written as base64 a block at a time, since a whole layer may be a gigabyte.
class TileData {
public:
    explicit TileData(Output& out) : m_out(out) { add({encodingVersion}); }

    void add(std::initializer_list<int> words)
    {
        for (const int word : words) {
            m_block[m_count] = quint16(word);
            if (++m_count == m_block.size())
                flush();
        }
    }

    Output& flush()
    {
        const auto size = qsizetype(std::exchange(m_count, 0) * sizeof(quint16_le));
        const QByteArray text =
            QByteArray::fromRawData(reinterpret_cast<const char*>(m_block.data()), size).toBase64();
        return m_out << std::string_view(text.data(), text.size());
    }

private:
    static constexpr int encodingVersion = 0;

    Output& m_out;
    std::array<quint16_le, 3 * 1024> m_block{}; ///< Whole threes of bytes, so that only the last is padded.
    std::size_t m_count = 0;
};

class Godot4Writer final : public SceneWriter {
public:
    explicit Godot4Writer(const TileLevel& level) : SceneWriter(level, godot4Dialect) {}

private:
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
            const Cell cell = level().tileset().cellOf({position, index});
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
        startTileLayer(layer, "TileMapLayer");
        std::optional<TileData> data;
        level().forEachTile(layer, progress, [&](Cell tile, Tileset::Place place) {
            if (!data)
                data.emplace(out() << "tile_map_data = PackedByteArray(\"");
            const Cell atlas = level().tileset().cellOf(place);
            data->add({tile.x, tile.y, place.source, atlas.x, atlas.y, 0});
        });
        if (data)
            data->flush() << "\")\n";
        out() << "tile_set = SubResource(\"tiles\")\n";
    }
};

Result<Export> makeGodot4(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return TileLevel::make(layout, target, Collision::ByShape).transform([&](const TileLevel& level) {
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
