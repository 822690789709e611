#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/ldtk/ldtk_entities.h"
#include "core/formats/export/tiles/built_in_tiles.h"

#include <ranges>

namespace undercroft {
namespace {

// What the LDtk editor needs to find, and a level has no say in.
constexpr std::string_view projectDefaults =
    R"("__header__":{"fileType":"LDtk Project JSON","app":"LDtk","doc":"https://ldtk.io/json",)"
    R"("schema":"https://ldtk.io/files/JSON_SCHEMA.json","appAuthor":"Undercroft","appVersion":"1.5.3",)"
    R"("url":"https://ldtk.io"},"jsonVersion":"1.5.3","appBuildId":473703,"identifierStyle":"Free","toc":[],)"
    R"("worldLayout":"Free","worldGridWidth":256,"worldGridHeight":256,"defaultLevelWidth":256,)"
    R"("defaultLevelHeight":256,"defaultPivotX":0,"defaultPivotY":0,"bgColor":"#40465B","minifyJson":false,)"
    R"("externalLevels":false,"exportTiled":false,"simplifiedExport":false,"imageExportMode":"None",)"
    R"("exportLevelBg":true,"backupOnSave":false,"backupLimit":10,"levelNamePattern":"Level_%idx",)"
    R"("customCommands":[],"flags":[],"worlds":[])";
constexpr std::string_view layerDefinitionDefaults =
    R"("displayOpacity":1,"inactiveOpacity":1,"pxOffsetX":0,"pxOffsetY":0,"parallaxFactorX":0,)"
    R"("parallaxFactorY":0,"parallaxScaling":true,"guideGridWid":0,"guideGridHei":0,"hideInList":false,)"
    R"("hideFieldsWhenInactive":true,"canSelectWhenInactive":true,"renderInWorldView":true,)"
    R"("useAsyncRender":false,"tilePivotX":0,"tilePivotY":0,"excludedTags":[],"uiFilterTags":[],)"
    R"("intGridValuesGroups":[],"autoRuleGroups":[],"autoSourceLayerDefUid":null,"doc":null,"uiColor":null)";
constexpr std::string_view tilesetDefaults =
    R"("embedAtlas":null,"tags":[],"tagsSourceEnumUid":null,"enumTags":[],"customData":[],)"
    R"("savedSelections":[],"cachedPixelData":null)";
constexpr std::string_view levelDefaults =
    R"("worldX":0,"worldY":0,"worldDepth":0,"bgColor":null,"useAutoIdentifier":false,"bgRelPath":null,)"
    R"("bgPos":null,"bgPivotX":0.5,"bgPivotY":0.5,"__smartColor":"#909090","__bgPos":null,)"
    R"("externalRelPath":null,"__neighbours":[])";
constexpr std::string_view layerDefaults =
    R"("__opacity":1,"__pxTotalOffsetX":0,"__pxTotalOffsetY":0,"pxOffsetX":0,"pxOffsetY":0,"visible":true,)"
    R"("optionalRules":[],"seed":1,"overrideTilesetUid":null,"autoLayerTiles":[])";

/// LDtk spends some 70 bytes on each tile, and its editor reads the file as one string.
constexpr int mostLdtkTiles = 4'000'000;

struct LdtkLayer {
    enum class Type { Entities, Tiles, IntGrid };

    Type type = Type::Entities;
    std::string identifier;
    int uid = 0;
    ObjectLayer objects = ObjectLayer::Things;
    TileLayer tiles = TileLayer::Floor; ///< For an IntGrid, Walls or ThinWalls.
    int source = 0;

    std::string_view typeName() const { return std::array{"Entities", "Tiles", "IntGrid"}[int(type)]; }
};

class LdtkWriter {
public:
    LdtkWriter(const TileLevel& level, const QString& name)
        : m_level(level),
          m_name(name),
          m_side(level.tileSize().width),
          m_ids(name),
          m_levelUid(m_ids.newUid()),
          m_tilesetUids(newUids(level.tileset().sources().size())),
          m_entities(level, m_ids, m_tilesetUids)
    {
    }

    Result<Export> write(const Progress& progress)
    {
        if (const Result<> planned = planLayers(progress); !planned)
            return failure(planned);
        bool done = true;
        m_json.object([&] {
            m_json.raw(projectDefaults).line().member("iid", m_ids.iid("project"));
            m_json.member("dummyWorldIid", m_ids.iid("world")).member("nextUid", m_ids.nextUid());
            for (const char* size : {"defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"})
                m_json.member(size, m_side);
            m_json.member("defaultLevelBgColor", rockColour);
            m_json.line().key("defs").object([&] { writeDefinitions(); });
            m_json.line().key("levels").array([&] { m_json.object([&] { done = writeLevel(progress); }); });
        });
        if (!done)
            return cancellation();
        return m_level.finish(m_json.take(), m_entities.notes());
    }

private:
    std::vector<int> newUids(std::size_t count)
    {
        std::vector<int> uids(count);
        std::ranges::generate(uids, [this] { return m_ids.newUid(); });
        return uids;
    }

    /// Topmost first. A layer draws from one image, so a skin of several needs a layer for each.
    Result<> planLayers(const Progress& progress)
    {
        using Type = LdtkLayer::Type;
        std::set<std::string> names;
        const auto add = [&](LdtkLayer layer, std::string_view name) {
            layer.identifier = newLdtkIdentifier(name, names);
            layer.uid = m_ids.newUid();
            m_layers.push_back(std::move(layer));
        };
        for (const ObjectLayer layer : std::views::reverse(objectLayers))
            add({.type = Type::Entities, .objects = layer}, objectLayerNames[int(layer)]);

        int count = 0;
        for (const TileLayer layer : std::views::reverse(tileLayers)) {
            std::set<int> sources;
            const auto countTile = [&](Cell, Tileset::Place place) {
                sources.insert(place.source);
                ++count;
            };
            if (!m_level.forEachTile(layer, progress.stage(0, 0), countTile))
                return cancellation();
            for (const int source : sources.empty() ? std::set{0} : sources)
                add({.type = Type::Tiles, .tiles = layer, .source = source}, tileLayerNames[int(layer)]);
        }
        if (count > mostLdtkTiles)
            return refusal(filled(Text::tr("This level has %1 tiles, and an LDtk project can hold about %2. "
                                           "Choose thin walls, or a more compact format such as tmx."),
                                  count, mostLdtkTiles));

        add({.type = Type::IntGrid, .tiles = TileLayer::ThinWalls}, "wall_sides");
        add({.type = Type::IntGrid, .tiles = TileLayer::Walls}, "collision");
        return {};
    }

    void writeDefinitions()
    {
        m_json.key("layers").array([&] {
            for (const LdtkLayer& layer : m_layers)
                m_json.line().object([&] { writeLayerDefinition(layer); });
        });
        m_entities.writeDefinitions(m_json.key("entities"));
        m_json.key("tilesets").array([&] {
            std::set<std::string> names;
            for (int position = 0; const Tileset::Source& source : m_level.tileset().sources()) {
                const Sheet& sheet = source.sheet;
                m_json.line().object([&] {
                    m_json.member("identifier",
                                  newLdtkIdentifier(source.builtIn ? "Undercroft" : "Skin", names));
                    m_json.member("uid", m_tilesetUids[position++])
                        .member("relPath", m_level.linkTo(sheet.image));
                    m_json.member("__cWid", columnsOf(sheet))
                        .member("__cHei", spanned(sheet, sheet.pixels.height));
                    m_json.member("pxWid", sheet.pixels.width).member("pxHei", sheet.pixels.height);
                    m_json.member("tileGridSize", m_side).member("spacing", sheet.spacing);
                    m_json.member("padding", sheet.margin).raw(tilesetDefaults);
                });
            }
        });
        m_entities.writeLevelFieldDefinitions(
            m_json.raw(R"("enums":[],"externalEnums":[])").key("levelFields"));
    }

    /// Unlike Tiled, LDtk counts a tile that the image's edge cuts short.
    int spanned(const Sheet& sheet, int pixels) const
    {
        const int step = m_side + sheet.spacing;
        return (pixels - 2 * sheet.margin + step - 1) / step;
    }
    int columnsOf(const Sheet& sheet) const { return spanned(sheet, sheet.pixels.width); }

    void writeIntGridValue(int value, const std::string& identifier, std::string_view colour)
    {
        m_json.object([&] {
            m_json.member("value", value).member("identifier", identifier).member("color", colour);
            m_json.raw(R"("tile":null,"groupUid":0)");
        });
    }

    void writeLayerDefinition(const LdtkLayer& layer)
    {
        m_json.member("identifier", layer.identifier).member("uid", layer.uid).member("gridSize", m_side);
        m_json.member("__type", layer.typeName()).member("type", layer.typeName());
        m_json.key("requiredTags").array([&] {
            if (layer.type == LdtkLayer::Type::Entities)
                m_json.value(layer.identifier);
        });
        if (layer.type == LdtkLayer::Type::Tiles)
            m_json.member("tilesetDefUid", m_tilesetUids[layer.source]);
        else
            m_json.member("tilesetDefUid", nullptr);
        m_json.raw(layerDefinitionDefaults).key("intGridValues").array([&] {
            if (layer.type != LdtkLayer::Type::IntGrid)
                return;
            if (layer.tiles == TileLayer::Walls) {
                writeIntGridValue(1, "floor", "#CDB995");
                writeIntGridValue(2, "wall", "#524D63");
                return;
            }
            for (Sides sides = 1; sides < 16; ++sides)
                writeIntGridValue(sides, utf8Of(tileRoles()[roles::thinWall(sides)].name), "#77748A");
        });
    }

    bool writeLevel(const Progress& progress)
    {
        std::set<std::string> none;
        m_json.member("identifier",
                      newLdtkIdentifier(utf8Of(QString(m_name).replace('-', '_').replace(' ', '_')), none));
        m_json.member("iid", m_ids.iid("level")).member("uid", m_levelUid).member("__bgColor", rockColour);
        m_json.member("pxWid", m_level.size().width * m_side).member("pxHei", m_level.size().height * m_side);
        m_entities.writeLevelFields(m_json.raw(levelDefaults).key("fieldInstances"));
        bool done = true;
        m_json.key("layerInstances").array([&] {
            const double share = 1.0 / double(m_layers.size());
            for (int index = 0; done && index < int(m_layers.size()); ++index)
                m_json.line().object([&] {
                    done = writeLayer(m_layers[index], progress.stage(index * share, (index + 1) * share));
                });
        });
        return done;
    }

    bool writeLayer(const LdtkLayer& layer, const Progress& progress)
    {
        m_json.member("__identifier", layer.identifier).member("__type", layer.typeName());
        m_json.member("__cWid", m_level.size().width).member("__cHei", m_level.size().height);
        m_json.member("__gridSize", m_side).member("iid", m_ids.iid("layer", layer.identifier));
        m_json.member("levelId", m_levelUid).member("layerDefUid", layer.uid).raw(layerDefaults);
        if (layer.type == LdtkLayer::Type::Tiles)
            return writeTiles(layer, progress);

        m_json.raw(R"("__tilesetDefUid":null,"__tilesetRelPath":null,"gridTiles":[])");
        if (layer.type == LdtkLayer::Type::Entities)
            m_entities.writeInstances(m_json.raw(R"("intGridCsv":[])").key("entityInstances"), layer.objects);
        else
            m_json.raw(R"("entityInstances":[])").key("intGridCsv").array([&] { writeIntGrid(layer.tiles); });
        return true;
    }

    bool writeTiles(const LdtkLayer& layer, const Progress& progress)
    {
        const Sheet& sheet = m_level.tileset().sources()[layer.source].sheet;
        const auto writeTile = [&](Cell tile, Tileset::Place place) {
            if (place.source != layer.source)
                return;
            const Rect from = m_level.tileset().rectOf(place);
            const int columns = sheet.grid(m_level.tileSize()).width;
            m_json.line().object([&] {
                m_json.key("px").tuple(tile.x * m_side, tile.y * m_side).key("src").tuple(from.x, from.y);
                m_json.member("f", 0).member("t", place.index % columns +
                                                      place.index / columns * columnsOf(sheet));
                m_json.key("d").tuple(tile.x + tile.y * m_level.size().width).member("a", 1);
            });
        };
        m_json.member("__tilesetDefUid", m_tilesetUids[layer.source])
            .member("__tilesetRelPath", m_level.linkTo(sheet.image));
        bool done = false;
        m_json.raw(R"("intGridCsv":[],"entityInstances":[])").key("gridTiles").array([&] {
            done = m_level.forEachTile(layer.tiles, progress, writeTile);
        });
        return done;
    }

    void writeIntGrid(TileLayer layer)
    {
        const auto [width, height] = m_level.size();
        std::vector<RoleIndex> floor(width);
        std::vector<RoleIndex> walls(width);
        std::vector<std::uint32_t> values(width);
        for (int y = 0; y < height; ++y) {
            m_level.grid().rolesInRow(TileLayer::Floor, y, floor);
            m_level.grid().rolesInRow(layer, y, walls);
            for (int x = 0; x < width; ++x)
                values[x] = layer == TileLayer::ThinWalls ? tileRoles()[walls[x]].shape
                                                          : int(floor[x] != 0) + 2 * int(walls[x] != 0);
            m_json.line().numbers(values);
        }
    }

    const TileLevel& m_level;
    QString m_name;
    int m_side;
    LdtkIds m_ids;
    int m_levelUid;
    std::vector<int> m_tilesetUids;
    LdtkEntities m_entities;
    std::vector<LdtkLayer> m_layers;
    JsonBuilder m_json;
};

Result<Export> makeLdtk(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    const Result<TileLevel> level = TileLevel::make(layout, target, Collision::ByShape);
    if (!level)
        return failure(level);
    if (const Size tile = level->tileSize(); tile.width != tile.height)
        return refusal(filled(Text::tr("LDtk's tiles are square, and this skin's are %1."), tile));
    const QString& name = layout.settings().name;
    return LdtkWriter(*level, name.isEmpty() ? "Level" : name).write(progress);
}

} // namespace

Exporter ldtkExporter()
{
    return {.name = "ldtk",
            .label = Text::tr("LDtk project"),
            .extensions = {"ldtk"},
            .options = {"walls", "skin"},
            .kind = Exporter::Kind::Tiles,
            .make = makeLdtk};
}

} // namespace undercroft
