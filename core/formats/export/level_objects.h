#pragma once

#include "core/formats/export/outline.h"
#include "core/formats/export/tiles/tile_level.h"

#include <QPointF>
#include <QRectF>

namespace undercroft {

enum class ObjectLayer { Subregions, Rooms, Passages, Things };

/// From the bottom up, with their names in files.
inline constexpr std::array objectLayers{ObjectLayer::Subregions, ObjectLayer::Rooms, ObjectLayer::Passages,
                                         ObjectLayer::Things};
inline constexpr std::array<std::string_view, 4> objectLayerNames{"subregions", "rooms", "passages",
                                                                  "things"};

/// A lock's link to a key.
struct ThingLink {
    int position = 0; ///< Among the objects of the things layer.
    const Thing* thing = nullptr;
};

/// A named value on an object.
struct ObjectField {
    using Value = std::variant<bool, qint64, double, std::string, ThingLink>;

    std::string name;
    Value value;
};

/// A record as the engine formats all see it: a kind, a place in pixels, and named values.
struct LevelObject {
    ObjectLayer layer = ObjectLayer::Things;
    std::string id;    ///< Unique in its layer. A passage without one is named for its edge.
    std::string label; ///< The designer's name for it, if it has one.
    std::string_view kind;
    QRectF bounds; ///< For a thing, the point at the centre of its tile.
    CellSet tiles; ///< Of a subregion or a room.
    const Passage* passage = nullptr;
    Gid doorTile = 0;
    std::vector<ObjectField> fields;     ///< What the layout itself knows.
    std::vector<ObjectField> properties; ///< The designer's own.
};

/// A level's records as objects, in an order that follows from its content.
class LevelObjects {
public:
    explicit LevelObjects(const TileLevel& level);

    /// The object lasts only for the call. It stops early when cancelled.
    void forEach(ObjectLayer layer, const Progress& progress,
                 const std::function<void(const LevelObject&)>& visit) const;
    /// The layout's own fields and properties.
    LevelObject whole() const;
    int thingCount() const { return int(m_things.size()); }

private:
    void describe(const Subregion& subregion, LevelObject& object) const;
    void describe(const Room& room, LevelObject& object) const;
    void describe(const Passage& passage, LevelObject& object) const;
    void describe(const Thing& thing, LevelObject& object) const;
    void describeArea(const CellSet& cells, LevelObject& object) const;
    void describeLock(const Passage& lock, LevelObject& object) const;

    const TileLevel& m_level;
    const Layout& m_layout;
    std::vector<ThingHandle> m_things;
    std::map<KeyName, std::vector<ThingLink>> m_keys;
};

/// The share of an export's progress that writing one layer of objects takes, after the tiles.
Progress stageOf(ObjectLayer layer, const Progress& whole);

/// Its id, or else a name for its edge that no other passage has: "passage_4_2_east".
std::string exportedId(const Layout& layout, const Passage& passage);

/// Adds the note that the engine formats share, if the layout has gates: only their locks and keys go out.
void noteGates(const Layout& layout, QStringList& notes);

} // namespace undercroft
