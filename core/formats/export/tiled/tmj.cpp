#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/tiled/tiled_map.h"
#include "core/formats/export/tiles/built_in_tiles.h"
#include "core/formats/export/writing/json_builder.h"

namespace undercroft {
namespace {

class TmjWriter {
public:
    explicit TmjWriter(const TileLevel& level) : m_level(level), m_map(level) {}

    Export write(const Progress& progress)
    {

        m_json.object([&] {
            m_json.raw(
                R"("type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down")");
            writeSize("width", "height", m_level.size());
            writeSize("tilewidth", "tileheight", m_level.tileSize());
            m_json.member("infinite", false).member("backgroundcolor", rockColour);
            m_json.member("nextlayerid", TiledMap::nextLayerId).member("nextobjectid", m_map.nextObjectId());
            writeProperties(m_map.properties());
            m_json.line().key("tilesets").array([&] {
                for (const TiledTileset& tileset : m_map.tilesets())
                    m_json.line().object([&] { writeTileset(tileset); });
            });
            m_json.line().key("layers").array([&] {
                for (const TileLayer layer : tileLayers)
                    m_json.line().object([&] { writeLayer(layer, stageOf(layer, progress)); });
                for (const ObjectLayer layer : objectLayers)
                    m_json.line().object([&] { writeLayer(layer, stageOf(layer, progress)); });
            });
        });

        return m_level.finish(m_json.take(), m_map.notes());
    }

private:
    void writeSize(std::string_view width, std::string_view height, Size size)
    {
        m_json.member(width, size.width).member(height, size.height);
    }

    /// Readers need each of these, though most are always the same.
    void startLayer(int id, std::string_view name, std::string_view type, double opacity)
    {
        m_json.member("id", id).member("name", name).member("type", type).member("opacity", opacity);
        m_json.raw(R"("x":0,"y":0,"visible":true)");
    }

    void writeProperties(const std::vector<TiledProperty>& properties)
    {
        if (properties.empty())
            return;
        m_json.key("properties").array([&] {
            for (const auto& property : properties)
                m_json.object([&] {
                    m_json.member("name", property.name)
                        .member("type", property.type)
                        .member("value", property.value);
                });
        });
    }

    void writeTileset(const TiledTileset& tileset)
    {
        m_json.member("firstgid", tileset.firstGid)
            .member("name", tileset.name)
            .member("image", tileset.image);
        writeSize("imagewidth", "imageheight", tileset.sheet.pixels);
        writeSize("tilewidth", "tileheight", m_level.tileSize());
        m_json.member("tilecount", tileset.grid.area()).member("columns", tileset.grid.width);
        m_json.member("margin", tileset.sheet.margin).member("spacing", tileset.sheet.spacing);
        m_json.key("tiles").array([&] {
            for (const TiledTile& tile : tileset.tiles)
                m_json.line().object([&] { writeTile(tile); });
        });
        m_json.key("wangsets").array([&] {
            for (const TiledWangSet& set : tileset.wangSets)
                m_json.line().object([&] { writeWangSet(set); });
        });
    }

    void writeTile(const TiledTile& tile)
    {
        m_json.member("id", tile.id).member("type", tile.type);
        writeProperties(tile.properties);
        if (tile.collision.empty())
            return;
        m_json.key("objectgroup").object([&] {
            startLayer(0, "", "objectgroup", 1);
            m_json.member("draworder", "index").key("objects").array([&] {
                for (int id = 1; const Rect rect : tile.collision)
                    writeObject({.id = id++, .bounds = QRectF(rect.x, rect.y, rect.width, rect.height)});
            });
        });
    }

    void writeWangSet(const TiledWangSet& set)
    {
        m_json.member("name", set.name).member("type", set.type).member("tile", -1);
        m_json.key("colors").array([&] {
            m_json.object([&] {
                m_json.member("color", set.colour).raw(R"("name":"Wall","probability":1,"tile":-1)");
            });
        });
        m_json.key("wangtiles").array([&] {
            for (const auto& tile : set.tiles) {
                std::array<std::uint32_t, 8> colours{};
                for (int bit = 0; bit < 8; ++bit)
                    colours[bit] = tile.second >> bit & 1;
                m_json.object([&] {
                    m_json.member("tileid", tile.first).key("wangid").array([&] { m_json.numbers(colours); });
                });
            }
        });
    }

    void writeLayer(TileLayer layer, const Progress& progress)
    {
        startLayer(TiledMap::layerId(layer), tileLayerNames[int(layer)], "tilelayer", 1);
        writeSize("width", "height", m_level.size());

        m_json.key("data").array([&] {
            m_level.forEachRow(layer, progress,
                               [this](int, std::span<const Gid> row) { m_json.line().numbers(row); });
        });
    }

    void writeLayer(ObjectLayer layer, const Progress& progress)
    {
        startLayer(TiledMap::layerId(layer), objectLayerNames[int(layer)], "objectgroup",
                   TiledMap::opacityOf(layer));
        m_json.member("color", TiledMap::colourOf(layer)).member("draworder", "topdown");
        m_json.key("objects").array([&] {
            m_map.forEachObject(layer, progress, [this](const TiledObject& object) {
                m_json.line();
                writeObject(object);
            });
        });
    }

    void writeObject(const TiledObject& object)
    {
        m_json.object([&] {
            m_json.member("id", object.id).member("name", object.name).member("type", object.type);
            m_json.member("x", object.bounds.x()).member("y", object.bounds.y());
            m_json.member("width", object.bounds.width()).member("height", object.bounds.height());
            m_json.raw(R"("rotation":0,"visible":true)");
            if (object.gid != 0)
                m_json.member("gid", object.gid);
            if (object.isPoint)
                m_json.member("point", true);
            writeProperties(object.properties);
            if (!object.polygon.empty())
                m_json.key("polygon").array([&] {
                    for (const Cell corner : object.polygon)
                        m_json.object([&] { m_json.member("x", corner.x).member("y", corner.y); });
                });
        });
    }

    const TileLevel& m_level;
    TiledMap m_map;
    JsonBuilder m_json;
};

Result<Export> makeTmj(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return TileLevel::make(layout, target, Collision::ByTile).transform([&](const TileLevel& level) {
        return TmjWriter(level).write(progress);
    });
}

} // namespace

Exporter tmjExporter()
{
    return {.name = "tmj",
            .label = Text::tr("Tiled JSON map, for Phaser"),
            .extensions = {"tmj"},
            .options = {"walls", "skin"},
            .kind = Exporter::Kind::Tiles,
            .make = makeTmj};
}

} // namespace undercroft
