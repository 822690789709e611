#include "core/model/floor.h"
#include "core/rules/step.h"
#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/same_steps.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/installed.h"
#include "tests/support/manual.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace undercroft {

/// Runs the code in docs/engines.md, as it stands on the page, on real exports.
class EngineSnippetsTest : public QObject {
    Q_OBJECT

    static QByteArray snippetWith(const QString& language, const QString& words)
    {
        return codeBlocks(pageText("docs/engines.md"), language).filter(words).value(0).toUtf8();
    }

private slots:
    void phaserCollidesWithTheSameWallsAndFindsTheStart()
    {
        NEED_INSTALLED("Phaser", hasPhaser());
        Layout jumble = jumbledLayout(8);
        jumble.add(
            Thing{ThingId("in"), kinds::start, floorOf(jumble, jumble.roomsIn(jumble.bounds())).first()});
        const ExportFolder folder;
        folder.put("scene.js", snippetWith("js", "tilemapTiledJSON"));
        for (const Layout& layout : {vaultLayout(), jumble}) {
            VERIFY_OK(folder.write(layout, {"crypt.tmj"}));
            const Result<QByteArray> printed =
                folder.run("node", {sourcePath("tests/consumers/phaser.js"), "scene.js"});
            VERIFY_OK(printed);
            const QJsonObject made = QJsonDocument::fromJson(*printed).object();

            ReadLevel level =
                readTiledJson({{"tilewidth", 16}, {"tileheight", 16}, {"layers", made["layers"]}});
            for (const auto& tile : made["floor"].toArray())
                level.floor.insert({tile[0].toInt(), tile[1].toInt()});
            for (const auto& tile : made["solid"].toArray())
                level.addSolid({tile[0].toInt(), tile[1].toInt()});
            QCOMPARE(firstDisagreement(layout, level, true), "");
            const Cell startTile = layout[startOf(layout)].at * 2 + Cell{1, 1};
            QCOMPARE(made["hero"].toArray(), (QJsonArray{startTile.x * 16 + 8, startTile.y * 16 + 8}));
        }
    }

    void godot3PutsThePlayerAtTheStartAndAGateInTheLock()
    {
        NEED_PROGRAM("godot3-server");
        const ExportFolder folder;
        const QDir game(sourcePath("tests/consumers/godot3_game"));
        for (const QString& name : game.entryList(QDir::Files))
            QVERIFY(QFile::copy(game.filePath(name), folder.path(name)));
        // The one change that the page names.
        folder.put("game.gd", "extends Node2D\n" +
                                  snippetWith("gdscript", "_ready").replace("instantiate()", "instance()"));
        folder.put("levels/crypt.tscn", {});
        VERIFY_OK(folder.write(vaultLayout(), {"levels/crypt.tscn", "godot3"}));

        const Result<QByteArray> printed = folder.run("godot3-server", {"--path", ".", "--quit"});
        VERIFY_OK(printed);
        QCOMPARE(captures(QString::fromUtf8(*printed), "^REPORT (.*)$"),
                 (QStringList{filled("player at %1,%2", 68 * 16 + 8, 30 * 16 + 8),
                              "brass gate in Level/Doors/vault-door"}));
    }

    void theGameFormatsWallsAreThoseOfTheLayout()
    {
        NEED_PROGRAM("node");
        const Layout layout = vaultLayout();
        const ExportFolder folder;
        VERIFY_OK(folder.write(layout, {"level.json"}));
        QByteArray script = "const level = require('./level.json');\n" + snippetWith("js", "isWalled");
        QByteArray expected;
        for (const Cell cell : floorOf(layout, layout.roomsIn(layout.bounds()))) {
            for (int side = 0; side < 4; ++side) {
                script += filled("console.log(isWalled(%1, '%2'));\n", cell, compass[side]).toUtf8();
                const bool walled =
                    stepBetween(layout, cell, cell + sideSteps[side]).kind == Step::Kind::Wall;
                expected += walled ? "true\n" : "false\n";
            }
        }
        folder.put("walls.js", script);
        const Result<QByteArray> printed = folder.run("node", {"walls.js"});
        VERIFY_OK(printed);
        QCOMPARE(*printed, expected);
    }
};

UNDERCROFT_SUITE(EngineSnippetsTest)

} // namespace undercroft

#include "engine_snippets_test.moc"
