#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/json_lookup.h"
#include "tests/core/formats/export/same_steps.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/installed.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QPainter>

namespace undercroft {

class ExportTiledTest : public QObject {
    Q_OBJECT

    /// The map as Tiled itself understood it.
    static QJsonObject throughTiled(const ExportFolder& folder, const QString& name)
    {
        const Result<QByteArray> ran = folder.run("tiled", {"--export-map", "json", name, "again.json"});
        if (!ran)
            qWarning() << ran.error().message;
        return ran ? folder.json("again.json") : QJsonObject();
    }

    static QJsonObject objectNamed(const QJsonObject& map, const QString& layer, const QString& name)
    {
        return elementWith(elementWith(map["layers"], "name", layer)["objects"], "name", name);
    }

    static QImage drawnByHand(const QJsonObject& map, const QImage& tiles)
    {
        const int width = map["width"].toInt();
        QImage image(width * 16, map["height"].toInt() * 16, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (const QJsonObject& layer : objectsIn(map["layers"])) {
            const QJsonArray data = layer["data"].toArray();
            for (int index = 0; index < data.size(); ++index) {
                if (const int tile = data[index].toInt() - 1; tile >= 0)
                    painter.drawImage(index % width * 16, index / width * 16, tiles, tile % 10 * 16,
                                      tile / 10 * 16, 16, 16);
            }
        }
        return image;
    }

private slots:
    void tiledFindsTheSameSteps()
    {
        NEED_PROGRAM("tiled");
        const ExportFolder folder;
        for (const Layout& layout : {vaultLayout(), jumbledLayout(4)}) {
            for (const char* walls : {"thin", "thick"}) {
                VERIFY_OK(folder.write(layout, {"level.tmx", "", walls}));
                QCOMPARE(firstDisagreement(layout, readTiledJson(throughTiled(folder, "level.tmx")),
                                           walls == QString("thick")),
                         "");
            }
        }
    }

    void tiledReadsBothSpellingsAlike()
    {
        NEED_PROGRAM("tiled");
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"level.tmx"}));
        VERIFY_OK(folder.write(vaultLayout(), {"level.tmj", "", "thin"}));
        const QJsonObject map = throughTiled(folder, "level.tmx");
        QCOMPARE(throughTiled(folder, "level.tmj"), map);

        QStringList names;
        std::set<int> ids;
        for (const QJsonObject& layer : objectsIn(map["layers"])) {
            names << layer["name"].toString();
            for (const QJsonObject& object : objectsIn(layer["objects"]))
                QVERIFY(ids.insert(object["id"].toInt()).second);
        }
        QCOMPARE(names.join(' '), "floor walls thin_walls subregions rooms passages things");
        QCOMPARE(map["nextobjectid"].toInt(), *ids.rbegin() + 1);

        const QJsonObject lock = objectNamed(map, "passages", "vault-door");
        QVERIFY(tiledProperty(lock, "key").toInt() > 0 && tiledProperty(lock, "key_2").toInt() > 0);
        QCOMPARE(tiledProperty(lock, "key"), objectNamed(map, "things", "key0").value("id"));
        QCOMPARE(tiledProperty(lock, "key_2"), objectNamed(map, "things", "key3").value("id"));
        const QJsonObject exit = objectNamed(map, "things", "out");
        QCOMPARE(exit["type"], "exit");
        QCOMPARE(QPointF(exit["x"].toDouble(), exit["y"].toDouble()), QPointF(84.5, 34.5) * 16);
        QCOMPARE((QJsonArray{tiledProperty(exit, "next"), tiledProperty(exit, "xp"),
                             tiledProperty(exit, "light"), tiledProperty(exit, "lit")}),
                 (QJsonArray{"level2", 40, 0.5, true}));
    }

    void tiledDrawsTheTiles()
    {
        NEED_PROGRAM("tmxrasterizer");
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"level.tmx"}));
        VERIFY_OK(folder.write(vaultLayout(), {"level.tmj", "", "thin"}));
        QStringList arguments{"--no-smoothing", "level.tmx", "level.png"};
        for (const char* layer : {"subregions", "rooms", "passages", "things"})
            arguments << "--hide-layer" << layer;
        VERIFY_OK(folder.run("tmxrasterizer", arguments));

        const QImage drawn =
            QImage(folder.path("level.png")).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QCOMPARE(drawn, drawnByHand(folder.json("level.tmj"), QImage(folder.path("undercroft-tiles.png"))));
        const auto lightness = [&](int x, int y) {
            return drawn.pixelColor(x * 16 + 5, y * 16 + 5).lightness();
        };
        QVERIFY(lightness(68, 30) > lightness(66, 30) + 80);
    }

    void theWangSetDescribesEveryWallTileInPlace()
    {
        const ExportFolder folder;
        const Layout layout = jumbledLayout(6);
        VERIFY_OK(folder.write(layout, {"level.tmj", "", "thin"}));
        const QJsonObject map = folder.json("level.tmj");
        const QJsonValue wangTiles = map["tilesets"][0]["wangsets"][0]["wangtiles"];
        QCOMPARE(wangTiles.toArray().size(), 46); // And the lone pillar.

        const QJsonArray walls = map["layers"][1]["data"].toArray();
        int checked = 0;
        for (int index = 0; const Cell cell : CellSet(layout.bounds())) {
            const QJsonValue colours =
                elementWith(wangTiles, "tileid", walls[index++].toInt() - 1).value("wangid");
            for (int side = 0; side < 4 && colours.isArray(); ++side, ++checked) {
                const Cell one = sideSteps[side];
                const Cell next = sideSteps[(side + 1) % 4];
                const bool rock = !layout.roomAt(cell + one);
                QCOMPARE(colours[2 * side] == 1, rock);
                QCOMPARE(colours[2 * side + 1] == 1,
                         rock && !layout.roomAt(cell + next) && !layout.roomAt(cell + one + next));
            }
        }
        QVERIFY(checked > 100);
    }

    void hostileNamesStayText()
    {
        NEED_PROGRAM("tiled");
        for (const char* name : {"level.tmx", "level.tmj"}) {
            const ExportFolder folder;
            VERIFY_OK(folder.write(hostileLayout(), {name}));
            QCOMPARE(folder.files(), (QStringList{name, "undercroft-tiles.png"}));
            const QJsonObject map = throughTiled(folder, name);
            for (const QString& text : hostileTexts().mid(1)) {
                QCOMPARE(tiledProperty(map, text), text);
                for (const char* layer : {"subregions", "rooms", "passages", "things"})
                    QCOMPARE(tiledProperty(objectNamed(map, layer, text), text), text);
                QCOMPARE(objectNamed(map, "things", text + '2').value("type"), text);
            }
        }
    }

    void whatTiledCannotHoldIsChangedAndSaid()
    {
        NEED_PROGRAM("tiled");
        Layout layout = sketch({"a"});
        layout.add(Thing{.id = ThingId("t"),
                         .kind = kinds::note,
                         .text = QString("bell\a") + QChar(0xffff),
                         .properties = {{"name", true}, {"room", 1.5}, {"gold", qint64(1) << 40}}});
        const ExportFolder folder;
        const Result<Export> made = folder.write(layout, {"level.tmx"});
        VERIFY_OK(made);
        QCOMPARE(made->notes.size(), 3);
        const QJsonObject thing = objectNamed(throughTiled(folder, "level.tmx"), "things", "t");
        QCOMPARE(tiledProperty(thing, "note"), "bell\ufffd\ufffd");
        QCOMPARE(tiledProperty(thing, "custom_name"), true);
        QCOMPARE(tiledProperty(thing, "room"), "a");
        QCOMPARE(tiledProperty(thing, "custom_room"), 1.5);
        QCOMPARE(tiledProperty(thing, "gold"), "1099511627776");
    }
};

UNDERCROFT_SUITE(ExportTiledTest)

} // namespace undercroft

#include "export_tiled_test.moc"
