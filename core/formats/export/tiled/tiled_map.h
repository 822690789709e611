#pragma once

#include "core/formats/export/level_objects.h"

#include <set>

namespace undercroft {

/// A property as Tiled types it. A link holds its object's id.
struct TiledProperty {
    std::string_view name;
    std::string_view type;
    std::variant<bool, qint64, double, std::string_view> value;
};

struct TiledObject {
    int id = 0;
    std::string_view name;
    std::string_view type;
    QRectF bounds; ///< As Tiled anchors it: an object with a tile hangs up from `y`.
    Gid gid = 0;
    bool isPoint = false;
    Outline polygon; ///< In pixels from the top left of `bounds`.
    std::vector<TiledProperty> properties;
};

struct TiledTile {
    int id = 0;
    std::string type;
    std::vector<TiledProperty> properties;
    std::vector<Rect> collision;
};

struct TiledWangSet {
    std::string_view name;
    std::string_view type;
    std::string_view colour;
    /// Each tile with the neighbours that have the set's one colour.
    std::vector<std::pair<int, Neighbours>> tiles;
};

struct TiledTileset {
    std::string name;
    std::string image;
    Gid firstGid = 1;
    Sheet sheet;
    Size grid;
    std::vector<TiledTile> tiles;
    std::vector<TiledWangSet> wangSets;
};

/// What a Tiled map holds beside its tile layers. TMX and TMJ are two spellings of it.
class TiledMap {
public:
    explicit TiledMap(const TileLevel& level);

    std::vector<TiledTileset> tilesets() const;
    /// Those of the map itself.
    std::vector<TiledProperty> properties();
    /// The object lasts only for the call.
    void forEachObject(ObjectLayer layer, const Progress& progress,
                       const std::function<void(const TiledObject&)>& visit);

    static int layerId(TileLayer layer) { return 1 + int(layer); }
    static int layerId(ObjectLayer layer) { return 1 + int(tileLayers.size()) + int(layer); }
    static std::string_view colourOf(ObjectLayer layer);
    /// Outlines are faint, so that they do not hide the tiles.
    static double opacityOf(ObjectLayer layer) { return layer <= ObjectLayer::Rooms ? 0.35 : 1; }
    static constexpr int nextLayerId = 1 + tileLayers.size() + objectLayers.size();
    int nextObjectId() const;

    /// Complete once every object has been visited.
    QStringList notes() const;

private:
    void addProperties(const LevelObject& object, std::vector<TiledProperty>& properties);
    std::string_view newName(const std::string& name, const LevelObject& object,
                             const std::vector<TiledProperty>& taken);
    TiledProperty typed(std::string_view name, const ObjectField::Value& value);

    const TileLevel& m_level;
    LevelObjects m_objects;
    LevelObject m_whole;
    int m_nextId; ///< For the next object that is not a thing.
    std::set<std::string> m_newNames;
    std::set<std::string> m_longNumbers;
};

} // namespace undercroft
