#pragma once

#include "core/formats/export/ldtk/ldtk_ids.h"
#include "core/formats/export/writing/json_builder.h"

#include <set>

namespace undercroft {

/// A valid LDtk identifier that is not in `taken`, to which it is added.
std::string newLdtkIdentifier(std::string_view text, std::set<std::string>& taken);

/// The fields of one kind of entity, or of the level: all that any of its objects has. LDtk declares each
/// once, with one type, so a name that holds text here and a number there becomes two fields.
class LdtkFields {
public:
    void learnFrom(const LevelObject& object, LdtkIds& ids);
    int size() const { return int(m_definitions.size()); }

    /// Each writes an array.
    void writeDefinitions(JsonBuilder& json) const;
    void writeValues(JsonBuilder& json, const LevelObject& object, const LdtkIds& ids) const;
    /// The designer's properties that could not keep their names, as "old as new".
    QStringList renamed() const { return m_renamed; }

private:
    /// Whether it is the designer's, its name, and the position of its type in `ObjectField::Value`.
    using Key = std::tuple<bool, std::string, std::size_t>;
    struct Definition {
        std::string identifier;
        int uid = 0;
    };

    static std::map<Key, ObjectField::Value> valuesOf(const LevelObject& object);

    std::map<Key, Definition> m_definitions;
    std::set<std::string> m_identifiers;
    QStringList m_renamed;
};

} // namespace undercroft
