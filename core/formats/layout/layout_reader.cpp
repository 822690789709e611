#include "core/base/text.h"
#include "core/formats/json/json_parameters.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/layout/assembly.h"
#include "core/formats/layout/file_limits.h"
#include "core/formats/layout_file.h"

#include <limits>
#include <set>

namespace undercroft {
namespace {

/// Checks a member of the root that decides whether the rest is worth reading, and ignores any other.
void checkHeading(JsonValue member)
{
    if (member.key() == "format" && member.toUtf8() != layoutFormatName)
        member.fail(filled(Text::tr("expected \"undercroft\", not \"%1\""), member.toText()));
    if (member.key() != "version")
        return;
    if (const int version = member.toInt(1, std::numeric_limits<int>::max()); version > layoutFormatVersion)
        member.fail(
            filled(Text::tr("this is a version %1 file from a newer Undercroft; this one reads version %2"),
                   version, layoutFormatVersion));
}

bool mayBeLongInLayout(JsonValue list)
{
    constexpr std::array unlimited{"subregions", "gates",   "rooms", "passages", "things",
                                   "prefabs",    "exports", "rects", "keys"};
    return std::ranges::contains(unlimited, list.key());
}

/// False if the list is not one of records.
bool listRecord(JsonValue item, ListedRecords& records)
{
    const std::string_view list = item.parent().key();
    if (list == "rooms")
        records.rooms.push_back({readRoom(item), item.place()});
    else if (list == "passages")
        records.passages.push_back({readPassage(item), item.place()});
    else if (list == "things")
        records.things.push_back({readThing(item), item.place()});
    else if (list == "subregions")
        records.subregions.push_back({readSubregion(item), item.place()});
    else if (list == "gates")
        records.gates.push_back({readGate(item), item.place()});
    else
        return false;
    return true;
}

class LayoutReader {
public:
    /// With `changes` it repairs.
    explicit LayoutReader(QStringList* changes) : m_changes(changes) {}

    Result<Layout> read(const QByteArray& bytes, const QString& source)
    {
        Layout layout;
        Result<> done =
            readJson(bytes, source, [&](JsonValue root) { layout = build(root, std::move(m_streamed), 0); },
                     {[&](JsonValue value) { return take(value); }, mayBeLongInLayout});
        if (done)
            return layout;
        // A newer file has keys that mean nothing here, and may list them before its version.
        return failure(m_sawVersion ? done : checkHeadingAlone(bytes, source).and_then([&] { return done; }));
    }

private:
    static Result<> checkHeadingAlone(const QByteArray& bytes, const QString& source)
    {
        bool refused = false;
        const auto check = [&](JsonValue value) {
            if (value.depth() == 1)
                checkHeading(value);
            refused = value.failed();
            return true;
        };
        // Lists in the root are dropped as they come, so they may be long whatever their names.
        const auto mayBeLong = [](JsonValue list) { return list.depth() <= 1 || mayBeLongInLayout(list); };
        const Result<> heading = readJson(bytes, source, [](JsonValue) {}, {check, mayBeLong});
        return refused ? heading : Result<>();
    }

    bool take(JsonValue value)
    {
        if (value.depth() == 2)
            return value.parent().type() == JsonValue::Type::List && listRecord(value, m_streamed);
        checkHeading(value);
        m_sawVersion = m_sawVersion || value.key() == "version";
        if (value.key() == "width" || value.key() == "height")
            value.toInt(1, maxSide);
        return false;
    }

    Layout build(JsonValue object, ListedRecords records, int depth)
    {
        if (!object["format"])
            object.fail(Text::tr("not an Undercroft layout: the key \"format\" is missing"));
        checkHeading(object["format"]);
        checkHeading(object.required("version"));
        object.allowOnly({"$schema", "format", "version", "name", "width", "height", "seed", "thin_walls",
                          "recipe", "properties", "export_on_save", "exports", "subregions", "gates", "rooms",
                          "passages", "things", "prefabs"});
        const Size size{object.required("width").toInt(1, maxSide, 1),
                        object.required("height").toInt(1, maxSide, 1)};
        m_prefabCells += depth > 0 ? size.area() : 0;
        if (depth > maxPrefabDepth || m_prefabCells > maxPrefabCells)
            object.fail(filled(Text::tr("the prefabs are over the limit of %1 cells or %2 levels"),
                               maxPrefabCells, maxPrefabDepth));
        // The root's records have been taken as they came; a prefab's are still here.
        for (const std::string_view list : {"subregions", "gates", "rooms", "passages", "things"}) {
            for (const JsonValue item : object[list].items())
                listRecord(item, records);
        }
        if (object.failed())
            return {};

        Layout layout(size);
        Faults faults(object, m_changes);
        layout.editSettings() = readSettings(object);
        layout.editSettings().prefabs = readPrefabs(object["prefabs"], faults, depth);
        assemble(layout, std::move(records), faults);
        return layout;
    }

    static LayoutSettings readSettings(JsonValue object)
    {
        LayoutSettings settings{.name = object["name"].toText(),
                                .seed = readSeed(object["seed"]),
                                .thinWalls = object["thin_walls"].toBool(true),
                                .recipe = readParameters<Recipe>(object["recipe"]),
                                .exportOnSave = object["export_on_save"].toBool(),
                                .properties = readProperties(object["properties"])};
        for (const JsonValue target : object["exports"].items())
            settings.exports.push_back(readParameters<ExportTarget>(target));
        return settings;
    }

    std::vector<Prefab> readPrefabs(JsonValue list, Faults& faults, int depth)
    {
        std::vector<Prefab> prefabs;
        std::set<QString> names;
        for (const JsonValue item : list.items()) {
            item.allowOnly({"name", "layout"});
            const QString name = item.required("name").toText();
            const JsonValue content = item.required("layout");
            if (item.failed())
                break;
            faults.turnTo(item.place());
            if (name.isEmpty() || !names.insert(name).second)
                faults.report(filled(Text::tr("The prefab name \"%1\" is empty or used twice"), name),
                              Text::tr("removed that prefab"));
            else
                prefabs.push_back({name, std::make_shared<const Layout>(build(content, {}, depth + 1))});
        }
        return prefabs;
    }

    QStringList* m_changes;
    ListedRecords m_streamed;
    bool m_sawVersion = false;
    int m_prefabCells = 0;
};

} // namespace

Result<Layout> readLayout(const QByteArray& bytes, const QString& source)
{
    return LayoutReader(nullptr).read(bytes, source);
}

Result<Outcome> repairLayout(const QByteArray& bytes, const QString& source)
{
    QStringList changes;
    return LayoutReader(&changes).read(bytes, source).transform([&](Layout layout) {
        return Outcome{std::move(layout), changes};
    });
}

} // namespace undercroft
