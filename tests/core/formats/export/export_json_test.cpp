#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/json_lookup.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/installed.h"
#include "tests/support/outside_samples.h"
#include "tests/support/paths.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace undercroft {

class ExportJsonTest : public QObject {
    Q_OBJECT

    static Result<QByteArray> validated(const ExportFolder& folder, const QString& name,
                                        const QString& schema)
    {
        return folder.run(systemPython,
                          {"-m", "jsonschema", "--validator", "Draft7Validator", "-i", name, schema});
    }

    static void collect(const QJsonValue& value, const QString& key, QVariantList& found)
    {
        const QJsonObject object = value.toObject();
        if (object.contains(key))
            found << object[key].toVariant();
        for (const auto& child : object)
            collect(child, key, found);
        for (const auto& child : value.toArray())
            collect(child, key, found);
    }

    static std::vector<QJsonObject> entitiesIn(const QJsonObject& project, const QString& layer)
    {
        return objectsIn(
            elementWith(project["levels"][0]["layerInstances"], "__identifier", layer)["entityInstances"]);
    }

private slots:
    void schemasAcceptTheFiles_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("schema");
        QTest::addRow("game") << "level.json" << sourcePath("resources/schemas/game.schema.json");
        QTest::addRow("ldtk") << "level.ldtk" << outsideSample("ldtk/JSON_SCHEMA.json");
    }
    void schemasAcceptTheFiles()
    {
        QFETCH(QString, name);
        QFETCH(QString, schema);
        const ExportFolder folder;
        if (schema.isEmpty())
            QSKIP(noOutsideSamples);
        NEED_INSTALLED("python3-jsonschema", hasJsonSchema());
        for (const Layout& layout : {vaultLayout(), hostileLayout(), Layout({2, 3})}) {
            VERIFY_OK(folder.write(layout, {name}));
            VERIFY_OK(validated(folder, name, schema));
        }
        folder.put(name, "{}");
        QVERIFY(!validated(folder, name, schema));
    }

    void ldtksIdsAreUniqueAndItsReferencesResolve()
    {
        const ExportFolder folder;
        VERIFY_OK(folder.write(hostileLayout(), {"level.ldtk"}));
        const QJsonObject project = folder.json("level.ldtk");
        const auto all = [&](const QString& key) {
            QVariantList found;
            collect(project, key, found);
            return QVariant(found).toStringList();
        };
        for (const char* key : {"uid", "iid", "defUid", "layerDefUid", "levelId", "entityIid", "layerIid",
                                "levelIid", "identifier"})
            QVERIFY2(!all(key).isEmpty(), key);
        QCOMPARE(all("uid").removeDuplicates() + all("iid").removeDuplicates(), 0);
        for (const QString& uid : all("uid") + all("defUid") + all("layerDefUid") + all("levelId"))
            QVERIFY(all("uid").contains(uid) && uid.toInt() < project["nextUid"].toInt());
        for (const QString& iid : all("entityIid") + all("layerIid") + all("levelIid"))
            QVERIFY(all("iid").contains(iid));
        const QRegularExpression identifier("^[A-Za-z_][A-Za-z_0-9]*$");
        for (const QString& name : all("identifier"))
            QVERIFY2(identifier.match(name).hasMatch(), qPrintable(name));

        QStringList keys;
        for (const QJsonObject& lock : entitiesIn(project, "passages")) {
            for (const QJsonObject& thing : entitiesIn(project, "things")) {
                if (thing["iid"] == ldtkField(lock, "key")["entityIid"])
                    keys << ldtkField(thing, "label").toString();
            }
        }
        QCOMPARE(keys, hostileTexts().mid(1));
    }

    void ldtksEditorAndItsGamesSeeTheSame()
    {
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"level.ldtk"}));
        const QJsonObject project = folder.json("level.ldtk");
        const QJsonObject walls =
            elementWith(project["levels"][0]["layerInstances"], "__identifier", "walls");
        QVERIFY(walls["gridTiles"].toArray().size() > 50);
        for (const QJsonObject& tile : objectsIn(walls["gridTiles"])) {
            QCOMPARE(tile["d"][0].toInt(), tile["px"][0].toInt() / 16 + tile["px"][1].toInt() / 16 * 91);
            QCOMPARE(tile["t"].toInt(), tile["src"][0].toInt() / 16 + tile["src"][1].toInt() / 16 * 10);
        }
        const QJsonObject exit = entitiesIn(project, "things")[1];
        QCOMPARE(ldtkField(exit, "xp"), 40);
        for (const QJsonObject& field : objectsIn(exit["fieldInstances"]))
            QCOMPARE(field["realEditorValues"][0]["params"][0], field["__value"]);
    }

    void theGameFormatHasTheGraphAndTheOutlines()
    {
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"level.json"}));
        const QJsonObject game = folder.json("level.json");
        const auto leadsTo = [&](const char* from, const char* to) {
            return !elementWith(game["graph"][from], "to", to).isEmpty();
        };
        QVERIFY(leadsTo("g", "f") && !leadsTo("f", "g") && leadsTo("b", "c") && leadsTo("c", "b"));
        const QJsonObject hall = elementWith(game["rooms"], "id", "a");
        QCOMPARE(QJsonDocument(hall["outlines"].toArray()).toJson(QJsonDocument::Compact),
                 "[[[67,29],[72,29],[72,34],[67,34]],[[69,33],[70,33],[70,32],[69,32]]]");
        QCOMPARE(game["grid"][29][67], hall["number"]);
        QCOMPARE(hall["subregion"], "west");

        VERIFY_OK(folder.write(hostileLayout(), {"level.json"}));
        for (const QString& text : hostileTexts())
            QCOMPARE(
                elementWith(folder.json("level.json").value("rooms"), "id", text).value("properties")[text],
                text);
    }
};

UNDERCROFT_SUITE(ExportJsonTest)

} // namespace undercroft

#include "export_json_test.moc"
