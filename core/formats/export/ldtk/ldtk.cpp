#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/ldtk/ldtk_layers.h"
#include "core/formats/export/tiles/built_in_tiles.h"

namespace undercroft {
namespace {

// What the LDtk editor needs to find, and a level has no say in.
constexpr std::string_view projectDefaults =
    R"("__header__":{"fileType":"LDtk Project JSON","app":"LDtk","doc":"https://ldtk.io/json",)"
    R"("schema":"https://ldtk.io/files/JSON_SCHEMA.json","appAuthor":"Undercroft","appVersion":"1.5.3",)"
    R"("url":"https://ldtk.io"},"jsonVersion":"1.5.3","appBuildId":473703,"identifierStyle":"Free","toc":[],)"
    R"("worldLayout":"Free","worldGridWidth":256,"worldGridHeight":256,"defaultLevelWidth":256,)"
    R"("defaultLevelHeight":256,"defaultPivotX":0,"defaultPivotY":0,"bgColor":"#40465B","minifyJson":false,)"
    R"("externalLevels":false,"exportTiled":false,"simplifiedExport":false,"imageExportMode":"None",)"
    R"("exportLevelBg":true,"backupOnSave":false,"backupLimit":10,"levelNamePattern":"Level_%idx",)"
    R"("customCommands":[],"flags":[],"worlds":[])";
constexpr std::string_view tilesetDefaults =
    R"("embedAtlas":null,"tags":[],"tagsSourceEnumUid":null,"enumTags":[],"customData":[],)"
    R"("savedSelections":[],"cachedPixelData":null)";
constexpr std::string_view levelDefaults =
    R"("worldX":0,"worldY":0,"worldDepth":0,"bgColor":null,"useAutoIdentifier":false,"bgRelPath":null,)"
    R"("bgPos":null,"bgPivotX":0.5,"bgPivotY":0.5,"__smartColor":"#909090","__bgPos":null,)"
    R"("externalRelPath":null,"__neighbours":[])";
class LdtkWriter {
public:
    LdtkWriter(const TileLevel& level, const LdtkSources& sources, const QString& name,
               const Progress& progress)
        : m_level(level),
          m_name(name),
          m_side(level.tileSize().width),
          m_ids(name),
          m_levelUid(m_ids.newUid()),
          m_tilesetUids(newUids(level.tileset().sources().size())),
          m_entities(level, m_ids, m_tilesetUids, progress),
          m_layers(level, sources, m_entities, m_ids, m_tilesetUids)
    {
    }

    Result<Export> write(const Progress& progress)
    {
        if (const Result<> fits = m_entities.validateSize(); !fits)
            return failure(fits);
        m_json.object([&] {
            m_json.raw(projectDefaults).line().member("iid", m_ids.iid("project"));
            m_json.member("dummyWorldIid", m_ids.iid("world")).member("nextUid", m_ids.nextUid());
            for (const char* size : {"defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"})
                m_json.member(size, m_side);
            m_json.member("defaultLevelBgColor", rockColour);
            m_json.line().key("defs").object([&] { writeDefinitions(); });
            m_json.line().key("levels").array([&] { m_json.object([&] { writeLevel(progress); }); });
        });

        return m_level.finish(m_json.take(), m_entities.notes());
    }

private:
    std::vector<int> newUids(std::size_t count)
    {
        std::vector<int> uids(count);
        std::ranges::generate(uids, [this] { return m_ids.newUid(); });
        return uids;
    }

    void writeDefinitions()
    {
        m_layers.writeDefinitions(m_json.key("layers"));
        m_entities.writeDefinitions(m_json.key("entities"));
        m_json.key("tilesets").array([&] {
            std::set<std::string> names;
            for (int position = 0; const Tileset::Source& source : m_level.tileset().sources()) {
                const Sheet& sheet = source.sheet;
                m_json.line().object([&] {
                    m_json.member("identifier",
                                  newLdtkIdentifier(source.builtIn ? "Undercroft" : "Skin", names));
                    m_json.member("uid", m_tilesetUids[position++])
                        .member("relPath", m_level.linkTo(sheet.image));
                    const Size grid = ldtkGridOf(sheet, m_side);
                    m_json.member("__cWid", grid.width).member("__cHei", grid.height);
                    m_json.member("pxWid", sheet.pixels.width).member("pxHei", sheet.pixels.height);
                    m_json.member("tileGridSize", m_side).member("spacing", sheet.spacing);
                    m_json.member("padding", sheet.margin).raw(tilesetDefaults);
                });
            }
        });
        m_entities.writeLevelFieldDefinitions(
            m_json.raw(R"("enums":[],"externalEnums":[])").key("levelFields"));
    }

    void writeLevel(const Progress& progress)
    {
        std::set<std::string> none;
        m_json.member("identifier",
                      newLdtkIdentifier(utf8Of(QString(m_name).replace('-', '_').replace(' ', '_')), none));
        m_json.member("iid", m_ids.iid("level")).member("uid", m_levelUid).member("__bgColor", rockColour);
        m_json.member("pxWid", m_level.size().width * m_side).member("pxHei", m_level.size().height * m_side);
        m_entities.writeLevelFields(m_json.raw(levelDefaults).key("fieldInstances"));
        m_layers.writeInstances(m_json.key("layerInstances"), m_levelUid, progress);
    }

    const TileLevel& m_level;
    QString m_name;
    int m_side;
    LdtkIds m_ids;
    int m_levelUid;
    std::vector<int> m_tilesetUids;
    LdtkEntities m_entities;
    LdtkLayers m_layers;
    JsonBuilder m_json;
};

Result<Export> makeLdtk(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    const Result<TileLevel> level = TileLevel::make(layout, target, Collision::ByShape);
    if (!level)
        return failure(level);
    if (const Size tile = level->tileSize(); tile.width != tile.height)
        return refusal(filled(Text::tr("LDtk's tiles are square, and this skin's are %1."), tile));
    const QString& name = layout.settings().name;
    return ldtkSourcesOf(*level, progress.stage(0, 0.1)).and_then([&](const LdtkSources& sources) {
        return LdtkWriter(*level, sources, name.isEmpty() ? "Level" : name, progress.stage(0.1, 0.2))
            .write(progress.stage(0.2, 1));
    });
}

} // namespace

Exporter ldtkExporter()
{
    return {.name = "ldtk",
            .label = Text::tr("LDtk project"),
            .extensions = {"ldtk"},
            .options = {"walls", "skin"},
            .kind = Exporter::Kind::Tiles,
            .make = makeLdtk};
}

} // namespace undercroft
