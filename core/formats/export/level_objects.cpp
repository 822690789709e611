#include "core/formats/export/level_objects.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/formats/output.h"

namespace undercroft {
namespace {

void addField(LevelObject& object, std::string_view name, ObjectField::Value value)
{
    object.fields.emplace_back(std::string(name), std::move(value));
}

void addText(LevelObject& object, std::string_view name, const QString& text)
{
    if (!text.isEmpty())
        addField(object, name, utf8Of(text));
}

void addFlag(LevelObject& object, std::string_view name, bool flag)
{
    if (flag)
        addField(object, name, true);
}

void restart(LevelObject& object, const QString& label, const Properties& properties)
{
    object.label = label.isEmpty() ? std::string() : utf8Of(label);
    object.fields.clear();
    object.properties.clear();
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        const auto converted = []<typename Type>(const Type& held) -> ObjectField::Value {
            if constexpr (std::same_as<Type, QString>)
                return utf8Of(held);
            else
                return held;
        };
        object.properties.push_back({utf8Of(name), std::visit(converted, value)});
    }
}

QRectF scaledRect(Rect rect, double across, double down)
{
    return {rect.x * across, rect.y * down, rect.width * across, rect.height * down};
}

const char* directionOf(const Passage& passage)
{
    constexpr std::array names{"north", "east", "south", "west"};
    return names[std::ranges::find(sideSteps, passage.to - passage.from) - sideSteps.begin()];
}

} // namespace

LevelObjects::LevelObjects(const TileLevel& level)
    : m_level(level), m_layout(level.layout()), m_things(m_layout.thingsIn(m_layout.bounds()))
{
    for (int position = 0; position < thingCount(); ++position) {
        if (const Thing& thing = m_layout[m_things[position]]; !thing.key.empty())
            m_keys[thing.key].push_back({position, &thing});
    }
}

void LevelObjects::forEach(ObjectLayer layer, const Progress& progress,
                           const std::function<void(const LevelObject&)>& visit) const
{
    LevelObject object{layer};
    const auto visitRecord = [&](const auto& record) {
        describe(record, object);
        visit(object);
    };
    const auto visitEach = [&](const auto& handles) {
        forEachStep(handles, progress, [&](auto handle) { visitRecord(m_layout[handle]); });
    };
    switch (layer) {
    case ObjectLayer::Subregions:
        forEachStep(m_layout.subregions().all(), progress, visitRecord);
        return;
    case ObjectLayer::Rooms:
        return visitEach(m_layout.roomsIn(m_layout.bounds()));
    case ObjectLayer::Passages:
        return visitEach(m_layout.passagesIn(m_layout.bounds()));
    case ObjectLayer::Things:
        return visitEach(m_things);
    }
}

LevelObject LevelObjects::whole() const
{
    LevelObject object{.kind = "level"};
    restart(object, {}, m_layout.settings().properties);
    addText(object, "level_name", m_layout.settings().name);
    addField(object, "wall_style", std::string(m_level.grid().isThick() ? "thick" : "thin"));
    return object;
}

void LevelObjects::describeArea(const CellSet& cells, LevelObject& object) const
{
    object.tiles = m_level.grid().tilesOf(cells);
    object.bounds = scaledRect(object.tiles.bounds(), m_level.tileSize().width, m_level.tileSize().height);
}

void LevelObjects::describe(const Subregion& subregion, LevelObject& object) const
{
    restart(object, subregion.name, subregion.properties);
    object.id = subregion.id.utf8();
    object.kind = "subregion";
    describeArea(subregion.area.cells(), object);
}

void LevelObjects::describe(const Room& room, LevelObject& object) const
{
    restart(object, room.name, room.properties);
    object.id = room.id.utf8();
    object.kind = room.isCorridor() ? "corridor" : "room";
    describeArea(room.cells, object);
    if (!room.isCorridor())
        addField(object, "room_shape", room.shape.utf8());
    if (const Subregion* subregion = m_layout.subregions().holding(room.cells))
        addField(object, "subregion", subregion->id.utf8());
}

void LevelObjects::describe(const Passage& passage, LevelObject& object) const
{
    restart(object, {}, passage.properties);
    object.id = exportedId(m_layout, passage);
    object.kind = passageKindNames[int(passage.kind)];
    object.bounds = scaledRect(m_level.grid().halfTilesOf(passage), m_level.tileSize().width / 2.0,
                               m_level.tileSize().height / 2.0);
    object.passage = &passage;
    object.doorTile = m_level.doorTile(passage);
    addField(object, "from_room", m_layout[m_layout.roomAt(passage.from)].id.utf8());
    addField(object, "to_room", m_layout[m_layout.roomAt(passage.to)].id.utf8());
    addField(object, "direction", std::string(directionOf(passage)));
    addFlag(object, "one_way", passage.oneWay);
    addFlag(object, "shortcut", passage.shortcut);
    addText(object, "passage_type", passage.type);
    if (!passage.keys.empty())
        describeLock(passage, object);
}

void LevelObjects::describeLock(const Passage& lock, LevelObject& object) const
{
    addField(object, "key_count", qint64(lock.keys.size()));
    std::map<KeyName, std::size_t> timesNamed;
    for (int number = 1; const KeyName& name : lock.keys) {
        const std::string suffix = number == 1 ? "" : '_' + std::to_string(number);
        addField(object, "key_name" + suffix, name.utf8());
        // A lock that needs two keys of one name links to two different ones.
        if (const auto keys = m_keys.find(name); keys != m_keys.end())
            addField(object, "key" + suffix, keys->second[timesNamed[name]++ % keys->second.size()]);
        ++number;
    }
}

void LevelObjects::describe(const Thing& thing, LevelObject& object) const
{
    restart(object, thing.name, thing.properties);
    object.id = thing.id.utf8();
    object.kind = thing.kind.utf8();
    const QRectF tile = scaledRect(Rect::of(m_level.grid().tileOf(thing.at)), m_level.tileSize().width,
                                   m_level.tileSize().height);
    object.bounds = QRectF(tile.center(), tile.center());
    addField(object, "room", m_layout[m_layout.roomAt(thing.at)].id.utf8());
    if (!thing.key.empty())
        addField(object, "key_name", thing.key.utf8());
    addFlag(object, "single_use", thing.singleUse);
    addText(object, "note", thing.text);
}

Progress stageOf(ObjectLayer layer, const Progress& whole)
{
    return partOf(whole.stage(0.5, 1), int(layer), objectLayers.size());
}

std::string exportedId(const Layout& layout, const Passage& passage)
{
    if (!passage.id.empty())
        return passage.id.utf8();
    const Edge edge = passage.edge();
    std::string name = "passage_" + std::to_string(edge.cell.x) + '_' + std::to_string(edge.cell.y) +
                       (edge.side == Edge::Side::East ? "_east" : "_south");
    while (layout.passages().find(PassageId(name)))
        name += '_';
    return name;
}

void noteGates(const Layout& layout, QStringList& notes)
{
    if (std::ranges::any_of(layout.gates(), [](const Gate& gate) { return !gate.properties.isEmpty(); }))
        notes << Text::tr(
            "Gates go out as their locks and keys. Only the game format has a gate's properties.");
}

} // namespace undercroft
