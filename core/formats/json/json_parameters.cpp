#include "core/formats/json/json_parameters.h"

#include <limits>

namespace undercroft {
namespace {

ParameterValue readLike(JsonValue value, const ParameterValue& like)
{
    if (std::holds_alternative<bool>(like))
        return value.toBool();
    if (std::holds_alternative<int>(like))
        return value.toInt(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    if (std::holds_alternative<double>(like))
        return value.toNumber();
    if (std::holds_alternative<QString>(like))
        return value.toText();
    Weights weights;
    for (const JsonValue member : value.members())
        weights.insert(member.keyText(), member.toNumber());
    return weights;
}

} // namespace

ParameterValue readParameter(JsonValue value, const ParameterSpec& spec, const ParameterValue& like)
{
    ParameterValue read = readLike(value, like);
    if (const Result<> valid = spec.validate(read); !valid)
        value.fail(valid.error().message);
    return read;
}

void writeParameter(JsonWriter& json, const ParameterValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value)) {
        json.flag(*flag);
    } else if (const auto* whole = std::get_if<int>(&value)) {
        json.whole(*whole);
    } else if (const auto* number = std::get_if<double>(&value)) {
        json.number(*number);
    } else if (const auto* text = std::get_if<QString>(&value)) {
        json.text(*text);
    } else {
        json.beginObject();
        for (const auto& [name, weight] : std::get<Weights>(value).asKeyValueRange())
            json.keyText(name).number(weight);
        json.endObject();
    }
}

} // namespace undercroft
