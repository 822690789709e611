#include "core/formats/layout/file_limits.h"

#include "core/base/text.h"
#include "core/base/validate_parameters.h"
#include "core/model/invariants.h"

#include <set>

namespace undercroft {
namespace {

Result<> validateProperties(const Properties& properties)
{
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        if (const auto* number = std::get_if<double>(&value); number && !std::isfinite(*number))
            return refusal(filled(Text::tr("The property \"%1\" is not a finite number"), name));
    }
    return {};
}

Result<> validateRecord(const Room& room)
{
    if (room.shape.empty() || (room.origin && !Rect{0, 0, 1, 1}.grown(maxCoordinate).contains(*room.origin)))
        return refusal(filled(Text::tr("Room \"%1\" has no shape, or an origin far off the map"), room.id));
    return validateParameters(room.params).and_then([&] { return validateProperties(room.properties); });
}

Result<> validateRecord(const Passage& passage)
{
    if (std::ranges::any_of(passage.keys, &KeyName::empty))
        return refusal(filled(Text::tr("The lock at %1 has a key with no name"), passage.from), passage.from);
    return validateProperties(passage.properties);
}

Result<> validateRecord(const Subregion& subregion)
{
    if (std::ranges::any_of(subregion.area.rects(), &Rect::empty))
        return refusal(filled(Text::tr("Subregion \"%1\" has an empty rectangle"), subregion.id));
    return validateParameters(subregion.recipe.value_or(Recipe{})).and_then([&] {
        return validateProperties(subregion.properties);
    });
}

Result<> validateRecord(const Thing& thing)
{
    return validateProperties(thing.properties);
}

Result<> validateRecord(const Gate& gate)
{
    return validateProperties(gate.properties);
}

Result<> validateRecord(const ExportTarget& target)
{
    return validateParameters(target);
}

template <typename Records>
Result<> validateEach(const Records& records)
{
    for (const auto& entry : records) {
        Result<> valid;
        if constexpr (requires { entry.record; })
            valid = validateRecord(entry.record);
        else
            valid = validateRecord(entry);
        if (!valid)
            return valid;
    }
    return {};
}

Result<> validateWithPrefabs(const Layout& layout, int depth, int& prefabCells)
{
    const LayoutSettings& settings = layout.settings();
    std::set<QString> names;
    for (const Prefab& prefab : settings.prefabs) {
        prefabCells += prefab.layout->size().area();
        if (prefab.name.isEmpty() || !names.insert(prefab.name).second)
            return refusal(filled(Text::tr("The prefab name \"%1\" is empty or used twice"), prefab.name));
        if (depth == maxPrefabDepth || prefabCells > maxPrefabCells)
            return refusal(filled(Text::tr("The prefabs are over the limit of %1 cells or %2 levels"),
                                  maxPrefabCells, maxPrefabDepth));
        if (Result<> valid = validateWithPrefabs(*prefab.layout, depth + 1, prefabCells); !valid)
            return valid;
    }
    return checkInvariants(layout)
        .and_then([&] { return validateParameters(settings.recipe); })
        .and_then([&] { return validateProperties(settings.properties); })
        .and_then([&] { return validateEach(settings.exports); })
        .and_then([&] { return validateEach(layout.subregions()); })
        .and_then([&] { return validateEach(layout.gates()); })
        .and_then([&] { return validateEach(layout.rooms()); })
        .and_then([&] { return validateEach(layout.passages()); })
        .and_then([&] { return validateEach(layout.things()); });
}

} // namespace

Result<> validateForFile(const Layout& layout)
{
    int prefabCells = 0;
    return validateWithPrefabs(layout, 0, prefabCells);
}

} // namespace undercroft
