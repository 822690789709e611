#include "core/formats/export/tiles/skin_file.h"

#include "core/base/text.h"
#include "core/formats/export/tiles/tiled_tileset.h"
#include "core/formats/export/writing/json_builder.h"
#include "core/formats/export/writing/png.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"

#include <QDir>

namespace undercroft {
namespace {

constexpr std::string_view skinFormat = "undercroft-skin";
constexpr int skinVersion = 1;
constexpr int largestSkinNumber = 1 << 24;

Size readPixelSize(JsonValue value)
{
    if (value.type() != JsonValue::Type::List) {
        const int side = value.toInt(1, largestSkinNumber);
        return {side, side};
    }
    std::vector<int> sides;
    for (const JsonValue side : value.items())
        sides.push_back(side.toInt(1, largestSkinNumber));
    if (sides.size() != 2)
        value.fail(Text::tr("a size is [width, height]"));
    sides.resize(2);
    return {sides[0], sides[1]};
}

Sheet readSheet(JsonValue value, const QDir& folder)
{
    if (value.type() == JsonValue::Type::Text)
        return {skinPathFrom(folder, value.toText())};
    value.allowOnly({"path", "size", "margin", "spacing"});
    return {skinPathFrom(folder, value.required("path").toText()), readPixelSize(value["size"]),
            value["margin"].toInt(0, Skin::maxTileSide), value["spacing"].toInt(0, Skin::maxTileSide)};
}

Look readLook(JsonValue value, const Sheet& inherited, const QDir& folder)
{
    Look look{value["image"] ? readSheet(value["image"], folder) : inherited};
    for (const JsonValue member : value["tiles"].members()) {
        const RoleIndex role = findRole(member.keyText());
        if (role == roles::none)
            member.fail(Text::tr("no such role; they are floor, corridor, wall, wall_N, thin_wall_N, door, "
                                 "locked and secret, the last three also with _vertical"));
        if (member.type() != JsonValue::Type::List) {
            look.tiles[role].push_back(member.toInt(0, largestSkinNumber));
            continue;
        }
        for (const JsonValue tile : member.items())
            look.tiles[role].push_back(tile.toInt(0, largestSkinNumber));
    }
    return look;
}

void readScenes(JsonValue value, const QDir& folder, std::map<QString, QString>& scenes)
{
    for (const JsonValue member : value.members())
        scenes[member.keyText()] = skinPathFrom(folder, member.toText());
}

Result<Skin> readSkinFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(bytes);
    const QDir folder = QFileInfo(path).absoluteDir();
    Skin skin;
    const Result<> read = readJson(*bytes, path, [&](JsonValue root) {
        if (root.required("format").toUtf8() != skinFormat)
            root["format"].fail(Text::tr("a skin's format is \"undercroft-skin\""));
        if (root.required("version").toInt(1, largestSkinNumber) > skinVersion)
            root["version"].fail(Text::tr("this skin needs a newer Undercroft"));
        root.allowOnly(
            {"$schema", "format", "version", "tile_size", "image", "tiles", "subregions", "scenes"});
        if (root["tile_size"])
            skin.tileSize = readPixelSize(root["tile_size"]);
        skin.look = readLook(root, {}, folder);
        for (const JsonValue member : root["subregions"].members()) {
            member.allowOnly({"image", "tiles"});
            skin.subregions[SubregionId::fromText(member.keyText())] =
                readLook(member, skin.look.sheet, folder);
        }
        root["scenes"].allowOnly({"things", "passages"});
        readScenes(root["scenes"]["things"], folder, skin.thingScenes);
        readScenes(root["scenes"]["passages"], folder, skin.passageScenes);
    });
    return read.transform([&] { return skin; });
}

/// A PNG tells its own size, so its artist may add rows. Another kind of image keeps the size on record.
Result<> measure(Sheet& sheet)
{
    if (sheet.image.isEmpty())
        return {};
    QFile file(sheet.image);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return badInput(filled(Text::tr("Its image %1 is missing or cannot be read."), sheet.image));
    sheet.pixels = pngSize(file.read(32)).value_or(sheet.pixels);
    if (sheet.pixels == Size{})
        return badInput(
            filled(Text::tr("%1 is not a PNG, so the skin must give its \"size\"."), sheet.image));
    return {};
}

void writeLook(JsonBuilder& json, const Look& look, const Sheet& inherited, const QDir& folder)
{
    if (const Sheet& sheet = look.sheet; sheet != inherited) {
        json.line().key("image").object([&] {
            json.member("path", folder.relativeFilePath(sheet.image));
            json.key("size").tuple(sheet.pixels.width, sheet.pixels.height);
            json.member("margin", sheet.margin).member("spacing", sheet.spacing);
        });
    }
    json.line().key("tiles").object([&] {
        for (const auto& entry : look.tiles) {
            json.line().key(utf8Of(tileRoles()[entry.first].name)).array([&] {
                for (const int tile : entry.second)
                    json.value(tile);
            });
        }
    });
}

void writeScenes(JsonBuilder& json, const std::map<QString, QString>& scenes, const QDir& folder)
{
    for (const auto& [kind, path] : scenes)
        json.line().member(utf8Of(kind), isGodotPath(path) ? path : folder.relativeFilePath(path));
}

} // namespace

Result<Skin> loadSkin(const QString& path)
{
    Result<Skin> skin =
        isTiledTileset(path)
            ? readTiledTileset(path).transform([](const auto& choices) { return choices.front().skin; })
            : readSkinFile(path);
    if (!skin)
        return skin;
    Result<> valid = measure(skin->look.sheet);
    for (auto entry = skin->subregions.begin(); valid && entry != skin->subregions.end(); ++entry)
        valid = measure(entry->second.sheet);
    if (valid = valid.and_then([&] { return validateSkin(*skin); }); !valid)
        return badInput(path + ": " + valid.error().message);
    return skin;
}

Result<> saveSkin(const Skin& skin, const QString& path)
{
    if (Result<> valid = validateSkin(skin); !valid)
        return valid;
    const QDir folder = QFileInfo(path).absoluteDir();
    JsonBuilder json;
    json.object([&] {
        json.line().member("format", skinFormat).line().member("version", skinVersion);
        json.line().key("tile_size").tuple(skin.tileSize.width, skin.tileSize.height);
        writeLook(json, skin.look, {}, folder);
        json.line().key("subregions").object([&] {
            for (const auto& entry : skin.subregions)
                json.line().key(entry.first.utf8()).object([&] {
                    writeLook(json, entry.second, skin.look.sheet, folder);
                });
        });
        json.line().key("scenes").object([&] {
            json.line().key("things").object([&] { writeScenes(json, skin.thingScenes, folder); });
            json.line().key("passages").object([&] { writeScenes(json, skin.passageScenes, folder); });
        });
        json.line();
    });
    return writeFile(path, json.take());
}

QString skinPathFrom(const QDir& folder, const QString& path)
{
    return isGodotPath(path) ? path : QDir::cleanPath(folder.absoluteFilePath(path));
}

bool isGodotPath(const QString& path)
{
    return path.startsWith("res://") || path.startsWith("uid://");
}

} // namespace undercroft
