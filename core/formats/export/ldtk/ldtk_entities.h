#pragma once

#include "core/formats/export/ldtk/ldtk_fields.h"

namespace undercroft {

/// A level's objects as LDtk entities, with a definition for each kind that it has.
class LdtkEntities {
public:
    /// `tilesetUids` follows the tileset's sources.
    LdtkEntities(const TileLevel& level, LdtkIds& ids, std::vector<int> tilesetUids,
                 const Progress& progress);

    /// Refuses more fields than a project can hold. Each entity has every field of its kind.
    Result<> validateSize() const;

    /// Each writes an array.
    void writeDefinitions(JsonBuilder& json) const;
    void writeInstances(JsonBuilder& json, ObjectLayer layer, const Progress& progress) const;
    void writeLevelFieldDefinitions(JsonBuilder& json) const { m_levelFields.writeDefinitions(json); }
    void writeLevelFields(JsonBuilder& json) const
    {
        m_levelFields.writeValues(json, m_objects.whole(), m_ids);
    }

    QStringList notes() const;

private:
    struct Kind {
        std::string identifier;
        int uid = 0;
        Gid tile = 0; ///< What the LDtk editor shows it as.
        LdtkFields fields;
        qint64 count = 0;
    };

    void writeDefinition(JsonBuilder& json, ObjectLayer layer, const Kind& kind) const;
    void writeInstance(JsonBuilder& json, const LevelObject& object) const;
    void writeTileRect(JsonBuilder& json, Gid gid) const;

    const TileLevel& m_level;
    const LdtkIds& m_ids;
    LevelObjects m_objects;
    std::vector<int> m_tilesetUids;
    std::map<std::pair<ObjectLayer, std::string>, Kind> m_kinds;
    LdtkFields m_levelFields;
};

} // namespace undercroft
