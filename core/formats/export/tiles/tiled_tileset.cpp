#include "core/formats/export/tiles/tiled_tileset.h"

#include "core/base/text.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/read_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <bit>

namespace undercroft {
namespace {

struct WangSet {
    QString name;
    QString type;
    QStringList colours;
    std::map<int, std::array<int, 8>> tiles; ///< Colours from 1, clockwise from north.

    /// The neighbours that the set says anything about.
    Neighbours relevant() const { return type == "corner" ? 0xaa : (type == "edge" ? 0x55 : 0xff); }
    bool isThinWalls() const { return type == "edge" && name.contains("thin", Qt::CaseInsensitive); }
    Neighbours having(int tile, int colour) const
    {
        Neighbours bits = 0;
        for (int bit = 0; bit < 8; ++bit)
            bits |= int(tiles.at(tile)[bit] == colour) << bit;
        return bits & relevant();
    }
};

struct TilesetFile {
    Size tileSize;
    Sheet sheet;
    std::map<int, QString> classes;
    std::vector<WangSet> sets;
};

void readTilesetElement(const QXmlStreamReader& xml, TilesetFile& file)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto text = [&](const char* name) { return attributes.value(QLatin1String(name)).toString(); };
    const auto number = [&](const char* name) { return text(name).toInt(); };
    if (xml.name() == u"tileset") {
        file.tileSize = {number("tilewidth"), number("tileheight")};
        file.sheet = {.margin = number("margin"), .spacing = number("spacing")};
    } else if (xml.name() == u"image" && file.classes.empty()) { // Later ones belong to single tiles.
        file.sheet.image = text("source");
        file.sheet.pixels = {number("width"), number("height")};
    } else if (xml.name() == u"tile") {
        file.classes[number("id")] = text("class").isEmpty() ? text("type") : text("class");
    } else if (xml.name() == u"wangset") {
        file.sets.push_back({text("name"), text("type")});
    } else if (xml.name() == u"wangcolor" && !file.sets.empty()) {
        file.sets.back().colours << text("name");
    } else if (xml.name() == u"wangtile" && !file.sets.empty()) {
        const QStringList colours = text("wangid").split(',');
        for (int bit = 0; bit < 8; ++bit)
            file.sets.back().tiles[number("tileid")][bit] = colours.value(bit).toInt();
    }
}

Result<TilesetFile> readTsx(const QByteArray& bytes, const QString& path)
{
    TilesetFile file;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd() && !(xml.isEndElement() && xml.name() == u"tileset")) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            readTilesetElement(xml, file);
    }
    if (xml.hasError())
        return badInput(filled(QStringLiteral("%1:%2:%3: %4"), path, xml.lineNumber(), xml.columnNumber(),
                               xml.errorString()));
    return file;
}

Result<TilesetFile> readTsj(const QByteArray& bytes, const QString& path)
{
    TilesetFile file;
    const auto number = [](JsonValue value) { return value.toInt(0, 1 << 24); };
    const Result<> read = readJson(bytes, path, [&](JsonValue root) {
        file.tileSize = {number(root["tilewidth"]), number(root["tileheight"])};
        file.sheet = {root["image"].toText(),
                      {number(root["imagewidth"]), number(root["imageheight"])},
                      number(root["margin"]),
                      number(root["spacing"])};
        for (const JsonValue tile : root["tiles"].items())
            file.classes[number(tile["id"])] = tile[tile["class"] ? "class" : "type"].toText();
        for (const JsonValue set : root["wangsets"].items()) {
            WangSet& wang = file.sets.emplace_back(WangSet{set["name"].toText(), set["type"].toText()});
            for (const JsonValue colour : set["colors"].items())
                wang.colours << colour["name"].toText();
            for (const JsonValue tile : set["wangtiles"].items()) {
                for (int bit = 0; const JsonValue colour : tile["wangid"].items())
                    wang.tiles[number(tile["tileid"])][bit++ % 8] = number(colour);
            }
        }
    });
    return read.transform([&] { return file; });
}

/// Of the tiles that have the colour, those that differ least from a shape.
std::vector<int> nearestTiles(const WangSet& set, int colour, Neighbours shape)
{
    // A wall with none of the colour would not be seen, so it is drawn solid.
    const Neighbours wanted = (shape & set.relevant()) == 0 ? set.relevant() : shape & set.relevant();
    std::map<int, std::vector<int>> byDistance;
    for (const auto& [tile, colours] : set.tiles) {
        if (const Neighbours has = set.having(tile, colour)) {
            const auto wrong = unsigned(has ^ wanted);
            byDistance[std::popcount(wrong) + std::popcount(wrong & 0x55)].push_back(tile);
        }
    }
    return byDistance.empty() ? std::vector<int>() : byDistance.begin()->second;
}

void takeWalls(const WangSet& set, int colour, Look& look)
{
    for (RoleIndex role = roles::firstWall; role < roles::count; ++role) {
        if (const std::vector<int> tiles = nearestTiles(set, colour, tileRoles()[role].shape); !tiles.empty())
            look.tiles[role] = tiles;
    }
    for (int other = 1; other <= set.colours.size() && !look.tiles.contains(roles::floor); ++other) {
        for (const auto& [tile, colours] : set.tiles) {
            if (other != colour && set.having(tile, other) == set.relevant())
                look.tiles[roles::floor].push_back(tile);
        }
    }
}

void takeThinWalls(const WangSet& set, Look& look)
{
    for (const auto& [tile, colours] : set.tiles) {
        for (Sides sides = 1; sides < 16; ++sides) {
            if (set.having(tile, 1) == neighboursAt(sides))
                look.tiles[roles::thinWall(sides)].push_back(tile);
        }
    }
}

/// What does not depend on the choice of walls.
Skin sharedPart(const TilesetFile& file)
{
    Skin skin{file.tileSize, {file.sheet}};
    for (const auto& [tile, name] : file.classes) {
        if (const RoleIndex role = findRole(name); role != roles::none)
            skin.look.tiles[role].push_back(tile);
    }
    for (const WangSet& set : file.sets) {
        if (set.isThinWalls())
            takeThinWalls(set, skin.look);
    }
    return skin;
}

std::vector<TerrainChoice> choicesOf(const TilesetFile& file)
{
    const QRegularExpression wallWords("wall|rock|cliff|solid", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression floorWords("floor|ground", QRegularExpression::CaseInsensitiveOption);
    const Skin shared = sharedPart(file);
    std::multimap<int, TerrainChoice> ranked;
    for (const WangSet& set : file.sets) {
        for (int colour = 1; colour <= set.colours.size() && !set.isThinWalls(); ++colour) {
            const QString& name = set.colours[colour - 1];
            TerrainChoice choice{set.name + ": " + name, shared};
            takeWalls(set, colour, choice.skin.look);
            const int likeliness = 2 * (int(name.contains(wallWords)) - int(name.contains(floorWords))) +
                                   int(set.name.contains(wallWords));
            if (choice.skin.look.tiles.contains(roles::firstWall))
                ranked.emplace(-likeliness, std::move(choice));
        }
    }
    std::vector<TerrainChoice> choices;
    for (auto& [rank, choice] : ranked)
        choices.push_back(std::move(choice));
    if (choices.empty() && !shared.look.tiles.empty())
        choices.push_back({Text::tr("Tiles by class"), shared});
    return choices;
}

} // namespace

bool isTiledTileset(const QString& path)
{
    return QStringList{"tsx", "tsj", "tmx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<std::vector<TerrainChoice>> readTiledTileset(const QString& path)
{
    const auto read = path.endsWith(".tsj", Qt::CaseInsensitive) ? readTsj : readTsx;
    Result<TilesetFile> file =
        readFile(path).and_then([&](const QByteArray& bytes) { return read(bytes, path); });
    if (!file)
        return failure(file);
    if (file->sheet.image.isEmpty())
        return badInput(filled(Text::tr("%1 holds no tileset that is cut from one image."), path));
    file->sheet.image = QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(file->sheet.image));

    std::vector<TerrainChoice> choices = choicesOf(*file);
    if (choices.empty())
        return badInput(
            filled(Text::tr("%1 has no Wang set, and no tile whose class is floor or wall."), path));
    return choices;
}

} // namespace undercroft
