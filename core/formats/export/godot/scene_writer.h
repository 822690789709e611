#pragma once

#include "core/formats/export/level_objects.h"
#include "core/formats/output.h"

namespace undercroft {

/// Writes a Godot text scene: the nodes that both versions share, around the tiles that each stores its own
/// way.
class SceneWriter {
public:
    /// Where the two versions differ only in spelling.
    struct Dialect {
        int format = 0;
        std::string_view texture;
        std::string_view sprite;
        std::string_view marker;
        std::string_view points;
        std::string_view idQuote;      ///< Around the id of a resource.
        std::string_view rootSettings; ///< Lines for the root node.
        struct {
            std::string_view start;
            std::string_view beforeKey;
            std::string_view afterKey;
            std::string_view separator;
            std::string_view end;
        } metadata;
    };

    SceneWriter(const TileLevel& level, const Dialect& dialect);
    virtual ~SceneWriter() = default;

    Export write(const Progress& progress);

protected:
    /// The TileSet and what it refers to.
    virtual void writeTileSet() = 0;
    virtual void writeTileLayer(TileLayer layer, const Progress& progress) = 0;

    const TileLevel& level() const { return m_level; }
    Output& out() { return m_out; }
    void startTileLayer(TileLayer layer, std::string_view type);
    /// The texture of a source of the tileset.
    void writeTexture(int source) { writeExternal(source + 1); }
    void writeCorners(const QRectF& rect);
    void writeRect(Rect rect);

private:
    void findScenes(const Progress& progress);
    void writeHeader();
    void writeExternal(int id);
    void writeString(std::string_view text);
    void writeValue(const ObjectField::Value& value);
    void writeMetadataKey(std::string_view name);
    void writeMetadata(const LevelObject& object);
    void writeObject(const LevelObject& object);
    void writeAreaShapes(const LevelObject& area, const std::string& path);
    void writeDoorParts(const LevelObject& door, const std::string& path);
    void startNode(std::string_view name, std::string_view type, std::string_view parent);
    /// The id of the studio's own scene for an object, or 0.
    int sceneFor(const LevelObject& object) const;

    const TileLevel& m_level;
    Dialect m_dialect;
    LevelObjects m_objects;
    std::map<QString, int> m_sceneIds; ///< By path.
    int m_renamed = 0;
    Output m_out;
};

} // namespace undercroft
