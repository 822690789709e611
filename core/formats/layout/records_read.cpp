#include "core/base/text.h"
#include "core/formats/json/json_parameters.h"
#include "core/formats/layout/file_limits.h"
#include "core/formats/layout/records.h"
#include "core/formats/layout/rows.h"

#include <QRegularExpression>

#include <limits>

namespace undercroft {
namespace {

template <typename Id>
Id readName(JsonValue value, const Id& fallback = {})
{
    if (!value)
        return fallback;
    Id name{std::string(value.toUtf8())};
    if (name.empty())
        value.fail(Text::tr("it must not be empty"));
    return name;
}

/// `[x,y]` or `[x,y,w,h]`.
template <int count>
std::array<int, count> readCoordinates(JsonValue list, const char* form)
{
    std::array<int, count> numbers{};
    const JsonValue::Children items = list.items();
    if (items.size() == count) {
        int index = 0;
        for (const JsonValue item : items) {
            numbers[index] = index < 2 ? item.toInt(-maxCoordinate, maxCoordinate) : item.toInt(1, maxSide);
            ++index;
        }
    } else if (list) {
        list.fail(filled(Text::tr("expected %1, not a list of %2"), QString::fromLatin1(form), items.size()));
    }
    return numbers;
}

Cell readCell(JsonValue list)
{
    const auto [x, y] = readCoordinates<2>(list, "[x,y]");
    return {x, y};
}

PassageKind readPassageKind(JsonValue value)
{
    if (!value)
        return PassageKind::Open;
    const auto* const found = std::ranges::find(passageKindNames, value.toUtf8());
    if (found != passageKindNames.end())
        return PassageKind(found - passageKindNames.begin());
    value.fail(filled(Text::tr("expected open, door, locked or secret, not \"%1\""), value.toText()));
    return PassageKind::Open;
}

std::optional<Colour> readColour(JsonValue value)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern(u"#[0-9a-fA-F]{6}"));
    if (!value)
        return {};
    if (!form.match(value.toText()).hasMatch())
        value.fail(filled(Text::tr("expected a colour such as \"#7fb88c\", not \"%1\""), value.toText()));
    return Colour{value.toText().mid(1).toUInt(nullptr, 16)};
}

PropertyValue readProperty(JsonValue value)
{
    switch (value.type()) {
    case JsonValue::Type::Flag:
        return value.toBool();
    case JsonValue::Type::Whole:
        return value.toWhole(std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max());
    case JsonValue::Type::Fraction:
        return value.toNumber();
    case JsonValue::Type::Text:
        return value.toText();
    default:
        value.fail(Text::tr("a property must be a string, a number, true or false"));
        return false;
    }
}

} // namespace

Properties readProperties(JsonValue object)
{
    Properties properties;
    for (const JsonValue member : object.members())
        properties.insert(member.keyText(), readProperty(member));
    return properties;
}

std::optional<Seed> readSeed(JsonValue value)
{
    if (!value)
        return {};
    return Seed(value.toWhole(0, std::numeric_limits<std::uint32_t>::max()));
}

Room readRoom(JsonValue object)
{
    object.allowOnly({"id", "name", "shape", "origin", "seed", "params", "carved_from", "at", "rows", "kept",
                      "pinned", "properties"});
    Room room{.id = readName<RoomId>(object.required("id")),
              .name = object["name"].toText(),
              .shape = readName(object["shape"], drawnShape),
              .seed = readSeed(object["seed"]),
              .params = readParameters<RoomParams>(object["params"]),
              .carvedFrom = readName<RoomId>(object["carved_from"]),
              .kept = object["kept"].toBool(),
              .pinned = object["pinned"].toBool(),
              .properties = readProperties(object["properties"])};
    if (const JsonValue origin = object["origin"])
        room.origin = readCell(origin);
    const Cell at = readCell(object.required("at"));
    readRows(object.required("rows"), at, room);
    return room;
}

Passage readPassage(JsonValue object)
{
    object.allowOnly(
        {"from", "to", "kind", "keys", "width", "one_way", "shortcut", "type", "id", "pinned", "properties"});
    Passage passage{.id = readName<PassageId>(object["id"]),
                    .from = readCell(object.required("from")),
                    .to = readCell(object.required("to")),
                    .kind = readPassageKind(object["kind"]),
                    .width = object["width"].toInt(1, maxSide, 1),
                    .oneWay = object["one_way"].toBool(),
                    .shortcut = object["shortcut"].toBool(),
                    .pinned = object["pinned"].toBool(),
                    .type = object["type"].toText(),
                    .properties = readProperties(object["properties"])};
    for (const JsonValue key : object["keys"].items())
        passage.keys.push_back(readName<KeyName>(key));
    return passage;
}

Thing readThing(JsonValue object)
{
    object.allowOnly({"id", "kind", "at", "name", "text", "key", "single_use", "pinned", "properties"});
    return {.id = readName<ThingId>(object.required("id")),
            .kind = readName<ThingKind>(object.required("kind")),
            .at = readCell(object.required("at")),
            .name = object["name"].toText(),
            .text = object["text"].toText(),
            .key = readName<KeyName>(object["key"]),
            .singleUse = object["single_use"].toBool(),
            .pinned = object["pinned"].toBool(),
            .properties = readProperties(object["properties"])};
}

SubregionRecord readSubregion(JsonValue object)
{
    object.allowOnly({"id", "name", "rects", "colour", "seed", "recipe", "properties"});
    SubregionRecord record{{.id = readName<SubregionId>(object.required("id")),
                            .name = object["name"].toText(),
                            .colour = readColour(object["colour"]),
                            .seed = readSeed(object["seed"]),
                            .properties = readProperties(object["properties"])}};
    if (const JsonValue recipe = object["recipe"])
        record.subregion.recipe = readParameters<Recipe>(recipe);
    for (const JsonValue rect : object.required("rects").items()) {
        const auto [x, y, width, height] = readCoordinates<4>(rect, "[x,y,w,h]");
        record.rects.push_back({x, y, width, height});
    }
    return record;
}

Gate readGate(JsonValue object)
{
    object.allowOnly({"from", "to", "key", "single_use", "properties"});
    return {.from = readName<SubregionId>(object.required("from")),
            .to = readName<SubregionId>(object.required("to")),
            .key = readName<KeyName>(object.required("key")),
            .singleUse = object["single_use"].toBool(),
            .properties = readProperties(object["properties"])};
}

} // namespace undercroft
