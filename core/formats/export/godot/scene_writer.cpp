#include "core/formats/export/godot/scene_writer.h"

#include "core/base/text.h"
#include "core/formats/export/writing/identifier.h"

namespace undercroft {
namespace {

constexpr std::array<std::string_view, 4> groupNodeNames{"Subregions", "Rooms", "Doors", "Things"};
constexpr std::array<std::string_view, 3> tileNodeNames{"Floor", "Walls", "ThinWalls"};

std::string nodeName(std::string_view id)
{
    return identifierFor(id, "-");
}

/// The studio's scene for a passage's type or kind, or for a thing's kind; empty without one.
QString scenePathFor(const Skin& skin, const LevelObject& object)
{
    if (object.layer < ObjectLayer::Passages)
        return {};
    const auto& scenes = object.passage ? skin.passageScenes : skin.thingScenes;
    auto found = object.passage ? scenes.find(object.passage->type) : scenes.end();
    if (found == scenes.end())
        found = scenes.find(QString::fromUtf8(object.kind.data(), qsizetype(object.kind.size())));
    return found == scenes.end() ? QString() : found->second;
}

/// Godot cannot make a shape of a polygon that has a hole or touches itself.
bool isSimple(const std::vector<Outline>& outlines)
{
    if (outlines.size() != 1)
        return false;
    Outline corners = outlines.front();
    std::ranges::sort(corners);
    return std::ranges::adjacent_find(corners) == corners.end();
}

} // namespace

SceneWriter::SceneWriter(const TileLevel& level, const Dialect& dialect)
    : m_level(level), m_dialect(dialect), m_objects(level)
{
}

/// Only scenes in use are listed, since Godot refuses the whole file if one that is listed is missing.
void SceneWriter::findScenes(const Progress& progress)
{
    if (m_level.skin().passageScenes.empty() && m_level.skin().thingScenes.empty())
        return;
    for (const ObjectLayer layer : {ObjectLayer::Passages, ObjectLayer::Things}) {
        m_objects.forEach(layer, stageOf(layer, progress), [this](const LevelObject& object) {
            if (const QString path = scenePathFor(m_level.skin(), object); !path.isEmpty())
                m_sceneIds.try_emplace(path, int(m_level.tileset().sources().size() + m_sceneIds.size() + 1));
        });
    }
}

Export SceneWriter::write(const Progress& progress)
{
    findScenes(progress.stage(0, 0.1));
    writeHeader();
    writeTileSet();
    m_out << "\n[node name=\"Level\" type=\"Node2D\"]\n" << m_dialect.rootSettings;
    writeMetadata(m_objects.whole());
    for (const TileLayer layer : tileLayers)
        writeTileLayer(layer, stageOf(layer, progress));
    for (const ObjectLayer layer : objectLayers) {
        startNode(groupNodeNames[int(layer)], "Node2D", ".");
        m_objects.forEach(layer, stageOf(layer, progress),
                          [this](const LevelObject& object) { writeObject(object); });
    }

    QStringList notes;
    if (m_renamed > 0)
        notes << counted(
            m_renamed,
            Text::tr("%1 id cannot be a node's name. The node is renamed, and has the id as metadata."),
            Text::tr("%1 ids cannot be nodes' names. The nodes are renamed, and have the ids as metadata."));
    noteGates(m_level.layout(), notes);
    return m_level.finish(m_out.take(), notes);
}

void SceneWriter::writeHeader()
{
    m_out << "[gd_scene format=" << m_dialect.format << "]\n\n";
    const auto declare = [this](std::string_view type, const QString& path, int id) {
        m_out << "[ext_resource type=\"" << type << "\" path=";
        writeString(m_level.linkTo(path));
        m_out << " id=" << m_dialect.idQuote << id << m_dialect.idQuote << "]\n";
    };
    for (int id = 1; const Tileset::Source& source : m_level.tileset().sources())
        declare(m_dialect.texture, source.sheet.image, id++);
    for (const auto& [path, id] : m_sceneIds)
        declare("PackedScene", path, id);
}

void SceneWriter::startNode(std::string_view name, std::string_view type, std::string_view parent)
{
    m_out << "\n[node name=\"" << name << "\" type=\"" << type << "\" parent=\"" << parent << "\"]\n";
}

void SceneWriter::startTileLayer(TileLayer layer, std::string_view type)
{
    startNode(tileNodeNames[int(layer)], type, ".");
}

void SceneWriter::writeExternal(int id)
{
    m_out << "ExtResource(" << m_dialect.idQuote << id << m_dialect.idQuote << ')';
}

void SceneWriter::writeCorners(const QRectF& rect)
{
    m_out << m_dialect.points << '(' << rect.left() << ", " << rect.top() << ", " << rect.right() << ", "
          << rect.top() << ", " << rect.right() << ", " << rect.bottom() << ", " << rect.left() << ", "
          << rect.bottom() << ")\n";
}

void SceneWriter::writeRect(Rect rect)
{
    m_out << "Rect2(" << rect.x << ", " << rect.y << ", " << rect.width << ", " << rect.height << ")\n";
}

void SceneWriter::writeString(std::string_view text)
{
    m_out << '"';
    for (const char character : text) {
        if (character == '"' || character == '\\')
            m_out << '\\' << character;
        else if (character == '\n' || character == '\r')
            m_out << (character == '\n' ? "\\n" : "\\r");
        else if (character == '\0') // It would end the file for Godot.
            m_out << "\\ufffd";
        else
            m_out << character;
    }
    m_out << '"';
}

void SceneWriter::writeValue(const ObjectField::Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        writeString(*text);
    else if (const auto* flag = std::get_if<bool>(&value))
        m_out << (*flag ? "true" : "false");
    else if (const auto* link = std::get_if<ThingLink>(&value))
        m_out << "NodePath(\"../../Things/" << nodeName(link->thing->id.utf8()) << "\")";
    else if (const auto* real = std::get_if<double>(&value))
        m_out << *real;
    else
        m_out << std::get<qint64>(value);
}

void SceneWriter::writeMetadataKey(std::string_view name)
{
    m_out << m_dialect.metadata.separator << m_dialect.metadata.beforeKey << name
          << m_dialect.metadata.afterKey;
}

void SceneWriter::writeMetadata(const LevelObject& object)
{
    m_out << m_dialect.metadata.start;
    m_out << m_dialect.metadata.beforeKey << "kind" << m_dialect.metadata.afterKey;
    writeString(object.kind);
    for (const auto& [name, text] : {std::pair{"id", &object.id}, std::pair{"label", &object.label}}) {
        if (!text->empty()) {
            writeMetadataKey(name);
            writeString(*text);
        }
    }
    for (const ObjectField& field : object.fields) {
        writeMetadataKey(field.name);
        writeValue(field.value);
    }
    // One dictionary holds the designer's properties, whose names need not be valid names for metadata.
    if (!object.properties.empty()) {
        writeMetadataKey("properties");
        for (std::string_view before = "{"; const ObjectField& property : object.properties) {
            m_out << std::exchange(before, ", ");
            writeString(property.name);
            m_out << ": ";
            writeValue(property.value);
        }
        m_out << '}';
    }
    m_out << m_dialect.metadata.end;
}

int SceneWriter::sceneFor(const LevelObject& object) const
{
    const auto found = m_sceneIds.find(scenePathFor(m_level.skin(), object));
    return found == m_sceneIds.end() ? 0 : found->second;
}

void SceneWriter::writeObject(const LevelObject& object)
{
    const std::string name = nodeName(object.id);
    const std::string_view parent = groupNodeNames[int(object.layer)];
    const int scene = sceneFor(object);
    m_renamed += int(name != object.id);

    m_out << "\n[node name=\"" << name << '"';
    if (scene == 0)
        m_out << " type=\"" << (object.layer == ObjectLayer::Things ? m_dialect.marker : "Area2D") << '"';
    m_out << " parent=\"" << parent << "\" groups=[";
    writeString(object.kind);
    m_out << ']';
    if (scene != 0) {
        m_out << " instance=";
        writeExternal(scene);
    }
    const QPointF position = object.bounds.center();
    m_out << "]\nposition = Vector2(" << position.x() << ", " << position.y() << ")\n";
    if (scene != 0 && object.passage && object.passage->edge().side == Edge::Side::East)
        m_out << "rotation = 1.5707964\n";
    writeMetadata(object);

    if (!object.tiles.empty())
        writeAreaShapes(object, std::string(parent) + '/' + name);
    else if (object.passage && scene == 0)
        writeDoorParts(object, std::string(parent) + '/' + name);
}

void SceneWriter::writeAreaShapes(const LevelObject& area, const std::string& path)
{
    std::vector<Outline> outlines = outlinesOf(area.tiles);
    if (!isSimple(outlines)) {
        outlines.clear();
        for (const Rect rect : area.tiles.rects())
            outlines.push_back(outlinesOf(CellSet(rect)).front());
    }
    const QPointF centre = area.bounds.center();
    for (int number = 1; const Outline& outline : outlines) {
        startNode(number == 1 ? "Shape" : "Shape" + std::to_string(number), "CollisionPolygon2D", path);
        m_out << "polygon = " << m_dialect.points;
        for (std::string_view before = "("; const Cell corner : outline) {
            m_out << std::exchange(before, ", ") << corner.x * m_level.tileSize().width - centre.x() << ", "
                  << corner.y * m_level.tileSize().height - centre.y();
        }
        m_out << ")\n";
        ++number;
    }
}

void SceneWriter::writeDoorParts(const LevelObject& door, const std::string& path)
{
    startNode("Shape", "CollisionPolygon2D", path);
    m_out << "polygon = ";
    writeCorners(door.bounds.translated(-door.bounds.center()));
    if (door.doorTile == 0)
        return;

    const Tileset::Place place = m_level.tileset().placeOf(door.doorTile);
    startNode("Sprite", m_dialect.sprite, path);
    m_out << "scale = Vector2(" << door.bounds.width() / m_level.tileSize().width << ", "
          << door.bounds.height() / m_level.tileSize().height << ")\ntexture = ";
    writeTexture(place.source);
    m_out << "\nregion_enabled = true\nregion_rect = ";
    writeRect(m_level.tileset().rectOf(place));
}

} // namespace undercroft
