#include "core/formats/export/tiles/skin_file.h"
#include "core/formats/export/tiles/tiled_tileset.h"
#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/json_lookup.h"
#include "tests/core/formats/export/same_steps.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/outside_samples.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

namespace undercroft {

class SkinTest : public QObject {
    Q_OBJECT

    /// 5 by 4 tiles of 24x20, with a margin of 1 and a spacing of 2.
    static void putArt(const ExportFolder& folder, const QString& name)
    {
        folder.put(name, {});
        QImage image(1 + 5 * 26 - 2, 1 + 4 * 22 - 2, QImage::Format_RGB32);
        image.fill(Qt::darkGreen);
        image.save(folder.path(name));
    }

    static void putSkin(const ExportFolder& folder, const QByteArray& members)
    {
        putArt(folder, "art/cave.png");
        folder.put("art/skin.json", R"({"format": "undercroft-skin", "version": 1, "tile_size": [24, 20],
            "image": {"path": "cave.png", "margin": 1, "spacing": 2}, )" +
                                        members + "}");
    }

private slots:
    void theStudiosImageIsUsedWhereItLies()
    {
        const ExportFolder folder;
        putSkin(folder, R"("tiles": {"floor": [3, 4], "wall": 7, "door": 9, "secret": 10})");
        const Result<Export> made = folder.write(vaultLayout(), {"level.tmj", "", "thick", "art/skin.json"});
        VERIFY_OK(made);
        QCOMPARE(made->notes, QStringList());
        QCOMPARE(folder.files(), (QStringList{"art/cave.png", "art/skin.json", "level.tmj"}));

        const QJsonObject map = folder.json("level.tmj");
        QCOMPARE(map["tilesets"][0]["image"], "art/cave.png");
        QCOMPARE(map["tilesets"][0]["columns"], 5);
        QVERIFY(map["layers"][0]["data"].toArray().contains(4) &&
                map["layers"][0]["data"].toArray().contains(5));
        QCOMPARE(firstDisagreement(vaultLayout(), readTiledJson(map), true), "");
    }

    void builtInTilesStandInSoThatNoWallIsLost()
    {
        const ExportFolder folder;
        putSkin(folder, R"("tiles": {"floor": 3, "wall": 7})");
        const Result<Export> made = folder.write(vaultLayout(), {"level.tscn", "", "", "art/skin.json"});
        VERIFY_OK(made);
        QCOMPARE(
            made->notes,
            QStringList{"Built-in tiles stand in for what the skin lacks: door, locked, secret, thin_wall."});
        QCOMPARE(QImage(folder.path("undercroft-tiles-24x20.png")).size(), QSize(240, 160));
        QCOMPARE(firstDisagreement(vaultLayout(), readGodot4(QString::fromUtf8(folder.bytes("level.tscn"))),
                                   false),
                 "");
        VERIFY_FAILS(folder.write(vaultLayout(), {"level.ldtk", "", "", "art/skin.json"}), "square");
    }

    void aSubregionHasItsOwnTiles()
    {
        const ExportFolder folder;
        putArt(folder, "art/ice.png");
        putSkin(folder, R"("tiles": {"floor": 0, "wall": 1},
            "subregions": {"east": {"image": "ice.png", "tiles": {"wall": 2}}, "west": {"tiles": {"floor": 5}}})");
        VERIFY_OK(folder.write(vaultLayout(), {"level.tmj", "", "thin", "art/skin.json"}));
        const QJsonObject map = folder.json("level.tmj");
        const auto gidAt = [&](int layer, int x, int y) {
            return map["layers"][layer]["data"][y * 91 + x].toInt();
        };
        QCOMPARE(gidAt(0, 67, 29), 6);
        QCOMPARE(gidAt(0, 76, 29), 1);
        QCOMPARE(gidAt(1, 66, 29), 2);
        QCOMPARE(gidAt(1, 78, 28), elementWith(map["tilesets"], "name", "ice").value("firstgid").toInt() + 2);
        QCOMPARE(firstDisagreement(vaultLayout(), readTiledJson(map), false), "");

        const Result<Skin> skin = loadSkin(folder.path("art/skin.json"));
        VERIFY_OK(saveSkin(*skin, folder.path("copy.json")));
        QVERIFY(loadSkin(folder.path("copy.json")).value() == *skin);
        QVERIFY(!folder.bytes("copy.json").contains(folder.path().toUtf8()));
    }

    void aBadSkinIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* members, const char* words) {
            QTest::addRow("%s", words) << QByteArray(members) << words;
        };
        row(R"("tiles": {"floor": 20})", "has 20 tiles");
        row(R"("tiles": {"flor": 2})", "no such role");
        row(R"("tiles": {"floor": 2, "wall": 2})", "collide differently");
        row(R"("tiles": {"floor": "two"})", "tiles.floor");
        row(R"("tile": {})", "tile");
        row(R"("subregions": {"east": {"image": "gone.png"}})", "gone.png is missing");
        row(R"("subregions": {"east": {"image": "skin.json"}})", "not a PNG");
    }
    void aBadSkinIsRefusedByName()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, words);
        const ExportFolder folder;
        putSkin(folder, members);
        VERIFY_FAILS(folder.write(vaultLayout(), {"level.tmx", "", "", "art/skin.json"}), words);
        QVERIFY(!QFile::exists(folder.path("level.tmx")));
    }

    void aTilesetOfOursReadsBackAsTheSameWalls()
    {
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"first.tmx"}));
        VERIFY_OK(folder.write(vaultLayout(), {"first.tmj", "", "thin"}));
        folder.put("tiles.tsj",
                   QJsonDocument(folder.json("first.tmj").value("tilesets")[0].toObject()).toJson());
        for (const char* tileset : {"first.tmx", "tiles.tsj"}) {
            const Result<Skin> skin = loadSkin(folder.path(tileset));
            VERIFY_OK(skin);
            for (RoleIndex role = roles::firstDoor; role < roles::count; ++role) {
                if (role != roles::wall(0))
                    QCOMPARE(skin->look.tiles.at(role), std::vector{12 + role - roles::firstDoor});
            }
        }
    }

    void tiledsOwnBlobSetGivesEveryWallShape()
    {
        const QString path = outsideSample("tiled/wangblob.tsx");
        if (path.isEmpty())
            QSKIP(noOutsideSamples);
        QCOMPARE(readTiledTileset(path)->size(), 4U);
        const Result<Skin> skin = loadSkin(path);
        VERIFY_OK(skin);
        QCOMPARE(skin->tileSize, (Size{32, 32}));
        QCOMPARE(skin->look.tiles.at(roles::wall(4 + 8 + 16 + 64)), std::vector{2});
        QCOMPARE(skin->look.tiles.at(roles::floor).front(), 0);
    }
};

UNDERCROFT_SUITE(SkinTest)

} // namespace undercroft

#include "skin_test.moc"
