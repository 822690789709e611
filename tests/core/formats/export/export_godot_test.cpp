#include "core/rules/step.h"
#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/json_lookup.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/installed.h"
#include "tests/support/paths.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace undercroft {

class ExportGodotTest : public QObject {
    Q_OBJECT

    static QJsonObject throughGodot(const ExportFolder& folder, const QJsonArray& rays = {},
                                    const QJsonArray& points = {})
    {
        folder.put("project.godot", "config_version=4\n");
        folder.put("rays.json", QJsonDocument(rays).toJson());
        folder.put("points.json", QJsonDocument(points).toJson());
        const Result<QByteArray> printed =
            folder.run("godot3-server", {"--path", ".", "-s", sourcePath("tests/consumers/godot3.gd")});
        if (!printed)
            qWarning() << printed.error().message;
        const QString report =
            QString::fromUtf8(printed.value_or("")).section("REPORT ", 1).section('\n', 0, 0);
        return QJsonDocument::fromJson(report.toUtf8()).object();
    }

private slots:
    void godotsPhysicsAllowsTheSameSteps_data()
    {
        QTest::addColumn<bool>("thick");
        QTest::addColumn<int>("seed");
        for (const int seed : {0, 3}) {
            QTest::addRow("thin %d", seed) << false << seed;
            QTest::addRow("thick %d", seed) << true << seed;
        }
    }
    void godotsPhysicsAllowsTheSameSteps()
    {
        NEED_PROGRAM("godot3-server");
        QFETCH(bool, thick);
        QFETCH(int, seed);
        const Layout layout = seed == 0 ? vaultLayout() : jumbledLayout(seed);
        const ExportFolder folder;
        VERIFY_OK(folder.write(layout, {"level.tscn", "godot3", thick ? "thick" : "thin"}));

        const auto tile = [thick](int cell) { return thick ? 2 * cell + 1 : cell; };
        const auto pixel = [&](int cell) { return tile(cell) * 16 + 8; };
        QJsonArray floor;
        QJsonArray rays;
        QJsonArray blocked;
        QJsonArray points;
        QStringList rooms;
        for (const auto& [handle, room] : layout.rooms()) {
            for (const Cell from : room.cells) {
                floor.push_back(QJsonArray{tile(from.x), tile(from.y)});
                points.push_back(QJsonArray{pixel(from.x) + 1, pixel(from.y) + 2});
                rooms << "Rooms/" + room.id.text();
                for (const Cell step : sideSteps) {
                    const Cell to = from + step;
                    rays.push_back(QJsonArray{pixel(from.x), pixel(from.y), pixel(to.x), pixel(to.y)});
                    blocked.push_back(stepBetween(layout, from, to).kind == Step::Kind::Wall);
                }
            }
        }

        const QJsonObject report = throughGodot(folder, rays, points);
        QCOMPARE(report["blocked"].toArray(), blocked);
        QVERIFY(thick || report["floor"].toArray().size() == floor.size());
        for (int index = 0; index < floor.size(); ++index) {
            QVERIFY(report["floor"].toArray().contains(floor[index]));
            QCOMPARE(report["areas"][index].toVariant().toStringList().filter("Rooms/"),
                     QStringList{rooms[index]});
        }
    }

    void nodesAreNamedByIdAndLocksFindTheirKeys()
    {
        NEED_PROGRAM("godot3-server");
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"level.tscn", "godot3"}));
        const QJsonObject report =
            throughGodot(folder, {}, QJsonArray{{QJsonValue(QJsonArray{76 * 16 - 2, 30 * 16 + 9})}});
        const QJsonObject lock = elementWith(report["nodes"], "path", "Doors/vault-door");
        QCOMPARE((QJsonArray{lock["kind"], lock["key"], lock["key_2"], lock["x"]}),
                 (QJsonArray{"locked", "key0", "key3", 76 * 16}));
        QVERIFY(report["areas"][0].toArray().contains("Doors/vault-door"));
        QCOMPARE(elementWith(report["nodes"], "path", "Things/out").value("properties"),
                 (QJsonObject{{"next", "level2"}, {"xp", 40}, {"light", 0.5}, {"lit", true}}));
    }

    void aSkinsScenesAreInstanced()
    {
        NEED_PROGRAM("godot3-server");
        const ExportFolder folder;
        folder.put("props/key.tscn", "[gd_scene format=2]\n[node name=\"Key\" type=\"Sprite\"]\n");
        folder.put("props/drop.tscn", "[gd_scene format=2]\n[node name=\"Drop\" type=\"StaticBody2D\"]\n");
        folder.put("props/skin.json", "{\"format\": \"undercroft-skin\", \"version\": 1, \"scenes\": {"
                                      "\"things\": {\"key\": \"key.tscn\", \"dragon\": \"missing.tscn\"}, "
                                      "\"passages\": {\"drop\": \"res://props/drop.tscn\"}}}");
        VERIFY_OK(folder.write(vaultLayout(), {"level.tscn", "godot3", "", "props/skin.json"}));
        const QJsonValue nodes = throughGodot(folder).value("nodes");
        QCOMPARE(elementWith(nodes, "path", "Things/key3").value("class"), "Sprite");
        QCOMPARE(elementWith(nodes, "path", "Things/in").value("class"), "Position2D");
        QCOMPARE(elementWith(nodes, "passage_type", "drop").value("class"), "StaticBody2D");
    }

    void hostileNamesStayText()
    {
        NEED_PROGRAM("godot3-server");
        const ExportFolder folder;
        VERIFY_OK(folder.write(hostileLayout(), {"level.tscn", "godot3"}));
        const std::vector<QJsonObject> nodes = objectsIn(throughGodot(folder).value("nodes"));
        for (const QString& text : hostileTexts().mid(1)) {
            const auto isIntact = [&](const QJsonObject& node) {
                return node["id"] == text && node["properties"][text] == text;
            };
            QCOMPARE(std::ranges::count_if(nodes, isIntact), 4);
            QCOMPARE(
                std::ranges::count_if(nodes, [&](const QJsonObject& node) { return node["key"] == text; }),
                1);
        }
    }

    void aGodot4SceneHasOnlyWellFormedLines()
    {
        const ExportFolder folder;
        VERIFY_OK(folder.write(hostileLayout(), {"level.tscn"}));
        const QString scene = QString::fromUtf8(folder.bytes("level.tscn"));
        QVERIFY(scene.startsWith("[gd_scene format=4]"));
        QVERIFY(scene.contains("metadata/properties = {\"a,\\\"b\\\"\": \"a,\\\"b\\\"\"}"));

        const QRegularExpression string("\"(?:[^\"\\\\]|\\\\.)*\"");
        const QRegularExpression form("^(\\[\\w+( \\w+=(S|\\d|\\[S\\]))+\\]|[\\w:/]+ = [-\\w(){}:., ]+)$");
        const QRegularExpression node("^\\[node name=\"([-\\w]+)\" type=\"\\w+\"( parent=\"[-\\w/.]+\")?");
        std::set<QString> paths;
        for (const QString& line : scene.split('\n', Qt::SkipEmptyParts)) {
            QVERIFY2(form.match(QString(line).replace(string, "S")).hasMatch(), qPrintable(line));
            if (const auto match = node.match(line); line.startsWith("[node"))
                QVERIFY2(match.hasMatch() && paths.insert(match.captured(2) + match.captured(1)).second,
                         qPrintable(line));
        }
    }
};

UNDERCROFT_SUITE(ExportGodotTest)

} // namespace undercroft

#include "export_godot_test.moc"
