#include "core/formats/export/ldtk/ldtk_layers.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"

#include <ranges>

namespace undercroft {
namespace {

// What the LDtk editor needs to find, and a level has no say in.
constexpr std::string_view layerDefinitionDefaults =
    R"("displayOpacity":1,"inactiveOpacity":1,"pxOffsetX":0,"pxOffsetY":0,"parallaxFactorX":0,)"
    R"("parallaxFactorY":0,"parallaxScaling":true,"guideGridWid":0,"guideGridHei":0,"hideInList":false,)"
    R"("hideFieldsWhenInactive":true,"canSelectWhenInactive":true,"renderInWorldView":true,)"
    R"("useAsyncRender":false,"tilePivotX":0,"tilePivotY":0,"excludedTags":[],"uiFilterTags":[],)"
    R"("intGridValuesGroups":[],"autoRuleGroups":[],"autoSourceLayerDefUid":null,"doc":null,"uiColor":null)";
constexpr std::string_view layerDefaults =
    R"("__opacity":1,"__pxTotalOffsetX":0,"__pxTotalOffsetY":0,"pxOffsetX":0,"pxOffsetY":0,"visible":true,)"
    R"("optionalRules":[],"seed":1,"overrideTilesetUid":null,"autoLayerTiles":[])";

/// LDtk spends some 70 bytes on each tile, and its editor reads the file as one string.
constexpr int mostLdtkTiles = 4'000'000;

void writeIntGridValues(JsonBuilder& json, TileLayer layer)
{
    const auto write = [&](int value, const std::string& identifier, std::string_view colour) {
        json.object([&] {
            json.member("value", value).member("identifier", identifier).member("color", colour);
            json.raw(R"("tile":null,"groupUid":0)");
        });
    };
    if (layer == TileLayer::Walls) {
        write(1, "floor", "#CDB995");
        write(2, "wall", "#524D63");
        return;
    }
    for (Sides sides = 1; sides < 16; ++sides)
        write(sides, utf8Of(tileRoles()[roles::thinWall(sides)].name), "#77748A");
}

} // namespace

Result<LdtkSources> ldtkSourcesOf(const TileLevel& level, const Progress& progress)
{
    LdtkSources sources;
    int count = 0;
    for (const TileLayer layer : tileLayers) {
        level.forEachTile(layer, stageOf(layer, progress), [&](Cell, Tileset::Place place) {
            sources[int(layer)].insert(place.source);
            ++count;
        });
        if (sources[int(layer)].empty())
            sources[int(layer)].insert(0);
    }
    if (count > mostLdtkTiles)
        return refusal(filled(Text::tr("This level has %1 tiles, and an LDtk project can hold about %2. "
                                       "Choose thin walls, or a more compact format such as tmx."),
                              count, mostLdtkTiles));
    return sources;
}

Size ldtkGridOf(const Sheet& sheet, int side)
{
    const int step = side + sheet.spacing;
    const auto spanned = [&](int pixels) { return (pixels - 2 * sheet.margin + step - 1) / step; };
    return {spanned(sheet.pixels.width), spanned(sheet.pixels.height)};
}

LdtkLayers::LdtkLayers(const TileLevel& level, const LdtkSources& sources, const LdtkEntities& entities,
                       LdtkIds& ids, std::vector<int> tilesetUids)
    : m_level(level), m_entities(entities), m_ids(ids), m_tilesetUids(std::move(tilesetUids))
{
    using enum Layer::Type;
    std::set<std::string> names;
    const auto add = [&](Layer layer, std::string_view name) {
        layer.identifier = newLdtkIdentifier(name, names);
        layer.uid = ids.newUid();
        m_layers.push_back(std::move(layer));
    };
    for (const ObjectLayer layer : std::views::reverse(objectLayers))
        add({.type = Entities, .objects = layer}, objectLayerNames[int(layer)]);
    for (const TileLayer layer : std::views::reverse(tileLayers)) {
        for (const int source : sources[int(layer)])
            add({.type = Tiles, .tiles = layer, .source = source}, tileLayerNames[int(layer)]);
    }
    add({.type = IntGrid, .tiles = TileLayer::ThinWalls}, "wall_sides");
    add({.type = IntGrid, .tiles = TileLayer::Walls}, "collision");
}

void LdtkLayers::writeDefinitions(JsonBuilder& json) const
{
    json.array([&] {
        for (const Layer& layer : m_layers)
            json.line().object([&] { writeDefinition(json, layer); });
    });
}

void LdtkLayers::writeDefinition(JsonBuilder& json, const Layer& layer) const
{
    json.member("identifier", layer.identifier).member("uid", layer.uid);
    json.member("gridSize", m_level.tileSize().width);
    json.member("__type", layer.typeName()).member("type", layer.typeName());
    json.key("requiredTags").array([&] {
        if (layer.type == Layer::Type::Entities)
            json.value(layer.identifier);
    });
    if (layer.type == Layer::Type::Tiles)
        json.member("tilesetDefUid", m_tilesetUids[layer.source]);
    else
        json.member("tilesetDefUid", nullptr);
    json.raw(layerDefinitionDefaults).key("intGridValues").array([&] {
        if (layer.type == Layer::Type::IntGrid)
            writeIntGridValues(json, layer.tiles);
    });
}

void LdtkLayers::writeInstances(JsonBuilder& json, int levelUid, const Progress& progress) const
{
    json.array([&] {
        for (std::size_t index = 0; const Layer& layer : m_layers) {
            json.line().object([&] {
                json.member("__identifier", layer.identifier).member("__type", layer.typeName());
                json.member("__cWid", m_level.size().width).member("__cHei", m_level.size().height);
                json.member("__gridSize", m_level.tileSize().width)
                    .member("iid", m_ids.iid("layer", layer.identifier));
                json.member("levelId", levelUid).member("layerDefUid", layer.uid).raw(layerDefaults);
                writeContent(json, layer, partOf(progress, index++, m_layers.size()));
            });
        }
    });
}

void LdtkLayers::writeContent(JsonBuilder& json, const Layer& layer, const Progress& progress) const
{
    if (layer.type == Layer::Type::Tiles)
        return writeTiles(json, layer, progress);
    json.raw(R"("__tilesetDefUid":null,"__tilesetRelPath":null,"gridTiles":[])");
    if (layer.type == Layer::Type::Entities)
        m_entities.writeInstances(json.raw(R"("intGridCsv":[])").key("entityInstances"), layer.objects,
                                  progress);
    else
        writeIntGrid(json.raw(R"("entityInstances":[])").key("intGridCsv"), layer.tiles, progress);
}

void LdtkLayers::writeTiles(JsonBuilder& json, const Layer& layer, const Progress& progress) const
{
    const Sheet& sheet = m_level.tileset().sources()[layer.source].sheet;
    const int side = m_level.tileSize().width;

    const int columns = ldtkGridOf(sheet, side).width;
    const auto writeTile = [&](Cell tile, Tileset::Place place) {
        if (place.source != layer.source)
            return;
        const Rect from = m_level.tileset().rectOf(place);
        const Cell cell = m_level.tileset().cellOf(place);
        json.line().object([&] {
            json.key("px").tuple(tile.x * side, tile.y * side).key("src").tuple(from.x, from.y);
            json.member("f", 0).member("t", cell.x + cell.y * columns);
            json.key("d").tuple(tile.x + tile.y * m_level.size().width).member("a", 1);
        });
    };
    json.member("__tilesetDefUid", m_tilesetUids[layer.source]);
    json.member("__tilesetRelPath", m_level.linkTo(sheet.image));
    json.raw(R"("intGridCsv":[],"entityInstances":[])").key("gridTiles");
    json.array([&] { m_level.forEachTile(layer.tiles, progress, writeTile); });
}

void LdtkLayers::writeIntGrid(JsonBuilder& json, TileLayer layer, const Progress& progress) const
{
    const int width = m_level.size().width;
    const std::span<const TileRole> described = tileRoles();
    std::vector<RoleIndex> floor(width);
    std::vector<RoleIndex> walls(width);
    std::vector<std::uint32_t> values(width);
    const auto writeRow = [&](int y) {
        m_level.grid().rolesInRow(TileLayer::Floor, y, floor);
        m_level.grid().rolesInRow(layer, y, walls);
        for (int x = 0; x < width; ++x)
            values[x] = layer == TileLayer::ThinWalls ? described[walls[x]].shape
                                                      : int(floor[x] != 0) + 2 * int(walls[x] != 0);
        json.line().numbers(values);
    };
    json.array([&] { forEachStep(std::views::iota(0, m_level.size().height), progress, writeRow); });
}

} // namespace undercroft
