#pragma once

#include "core/base/parameter.h"
#include "core/formats/json/json_value.h"
#include "core/formats/json/json_writer.h"

#include <vector>

/// Settings structs as JSON objects, through their `parameters()` tables.
namespace undercroft {

/// Reads the type that `like` holds, and validates it.
ParameterValue readParameter(JsonValue value, const ParameterSpec& spec, const ParameterValue& like);
void writeParameter(JsonWriter& json, const ParameterValue& value);

/// Members that the object leaves out keep their values in `owner`. A key that is no parameter is a fault,
/// unless it is one of `otherKeys`.
template <typename Owner>
Owner readParameters(JsonValue object, Owner owner = {},
                     std::initializer_list<std::string_view> otherKeys = {})
{
    for (const JsonValue member : object.members()) {
        const QUtf8StringView name(member.key().data(), qsizetype(member.key().size()));
        if (const Parameter<Owner>* parameter = findParameter<Owner>(name)) {
            parameter->set(owner, readParameter(member, parameter->spec, parameter->get(owner)));
        } else if (!std::ranges::contains(otherKeys, member.key())) {
            QStringList known;
            for (const Parameter<Owner>& other : Owner::parameters())
                known << other.spec.name;
            member.failAsUnknown(known);
        }
    }
    return owner;
}

/// Writes an object of the members that are not at their defaults, in the table's order.
template <typename Owner>
void writeParameters(JsonWriter& json, const Owner& owner)
{
    static const Owner defaults;
    json.beginObject();
    for (const Parameter<Owner>& parameter : Owner::parameters()) {
        if (const ParameterValue value = parameter.get(owner); value != parameter.get(defaults))
            writeParameter(json.keyText(parameter.spec.name), value);
    }
    json.endObject();
}

} // namespace undercroft
