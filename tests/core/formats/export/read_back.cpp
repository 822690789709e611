#include "tests/core/formats/export/read_back.h"

#include "tests/core/formats/export/json_lookup.h"

#include <QDataStream>
#include <QJsonArray>
#include <QPolygonF>
#include <QRegularExpression>

namespace undercroft {
namespace {

QRectF tiledRect(const QJsonObject& object, QSizeF tile)
{
    const double height = object["height"].toDouble();
    return {object["x"].toDouble() / tile.width(),
            (object["y"].toDouble() - (object.contains("gid") ? height : 0)) / tile.height(),
            object["width"].toDouble() / tile.width(), height / tile.height()};
}

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

QPolygonF pointsIn(const QString& numbers)
{
    QPolygonF points;
    const QStringList parts = numbers.split(',');
    for (int index = 0; index + 1 < parts.size(); index += 2)
        points << QPointF(parts[index].toDouble(), parts[index + 1].toDouble());
    return points;
}

/// The bounds of a polygon in pixels, in tiles.
QRectF boundsIn(const QString& numbers, QPointF tile)
{
    const QRectF box = pointsIn(numbers).boundingRect();
    return {box.x() / tile.x(), box.y() / tile.y(), box.width() / tile.x(), box.height() / tile.y()};
}

void readGodot4Layer(const QString& scene, const QString& node, QPointF tileSize, ReadLevel& level)
{
    QDataStream data(QByteArray::fromBase64(
        captured(node, R"re(tile_map_data = PackedByteArray\("(.*)"\))re").toLatin1()));
    data.setByteOrder(QDataStream::LittleEndian);
    data.skipRawData(2);
    while (!data.atEnd()) {
        std::array<qint16, 6> words{};
        for (qint16& word : words)
            data >> word;
        const auto [x, y, source, column, row, alternative] = words;
        const QString id = captured(scene, QString(R"re(sources/%1 = SubResource\("(.*)"\))re").arg(source));
        const QString atlas = scene.section("id=\"" + id + "\"]", 1).section("\n[", 0, 0);
        const QString tile = QString("\n%1:%2/%3").arg(column).arg(row).arg(alternative);
        if (!atlas.contains(tile + " = 0"))
            continue; // Godot drops a tile that is not declared.
        if (node.startsWith("node name=\"Floor\""))
            level.floor.insert({x, y});
        for (const QString& shape : atlas.split(tile + "/physics_layer_0/").mid(1))
            level.addSolid({x, y},
                           boundsIn(shape.section('(', 1).section(')', 0, 0), tileSize).translated(0.5, 0.5));
    }
}

} // namespace

void ReadLevel::addSolid(Cell tile, const QRectF& withinTile)
{
    solids.emplace(tile, withinTile.translated(tile.x, tile.y));
}

void ReadLevel::addWalls(Cell tile, int sides)
{
    const std::array<QRectF, 4> strips{{{0, 0, 1, 0.1}, {0.9, 0, 0.1, 1}, {0, 0.9, 1, 0.1}, {0, 0, 0.1, 1}}};
    for (int side = 0; side < 4; ++side) {
        if (sides & 1 << side)
            addSolid(tile, strips[side]);
    }
}

ReadLevel readTiledJson(const QJsonObject& map)
{
    const QSizeF tileSize(map["tilewidth"].toInt(), map["tileheight"].toInt());
    std::multimap<int, QRectF> shapes;
    for (const QJsonObject& tileset : objectsIn(map["tilesets"])) {
        for (const QJsonObject& tile : objectsIn(tileset["tiles"])) {
            for (const QJsonObject& shape : objectsIn(tile["objectgroup"]["objects"]))
                shapes.emplace(tileset["firstgid"].toInt() + tile["id"].toInt(), tiledRect(shape, tileSize));
        }
    }

    ReadLevel level;
    const int width = map["width"].toInt();
    for (const QJsonObject& layer : objectsIn(map["layers"])) {
        const QJsonArray data = layer["data"].toArray();
        for (int index = 0; index < data.size(); ++index) {
            const Cell tile{index % width, index / width};
            if (data[index].toInt() != 0 && layer["name"] == "floor")
                level.floor.insert(tile);
            for (auto [shape, end] = shapes.equal_range(data[index].toInt()); shape != end; ++shape)
                level.addSolid(tile, shape->second);
        }
    }
    for (const QJsonObject& door : objectsIn(elementWith(map["layers"], "name", "passages")["objects"]))
        level.doors.push_back(
            {tiledRect(door, tileSize), door["type"].toString(),
             tiledProperty(door, "one_way").toBool() ? tiledProperty(door, "direction").toString() : ""});
    return level;
}

ReadLevel readGodot4(const QString& scene)
{
    ReadLevel level;
    const QPointF tile = pointsIn(captured(scene, R"(tile_size = Vector2i\((.*)\))")).value(0);
    const QStringList blocks = scene.split("\n[");
    for (int index = 0; index < blocks.size(); ++index) {
        const QString& node = blocks[index];
        if (node.contains("type=\"TileMapLayer\""))
            readGodot4Layer(scene, node, tile, level);
        if (!node.contains("parent=\"Doors\""))
            continue;
        const QPointF at = boundsIn(captured(node, R"(position = Vector2\((.*)\))"), tile).topLeft();
        level.doors.push_back(
            {boundsIn(captured(blocks[index + 1], R"(polygon = PackedVector2Array\((.*)\))"), tile)
                 .translated(at),
             captured(node, "metadata/kind = \"(.*)\""),
             node.contains("metadata/one_way = true") ? captured(node, "metadata/direction = \"(.*)\"")
                                                      : ""});
    }
    return level;
}

ReadLevel readLdtk(const QJsonObject& project)
{
    ReadLevel level;
    const QJsonValue layers = project["levels"][0]["layerInstances"];
    const QJsonObject collision = elementWith(layers, "__identifier", "collision");
    const QJsonArray values = collision["intGridCsv"].toArray();
    const QJsonArray sides = elementWith(layers, "__identifier", "wall_sides")["intGridCsv"].toArray();
    const int width = collision["__cWid"].toInt();
    for (int index = 0; index < values.size(); ++index) {
        const Cell tile{index % width, index / width};
        if (values[index] == 1)
            level.floor.insert(tile);
        else if (values[index] == 2)
            level.addSolid(tile);
        level.addWalls(tile, sides[index].toInt());
    }
    const double side = collision["__gridSize"].toInt();
    for (const QJsonObject& door :
         objectsIn(elementWith(layers, "__identifier", "passages")["entityInstances"])) {
        const QSizeF size = QSizeF(door["width"].toInt(), door["height"].toInt()) / side;
        const QPointF corner(door["px"][0].toInt() / side - door["__pivot"][0].toDouble() * size.width(),
                             door["px"][1].toInt() / side - door["__pivot"][1].toDouble() * size.height());
        level.doors.push_back(
            {{corner, size},
             door["__identifier"].toString().toLower(),
             ldtkField(door, "one_way").toBool() ? ldtkField(door, "direction").toString() : ""});
    }
    return level;
}

ReadLevel readGame(const QJsonObject& game)
{
    ReadLevel level;
    for (const Cell cell : CellSet(Rect{0, 0, game["width"].toInt(), game["height"].toInt()})) {
        if (game["grid"][cell.y][cell.x] != 0)
            level.floor.insert(cell);
        level.addWalls(cell, game["walls"][cell.y][cell.x].toInt());
    }
    for (const QJsonObject& door : objectsIn(game["doors"])) {
        const Cell from{door["from"][0].toInt(), door["from"][1].toInt()};
        const Cell step = Cell{door["to"][0].toInt(), door["to"][1].toInt()} - from;
        const int width = door["width"].toInt();
        level.doors.push_back(
            {QRectF(from.x + step.x / 2.0, from.y + step.y / 2.0, step.x ? 1 : width, step.y ? 1 : width),
             door["kind"].toString(),
             door["one_way"].toBool() ? compass[std::ranges::find(sideSteps, step) - sideSteps.begin()]
                                      : ""});
    }
    return level;
}

ReadLevel readGrid(QString text, const QString& legend)
{
    ReadLevel level{.knowsDirections = false};
    const QStringList rows = text.remove(',').split('\n');
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const qsizetype meaning = legend.indexOf(rows[y][x]);
            if (meaning < 1)
                level.addSolid({x, y});
            else
                level.floor.insert({x, y});
            if (meaning > 1)
                level.doors.push_back(
                    {QRectF(x, y, 1, 1), QStringList{"door", "locked", "secret"}[meaning - 2]});
        }
    }
    return level;
}

} // namespace undercroft
