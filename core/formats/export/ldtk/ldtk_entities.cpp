#include "core/formats/export/ldtk/ldtk_entities.h"

#include "core/base/text.h"

namespace undercroft {
namespace {

constexpr std::array<std::string_view, 4> entityColours{"#7FA7DB", "#E8DCC0", "#C98A4B", "#E8604C"};

constexpr std::string_view entityDefaults =
    R"("tileRenderMode":"Stretch","uiTileRect":null,"nineSliceBorders":[],"keepAspectRatio":false,)"
    R"("tileOpacity":1,"lineOpacity":1,"maxCount":0,"limitScope":"PerLevel","limitBehavior":"MoveLastOne",)"
    R"("exportToToc":false,"allowOutOfBounds":false,"doc":null)";

/// Areas hang from their top left corner, and the rest from their centre.
double pivotOf(ObjectLayer layer)
{
    return layer <= ObjectLayer::Rooms ? 0 : 0.5;
}

std::string entityNameFor(std::string_view kind)
{
    std::string text(kind);
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] += 'A' - 'a';
    return text;
}

} // namespace

LdtkEntities::LdtkEntities(const TileLevel& level, LdtkIds& ids, std::vector<int> tilesetUids,
                           const Progress& progress)
    : m_level(level), m_ids(ids), m_objects(level), m_tilesetUids(std::move(tilesetUids))
{
    m_levelFields.learnFrom(m_objects.whole(), ids);
    std::set<std::string> identifiers;
    for (const ObjectLayer layer : objectLayers) {
        m_objects.forEach(layer, stageOf(layer, progress), [&](const LevelObject& object) {
            Kind& kind = m_kinds[{layer, std::string(object.kind)}];
            if (kind.uid == 0)
                kind = {newLdtkIdentifier(entityNameFor(object.kind), identifiers), ids.newUid(),
                        object.doorTile};
            kind.fields.learnFrom(object, ids);
            ++kind.count;
        });
    }
}

Result<> LdtkEntities::validateSize() const
{
    // At some 130 bytes each.
    constexpr qint64 mostFields = 4'000'000;
    qint64 fields = 0;
    for (const auto& [key, kind] : m_kinds)
        fields += kind.count * kind.fields.size();
    if (fields <= mostFields)
        return {};
    return refusal(filled(
        Text::tr("LDtk gives each entity every property that one of its kind has. That makes %1 fields, and "
                 "a project can hold about %2. Use fewer property names, or a format such as tmx."),
        fields, mostFields));
}

void LdtkEntities::writeDefinitions(JsonBuilder& json) const
{
    json.array([&] {
        for (const auto& entry : m_kinds)
            json.line().object([&] { writeDefinition(json, entry.first.first, entry.second); });
    });
}

void LdtkEntities::writeDefinition(JsonBuilder& json, ObjectLayer layer, const Kind& kind) const
{
    const bool isThing = layer == ObjectLayer::Things;
    json.member("identifier", kind.identifier).member("uid", kind.uid);
    json.member("width", m_level.tileSize().width).member("height", m_level.tileSize().height);
    json.member("color", entityColours[int(layer)]).key("tags").tuple(objectLayerNames[int(layer)]);
    json.member("pivotX", pivotOf(layer)).member("pivotY", pivotOf(layer));
    json.member("resizableX", !isThing).member("resizableY", !isThing).member("showName", isThing);
    json.member("hollow", layer <= ObjectLayer::Rooms).member("fillOpacity", isThing ? 1 : 0.08);
    if (kind.tile == 0) {
        json.member("renderMode", isThing ? "Ellipse" : "Rectangle").member("tilesetId", nullptr);
    } else {
        json.member("renderMode", "Tile");
        json.member("tilesetId", m_tilesetUids[m_level.tileset().placeOf(kind.tile).source]);
    }
    writeTileRect(json.key("tileRect"), kind.tile);
    kind.fields.writeDefinitions(json.raw(entityDefaults).key("fieldDefs"));
}

void LdtkEntities::writeInstances(JsonBuilder& json, ObjectLayer layer, const Progress& progress) const
{
    json.array([&] {
        m_objects.forEach(layer, progress, [&](const LevelObject& object) {
            json.line().object([&] { writeInstance(json, object); });
        });
    });
}

void LdtkEntities::writeInstance(JsonBuilder& json, const LevelObject& object) const
{
    const Kind& kind = m_kinds.at({object.layer, std::string(object.kind)});
    const int side = m_level.tileSize().width;
    const double pivot = pivotOf(object.layer);
    const QPointF at = pivot == 0 ? object.bounds.topLeft() : object.bounds.center();
    const Cell pixel{int(at.x()), int(at.y())};

    json.member("__identifier", kind.identifier).member("defUid", kind.uid);
    json.member("iid", m_ids.entityIid(object.layer, object.id));
    json.key("px").tuple(pixel.x, pixel.y).key("__grid").tuple(pixel.x / side, pixel.y / side);
    json.member("__worldX", pixel.x).member("__worldY", pixel.y).key("__pivot").tuple(pivot, pivot);
    json.member("width", std::max(side, int(object.bounds.width())));
    json.member("height", std::max(side, int(object.bounds.height())));
    json.member("__smartColor", entityColours[int(object.layer)]);
    json.key("__tags").tuple(objectLayerNames[int(object.layer)]);
    writeTileRect(json.key("__tile"), object.doorTile);
    kind.fields.writeValues(json.key("fieldInstances"), object, m_ids);
}

void LdtkEntities::writeTileRect(JsonBuilder& json, Gid gid) const
{
    if (gid == 0) {
        json.value(nullptr);
        return;
    }
    const Tileset::Place place = m_level.tileset().placeOf(gid);
    const Rect rect = m_level.tileset().rectOf(place);
    json.object([&] {
        json.member("tilesetUid", m_tilesetUids[place.source]).member("x", rect.x).member("y", rect.y);
        json.member("w", rect.width).member("h", rect.height);
    });
}

QStringList LdtkEntities::notes() const
{
    QStringList notes{
        Text::tr("LDtk's entities are rectangles, so rooms and subregions go out as their bounds.")};
    QStringList renamed = m_levelFields.renamed();
    for (const auto& [key, kind] : m_kinds)
        renamed += kind.fields.renamed();
    renamed.removeDuplicates();
    if (!renamed.isEmpty())
        notes << filled(Text::tr("Fields whose names are taken or are not identifiers are renamed: %1."),
                        renamed.join(", "));
    noteGates(m_level.layout(), notes);
    return notes;
}

} // namespace undercroft
