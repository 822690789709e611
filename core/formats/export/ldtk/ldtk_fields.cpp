#include "core/formats/export/ldtk/ldtk_fields.h"

#include "core/base/text.h"
#include "core/formats/export/writing/identifier.h"

namespace undercroft {
namespace {

/// In the order of `ObjectField::Value`.
constexpr std::array<std::string_view, 5> ldtkTypeNames{"Bool", "Int", "Float", "String", "EntityRef"};

constexpr std::string_view fieldDefaults =
    R"("isArray":false,"doc":null,"defaultOverride":null,"editorDisplayPos":"Above","editorDisplayScale":1,)"
    R"("editorLinkStyle":"CurvedArrow","editorAlwaysShow":false,"editorShowInWorld":true,)"
    R"("editorCutLongValues":true,"useForSmartColor":false,"exportToToc":false,"searchable":false,)"
    R"("symmetricalRef":false,"autoChainRef":false,"allowOutOfLevelRef":false,"allowedRefs":"Any",)"
    R"("allowedRefTags":[])";

void writeGameValue(JsonBuilder& json, const ObjectField::Value& value, const LdtkIds& ids)
{
    const auto write = [&]<typename Type>(const Type& held) {
        if constexpr (std::same_as<Type, ThingLink>) {
            json.object([&] {
                json.member("entityIid", ids.entityIid(ObjectLayer::Things, held.thing->id.utf8()));
                json.member("layerIid", ids.layerIid(ObjectLayer::Things));
                json.member("levelIid", ids.iid("level")).member("worldIid", ids.iid("world"));
            });
        } else {
            json.value(held);
        }
    };
    std::visit(write, value);
}

void writeEditorValue(JsonBuilder& json, const ObjectField::Value& value, const LdtkIds& ids)
{
    json.object([&] {
        if (const auto* link = std::get_if<ThingLink>(&value)) {
            json.member("id", "V_String")
                .key("params")
                .tuple(ids.entityIid(ObjectLayer::Things, link->thing->id.utf8()));
        } else {
            json.member("id", "V_" + std::string(ldtkTypeNames[value.index()]));
            json.key("params").array([&] { writeGameValue(json, value, ids); });
        }
    });
}

} // namespace

std::string newLdtkIdentifier(std::string_view text, std::set<std::string>& taken)
{
    std::string identifier = identifierFor(text);
    if (identifier.front() >= '0' && identifier.front() <= '9')
        identifier.insert(0, "_");
    std::string unique = identifier;
    for (int number = 2; !taken.insert(unique).second; ++number)
        unique = identifier + '_' + std::to_string(number);
    return unique;
}

std::map<LdtkFields::Key, ObjectField::Value> LdtkFields::valuesOf(const LevelObject& object)
{
    std::map<Key, ObjectField::Value> values;
    const auto add = [&](bool custom, const std::string& name, ObjectField::Value value) {
        // LDtk's integers have 32 bits.
        if (const auto* whole = std::get_if<qint64>(&value); whole && !std::in_range<qint32>(*whole))
            value = std::to_string(*whole);
        const Key key{custom, name, value.index()};
        values[key] = std::move(value);
    };
    if (!object.id.empty())
        add(false, "id", object.id);
    if (!object.label.empty())
        add(false, "label", object.label);
    add(false, "kind", std::string(object.kind));
    for (const ObjectField& field : object.fields)
        add(false, field.name, field.value);
    for (const ObjectField& property : object.properties)
        add(true, property.name, property.value);
    return values;
}

void LdtkFields::learnFrom(const LevelObject& object, LdtkIds& ids)
{
    for (const auto& [key, value] : valuesOf(object)) {
        if (m_definitions.contains(key))
            continue;
        const std::string& name = std::get<std::string>(key);
        const Definition& added = m_definitions[key] = {newLdtkIdentifier(name, m_identifiers), ids.newUid()};
        if (added.identifier != name)
            m_renamed << filled(Text::tr("\"%1\" as %2"), QString::fromUtf8(name.data(), std::ssize(name)),
                                QString::fromUtf8(added.identifier.c_str()));
    }
}

void LdtkFields::writeDefinitions(JsonBuilder& json) const
{
    json.array([&] {
        for (const auto& entry : m_definitions) {
            const std::string type(ldtkTypeNames[std::get<std::size_t>(entry.first)]);
            json.line().object([&] {
                json.member("identifier", entry.second.identifier).member("uid", entry.second.uid);
                json.member("__type", type).member("type", "F_" + type).member("canBeNull", type != "Bool");
                json.member("editorDisplayMode", type == "EntityRef" ? "RefLinkBetweenCenters" : "Hidden");
                json.raw(fieldDefaults);
            });
        }
    });
}

void LdtkFields::writeValues(JsonBuilder& json, const LevelObject& object, const LdtkIds& ids) const
{
    const std::map<Key, ObjectField::Value> values = valuesOf(object);
    json.array([&] {
        for (const auto& entry : m_definitions) {
            const std::string_view type = ldtkTypeNames[std::get<std::size_t>(entry.first)];
            const auto found = values.find(entry.first);
            json.object([&] {
                json.member("__identifier", entry.second.identifier).member("__type", type);
                json.member("__tile", nullptr).member("defUid", entry.second.uid).key("__value");
                if (found == values.end()) {
                    json.raw(type == "Bool" ? "false" : "null").key("realEditorValues").tuple();
                    return;
                }
                writeGameValue(json, found->second, ids);
                json.key("realEditorValues").array([&] { writeEditorValue(json, found->second, ids); });
            });
        }
    });
}

} // namespace undercroft
