#include "core/edit/property_edits.h"

#include "core/base/text.h"
#include "core/edit/change.h"
#include "core/edit/selected_records.h"

namespace undercroft {
namespace {

Result<Edited> changeProperties(const Layout& layout, const Selection& selection,
                                const std::function<void(Properties&)>& change)
{
    const auto ofRecord = [&](auto& record) { change(record.properties); };
    if (selection.empty())
        return changeSettings(layout, ofRecord);
    // Each step is given only its own kind, as it looks up all that it is given.
    Result<Edited> edited =
        changeSubregions(layout, {.subregions = selection.subregions}, ofRecord)
            .and_then([&](const Edited& so) {
                return changeRooms(so.layout, {.rooms = selection.rooms}, ofRecord);
            })
            .and_then([&](const Edited& so) {
                return changePassages(so.layout, {.passages = selection.passages}, ofRecord);
            })
            .and_then([&](const Edited& so) {
                return changeThings(so.layout, {.things = selection.things}, ofRecord);
            });
    if (edited)
        edited->selection.reset();
    return edited;
}

template <typename... Record>
std::vector<const Properties*> selectedProperties(const Layout& layout, const Selection& selection)
{
    std::vector<const Properties*> all;
    const auto gather = [&](const auto& records) {
        for (const auto* record : records)
            all.push_back(&record->properties);
    };
    (gather(selectedRecords<Record>(layout, selection)), ...);
    if (all.empty())
        all.push_back(&layout.settings().properties);
    return all;
}

} // namespace

QMap<QString, SharedProperty> propertiesOf(const Layout& layout, const Selection& selection)
{
    const std::vector<const Properties*> all =
        selectedProperties<Subregion, Room, Passage, Thing>(layout, selection);
    QMap<QString, SharedProperty> merged;
    QMap<QString, std::size_t> agreeing;
    for (const Properties* properties : all) {
        for (const auto& [name, value] : properties->asKeyValueRange()) {
            if (!merged.contains(name))
                merged.insert(name, {value});
            agreeing[name] += merged[name].first == value;
        }
    }
    for (const auto& [name, count] : agreeing.asKeyValueRange())
        merged[name].sameForAll = count == all.size();
    return merged;
}

Result<Edited> setProperty(const Layout& layout, const Selection& selection, const QString& name,
                           const PropertyValue& value)
{
    return changeProperties(layout, selection,
                            [&](Properties& properties) { properties.insert(name, value); });
}

Result<Edited> renameProperty(const Layout& layout, const Selection& selection, const QString& from,
                              const QString& to)
{
    if (to.isEmpty())
        return refusal(Text::tr("A property needs a name."));
    if (from != to && propertiesOf(layout, selection).contains(to))
        return refusal(filled(Text::tr("There is already a property named \"%1\"."), to));
    return changeProperties(layout, selection, [&](Properties& properties) {
        if (properties.contains(from))
            properties.insert(to, properties.take(from));
    });
}

Result<Edited> removeProperty(const Layout& layout, const Selection& selection, const QString& name)
{
    return changeProperties(layout, selection, [&](Properties& properties) { properties.remove(name); });
}

} // namespace undercroft
