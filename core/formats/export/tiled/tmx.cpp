#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/tiled/tiled_map.h"
#include "core/formats/export/tiles/built_in_tiles.h"
#include "core/formats/output.h"

namespace undercroft {
namespace {

class TmxWriter {
public:
    explicit TmxWriter(const TileLevel& level) : m_level(level), m_map(level) {}

    Export write(const Progress& progress)
    {
        m_out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
              << R"(<map version="1.8" orientation="orthogonal" renderorder="right-down")";
        writeSize("width", "height", m_level.size());
        writeSize("tilewidth", "tileheight", m_level.tileSize());
        writeAttribute("infinite", 0);
        writeAttribute("backgroundcolor", rockColour);
        writeAttribute("nextlayerid", TiledMap::nextLayerId);
        writeAttribute("nextobjectid", m_map.nextObjectId());
        m_out << ">\n";
        writeProperties(m_map.properties());
        m_out << '\n';
        for (const TiledTileset& tileset : m_map.tilesets())
            writeTileset(tileset);
        for (const TileLayer layer : tileLayers)
            writeLayer(layer, stageOf(layer, progress));
        for (const ObjectLayer layer : objectLayers)
            writeLayer(layer, stageOf(layer, progress));
        m_out << "</map>\n";

        QStringList notes = m_map.notes();
        if (m_replacedCharacters)
            notes << Text::tr(
                "XML cannot hold some control characters in this layout's text; each became U+FFFD.");
        return m_level.finish(m_out.take(), notes);
    }

private:
    void writeValue(bool flag) { m_out << (flag ? "true" : "false"); }
    void writeValue(auto number) { m_out << number; }
    void writeValue(std::string_view text)
    {
        // 0xEF leads U+FFFE and U+FFFF, which XML forbids as it does most control characters.
        const auto isPlain = [](std::uint8_t c) {
            return c >= ' ' && c != '<' && c != '>' && c != '&' && c != '"' && c != 0xef;
        };
        while (!text.empty()) {
            const auto plain = std::size_t(std::ranges::find_if_not(text, isPlain) - text.begin());
            m_out << text.substr(0, plain);
            text.remove_prefix(plain);
            if (!text.empty())
                text.remove_prefix(writeEscaped(text));
        }
    }

    /// Writes the first character, and returns how many bytes it took.
    std::size_t writeEscaped(std::string_view text)
    {
        constexpr std::string_view specials = "<>&\"\n\r\t\xef";
        constexpr std::array<std::string_view, specials.size()> spellings{"&lt;",  "&gt;",  "&amp;", "&quot;",
                                                                          "&#10;", "&#13;", "&#9;",  "\xef"};
        const bool isNonCharacter = text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf");
        if (const std::size_t special = specials.find(text.front());
            special != specials.npos && !isNonCharacter) {
            m_out << spellings[special];
            return 1;
        }
        m_out << "\xef\xbf\xbd";
        m_replacedCharacters = true;
        return isNonCharacter ? 3 : 1;
    }

    template <typename Value>
    void writeAttribute(std::string_view name, Value value)
    {
        m_out << ' ' << name << "=\"";
        writeValue(value);
        m_out << '"';
    }

    void writeSize(std::string_view width, std::string_view height, Size size)
    {
        writeAttribute(width, size.width);
        writeAttribute(height, size.height);
    }

    void writeProperties(const std::vector<TiledProperty>& properties)
    {
        if (properties.empty())
            return;
        m_out << "<properties>";
        for (const TiledProperty& property : properties) {
            m_out << "<property";
            writeAttribute("name", property.name);
            if (property.type != "string")
                writeAttribute("type", property.type);
            std::visit([this](auto value) { writeAttribute("value", value); }, property.value);
            m_out << "/>";
        }
        m_out << "</properties>";
    }

    void writeTileset(const TiledTileset& tileset)
    {
        m_out << " <tileset";
        writeAttribute("firstgid", tileset.firstGid);
        writeAttribute("name", std::string_view(tileset.name));
        writeSize("tilewidth", "tileheight", m_level.tileSize());
        writeAttribute("spacing", tileset.sheet.spacing);
        writeAttribute("margin", tileset.sheet.margin);
        writeAttribute("tilecount", tileset.grid.area());
        writeAttribute("columns", tileset.grid.width);
        m_out << ">\n  <image";
        writeAttribute("source", std::string_view(tileset.image));
        writeSize("width", "height", tileset.sheet.pixels);
        m_out << "/>\n";
        for (const TiledTile& tile : tileset.tiles)
            writeTile(tile);
        if (!tileset.wangSets.empty()) {
            m_out << "  <wangsets>\n";
            for (const TiledWangSet& set : tileset.wangSets)
                writeWangSet(set);
            m_out << "  </wangsets>\n";
        }
        m_out << " </tileset>\n";
    }

    void writeTile(const TiledTile& tile)
    {
        m_out << "  <tile id=\"" << tile.id << "\" type=\"" << tile.type << "\">";
        writeProperties(tile.properties);
        if (!tile.collision.empty()) {
            m_out << R"(<objectgroup draworder="index">)";
            for (int id = 1; const Rect rect : tile.collision) {
                m_out << "<object id=\"" << id++ << "\" x=\"" << rect.x << "\" y=\"" << rect.y << '"';
                writeSize("width", "height", rect.size());
                m_out << "/>";
            }
            m_out << "</objectgroup>";
        }
        m_out << "</tile>\n";
    }

    void writeWangSet(const TiledWangSet& set)
    {
        m_out << "   <wangset name=\"" << set.name << "\" type=\"" << set.type << "\" tile=\"-1\">\n"
              << R"(    <wangcolor name="Wall" color=")" << set.colour
              << "\" tile=\"-1\" probability=\"1\"/>\n";
        for (const auto& [id, neighbours] : set.tiles) {
            m_out << "    <wangtile tileid=\"" << id << "\" wangid=\"";
            for (int bit = 0; bit < 8; ++bit)
                m_out << (neighbours >> bit & 1) << (bit < 7 ? "," : "\"/>\n");
        }
        m_out << "   </wangset>\n";
    }

    void writeLayer(TileLayer layer, const Progress& progress)
    {
        m_out << " <layer";
        writeAttribute("id", TiledMap::layerId(layer));
        writeAttribute("name", tileLayerNames[int(layer)]);
        writeSize("width", "height", m_level.size());
        m_out << ">\n  <data encoding=\"csv\">";
        m_level.forEachRow(layer, progress,
                           [this](int, std::span<const Gid> row) { (m_out << '\n').appendList(row); });
        m_out.dropLast(',');
        m_out << "\n</data>\n </layer>\n";
    }

    void writeLayer(ObjectLayer layer, const Progress& progress)
    {
        m_out << " <objectgroup";
        writeAttribute("id", TiledMap::layerId(layer));
        writeAttribute("name", objectLayerNames[int(layer)]);
        writeAttribute("color", TiledMap::colourOf(layer));
        writeAttribute("opacity", TiledMap::opacityOf(layer));
        m_out << ">\n";
        m_map.forEachObject(layer, progress, [this](const TiledObject& object) { writeObject(object); });
        m_out << " </objectgroup>\n";
    }

    void writeObject(const TiledObject& object)
    {
        m_out << "  <object";
        writeAttribute("id", object.id);
        writeAttribute("name", object.name);
        writeAttribute("type", object.type);
        if (object.gid != 0)
            writeAttribute("gid", object.gid);
        writeAttribute("x", object.bounds.x());
        writeAttribute("y", object.bounds.y());
        if (!object.bounds.isEmpty()) {
            writeAttribute("width", object.bounds.width());
            writeAttribute("height", object.bounds.height());
        }
        m_out << '>';
        writeProperties(object.properties);
        if (object.isPoint)
            m_out << "<point/>";
        if (!object.polygon.empty()) {
            m_out << "<polygon points=\"";
            for (const Cell corner : object.polygon)
                m_out << corner.x << ',' << corner.y << ' ';
            m_out.dropLast(' ');
            m_out << "\"/>";
        }
        m_out << "</object>\n";
    }

    const TileLevel& m_level;
    TiledMap m_map;
    Output m_out;
    bool m_replacedCharacters = false;
};

Result<Export> makeTmx(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return TileLevel::make(layout, target, Collision::ByShape).transform([&](const TileLevel& level) {
        return TmxWriter(level).write(progress);
    });
}

} // namespace

Exporter tmxExporter()
{
    return {.name = "tmx",
            .label = Text::tr("Tiled map"),
            .extensions = {"tmx"},
            .options = {"walls", "skin"},
            .kind = Exporter::Kind::Tiles,
            .make = makeTmx};
}

} // namespace undercroft
