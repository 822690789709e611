#include "core/formats/export/tiled/tiled_map.h"

#include "core/base/text.h"
#include "core/formats/output.h"

#include <utility>

namespace undercroft {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view godotNodeType = "godot_node_type";
constexpr std::array idPropertyNames{"subregion_id"sv, "room_id"sv, "passage_id"sv, "thing_id"sv};

/// pytmx refuses a map with a property that is named like one of its attributes.
bool isReservedByReaders(std::string_view name, bool onMap)
{
    static const std::set<std::string_view> everywhere{"",      "height", "name",       "parent",
                                                       "width", "id",     "properties", "type"};
    static const std::set<std::string_view> ofObjects{"closed", "gid",      "image",   "points", "rotation",
                                                      "x",      "template", "visible", "y"};
    static const std::set<std::string_view> ofMaps{
        "background_color", "filename", "images",      "layers",      "maxgid",
        "nextobjectid",     "objects",  "orientation", "renderorder", "tiledversion",
        "tileheight",       "tilesets", "tilewidth",   "version",     "objectgroups"};
    return everywhere.contains(name) || (onMap ? ofMaps : ofObjects).contains(name);
}

TiledTile describeTile(int id, const TileRole& role, Size size)
{
    TiledTile tile{id, utf8Of(role.name), {}, collisionOf(role, size)};
    if (role.kind == TileRole::Kind::Wall) {
        tile.type = "wall";
        tile.properties.push_back({"collides", "bool", true});
    } else if (role.kind == TileRole::Kind::ThinWall) {
        tile.type = "thin_wall";
        tile.properties.push_back({"sides", "int", qint64(role.shape)});
    }
    return tile;
}

std::vector<TiledWangSet> wangSetsOf(const Tileset::Source& source)
{
    TiledWangSet walls{"Walls", "mixed", "#77748a"};
    TiledWangSet thinWalls{"Thin walls", "edge", "#c98a4b"};
    for (const auto& [id, index] : source.roles) {
        const TileRole& role = tileRoles()[index];
        // A tile that has the colour nowhere, as a lone pillar, cannot be in a set.
        if (role.kind == TileRole::Kind::Wall && role.shape != 0)
            walls.tiles.emplace_back(id, role.shape);
        else if (role.kind == TileRole::Kind::ThinWall)
            thinWalls.tiles.emplace_back(id, neighboursAt(role.shape));
    }
    std::vector sets{walls, thinWalls};
    std::erase_if(sets, [](const TiledWangSet& set) { return set.tiles.empty(); });
    return sets;
}

} // namespace

// Things take the first ids, so that a lock can name its key before that is written.
TiledMap::TiledMap(const TileLevel& level)
    : m_level(level), m_objects(level), m_whole(m_objects.whole()), m_nextId(m_objects.thingCount() + 1)
{
}

std::vector<TiledTileset> TiledMap::tilesets() const
{
    std::vector<TiledTileset> tilesets;
    for (const Tileset::Source& source : m_level.tileset().sources()) {
        TiledTileset tileset{.name = utf8Of(QFileInfo(source.sheet.image).completeBaseName()),
                             .image = m_level.linkTo(source.sheet.image),
                             .firstGid = source.firstGid,
                             .sheet = source.sheet,
                             .grid = source.grid,
                             .wangSets = wangSetsOf(source)};
        while (std::ranges::contains(tilesets, tileset.name, &TiledTileset::name))
            tileset.name += '_';
        for (const auto& [id, role] : source.roles)
            tileset.tiles.push_back(describeTile(id, tileRoles()[role], m_level.tileSize()));
        tilesets.push_back(std::move(tileset));
    }
    return tilesets;
}

std::vector<TiledProperty> TiledMap::properties()
{
    std::vector<TiledProperty> properties;
    addProperties(m_whole, properties);
    return properties;
}

void TiledMap::forEachObject(ObjectLayer layer, const Progress& progress,
                             const std::function<void(const TiledObject&)>& visit)
{
    const auto [tileWidth, tileHeight] = m_level.tileSize();
    TiledObject object{.isPoint = layer == ObjectLayer::Things};
    int nextThingId = 1;
    m_objects.forEach(layer, progress, [&](const LevelObject& from) {
        object.name = from.label.empty() ? from.id : from.label;
        object.type = from.kind;
        object.gid = from.doorTile;
        object.bounds = from.bounds.translated(0, object.gid ? from.bounds.height() : 0);
        object.properties.clear();
        if (!from.passage || !from.passage->id.empty())
            object.properties.push_back({idPropertyNames[int(layer)], "string", std::string_view(from.id)});
        // Godot's importer makes a solid body of any shape that does not say otherwise.
        if (!object.isPoint && !object.gid)
            object.properties.push_back({godotNodeType, "string", "area"sv});
        addProperties(from, object.properties);

        if (from.tiles.empty()) {
            object.id = object.isPoint ? nextThingId++ : m_nextId++;
            return visit(object);
        }
        const Cell origin{int(from.bounds.x()), int(from.bounds.y())};
        object.bounds.setSize({0, 0});
        for (Outline& polygon : polygonsOf(from.tiles)) {
            for (Cell& corner : polygon)
                corner = Cell{corner.x * tileWidth, corner.y * tileHeight} - origin;
            object.id = m_nextId++;
            object.polygon = std::move(polygon);
            visit(object);
        }
    });
}

void TiledMap::addProperties(const LevelObject& object, std::vector<TiledProperty>& properties)
{
    for (const ObjectField& field : object.fields)
        properties.push_back(typed(field.name, field.value));
    // The designer may choose another kind of node.
    if (std::ranges::contains(object.properties, godotNodeType, &ObjectField::name))
        std::erase_if(properties, [](const TiledProperty& own) { return own.name == godotNodeType; });
    const std::size_t ownCount = properties.size();
    for (const ObjectField& property : object.properties) {
        const bool isTaken = std::ranges::contains(std::span(properties).first(ownCount), property.name,
                                                   &TiledProperty::name) ||
                             isReservedByReaders(property.name, &object == &m_whole);
        properties.push_back(
            typed(isTaken ? newName(property.name, object, properties) : property.name, property.value));
    }
}

std::string_view TiledMap::newName(const std::string& name, const LevelObject& object,
                                   const std::vector<TiledProperty>& taken)
{
    std::string renamed = "custom_" + name;
    while (std::ranges::contains(taken, renamed, &TiledProperty::name) ||
           std::ranges::contains(object.properties, renamed, &ObjectField::name))
        renamed += '_';
    return *m_newNames.insert(renamed).first;
}

TiledProperty TiledMap::typed(std::string_view name, const ObjectField::Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return {name, "string", std::string_view(*text)};
    if (const auto* flag = std::get_if<bool>(&value))
        return {name, "bool", *flag};
    if (const auto* link = std::get_if<ThingLink>(&value))
        return {name, "object", qint64(link->position + 1)};
    if (const auto* real = std::get_if<double>(&value))
        return {name, "float", *real};
    const qint64 whole = std::get<qint64>(value);
    if (std::in_range<qint32>(whole))
        return {name, "int", whole};
    return {name, "string", std::string_view(*m_longNumbers.insert(std::to_string(whole)).first)};
}

int TiledMap::nextObjectId() const
{
    const Layout& layout = m_level.layout();
    int count = layout.rooms().size() + layout.passages().size() + layout.things().size();
    for (const Subregion& subregion : layout.subregions())
        count += int(subregion.area.cells().pieces().size());
    return count + 1;
}

std::string_view TiledMap::colourOf(ObjectLayer layer)
{
    return std::array{"#7fa7db"sv, "#e8dcc0"sv, "#7fb88c"sv, "#e8604c"sv}[int(layer)];
}

QStringList TiledMap::notes() const
{
    QStringList notes;
    QStringList names;
    for (const std::string& name : m_newNames)
        names << QString::fromUtf8(name.data(), qsizetype(name.size()));
    if (!names.isEmpty())
        notes << filled(
            Text::tr("Properties whose names the map or its readers already use are renamed: %1."),
            names.join(", "));
    if (!m_longNumbers.empty())
        notes << Text::tr("Whole numbers beyond Tiled's 32 bits are written as text.");
    noteGates(m_level.layout(), notes);
    return notes;
}

} // namespace undercroft
