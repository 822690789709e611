#include "core/formats/export/export_targets.h"
#include "core/formats/layout_file.h"
#include "tests/core/formats/export/export_folder.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QDir>

namespace undercroft {

class ExportGuardsTest : public QObject {
    Q_OBJECT

    static ExportRun runIn(const ExportFolder& folder, const Layout& layout, const PendingExport& pending,
                           const QString& layoutName = "crypt.dungeon.json")
    {
        return runExports(layout, folder.path(layoutName), {&pending, 1}, formatTable(),
                          ExportLog(folder.path("log.ini")));
    }

private slots:
    void theFormatFollowsTheExtensionUnlessNamed()
    {
        const auto nameFor = [](const ExportTarget& target) {
            return exporterFor(target, formatTable()).value()->name;
        };
        QCOMPARE(nameFor({"a.b/Level.TMX"}), "tmx");
        QCOMPARE(nameFor({"level.tscn"}), "godot4");
        QCOMPARE(nameFor({"level.json", "tmj"}), "tmj");
        VERIFY_FAILS(exporterFor({"level.doc"}, formatTable()), "tmx, tmj");
        VERIFY_FAILS(exporterFor({"level.tmx", "doc"}, formatTable()), "no format \"doc\"");
        VERIFY_FAILS(makeExport(vaultLayout(), {"level.tmx", "", "wide"}, formatTable()), "thick");
    }

    void aReloadedLayoutGivesTheSameBytes()
    {
        const Layout layout = jumbledLayout(5);
        const Layout twin = readLayout(writeLayout(layout)).value();
        for (const Exporter& exporter : formatTable()) {
            const ExportTarget target{"level", exporter.name};
            QCOMPARE(makeExport(twin, target, formatTable())->files[0].bytes,
                     makeExport(layout, target, formatTable())->files[0].bytes);
        }
    }

    void aRepaintedImageIsKept()
    {
        const ExportFolder folder;
        VERIFY_OK(folder.write(vaultLayout(), {"level.tmx"}));
        QCOMPARE(folder.write(vaultLayout(), {"level.tmx"})->notes, QStringList());
        folder.put("undercroft-tiles.png", "repainted");
        QVERIFY(folder.write(vaultLayout(), {"level.tscn"})->notes.join(' ').contains("kept as it is"));
        VERIFY_FAILS(folder.write(vaultLayout(), {"undercroft-tiles.png", "txt"}), "never replaces");
        QCOMPARE(folder.bytes("undercroft-tiles.png"), "repainted");
    }

    void aLayoutOrASkinIsNeverReplaced()
    {
        const ExportFolder folder;
        folder.put("skin.json", "art");
        VERIFY_FAILS(folder.write(vaultLayout(), {"crypt.dungeon.json"}), "never replaces");
        VERIFY_FAILS(folder.write(vaultLayout(), {"skin.json", "tmj", "", "skin.json"}), "never replaces");
        QCOMPARE(
            runIn(folder, vaultLayout(), {{folder.path("crypt.json")}, true}, "crypt.json").errors.size(),
            1U);
    }

    void aFailedOrCancelledExportLeavesNothing()
    {
        const ExportFolder folder;
        QVERIFY(QDir(folder.path()).mkdir("level.tmx"));
        VERIFY_FAILS(folder.write(vaultLayout(), {"level.tmx"}), "level.tmx");
        for (const Exporter& exporter : formatTable()) {
            const Result<Export> made = exportLayout(vaultLayout(), {folder.path("out"), exporter.name},
                                                     formatTable(), Progress([](double) { return false; }));
            QVERIFY2(!made && made.error().kind == Error::Kind::Cancelled, qPrintable(exporter.name));
        }
        QCOMPARE(folder.files(), QStringList());
    }

    void runningOutOfMemoryIsARefusal()
    {
        const Exporter greedy{.name = "greedy",
                              .make = [](const Layout&, const ExportTarget&,
                                         const Progress&) -> Result<Export> { throw std::bad_alloc(); }};
        VERIFY_FAILS(makeExport(vaultLayout(), {"level", "greedy"}, {&greedy, 1}),
                     "not enough memory to make level");
    }

    void ldtkRefusesFieldsThatGrowWithTheSquareOfTheThings()
    {
        Layout layout = sketch({"a"});
        for (int number = 0; number < 2000; ++number)
            layout.add(Thing{.id = ThingId::fromText(toText(number)),
                             .kind = kinds::trap,
                             .properties = {{'p' + toText(number), true}}});
        VERIFY_FAILS(makeExport(layout, {"level.ldtk"}, formatTable()), "Use fewer property names");
        VERIFY_OK(makeExport(layout, {"level.tmx"}, formatTable()));
    }

    void targetsAreRememberedByRelativePath()
    {
        Layout layout = sketch({"a"});
        rememberTarget(layout, {"/game/levels/one.tmx"}, "/game/maps/one.dungeon.json");
        rememberTarget(layout, {"/game/levels/one.tmx", "", "thick", "/game/maps/skin.json"},
                       "/game/maps/one.dungeon.json");
        QVERIFY(layout.settings().exports ==
                (std::vector<ExportTarget>{{"../levels/one.tmx", "", "thick", "skin.json"}}));
        QCOMPARE(resolvedTarget(layout.settings().exports[0], "/moved/maps/one.dungeon.json").path,
                 "/moved/levels/one.tmx");
    }

    void aTargetFromElsewhereIsConfirmedOnce()
    {
        const ExportFolder folder;
        const PendingExport named{{folder.path("out/level.tmx")}};
        const ExportRun first = runIn(folder, vaultLayout(), named);
        QCOMPARE(first.held.at(0).reason, HeldExport::Reason::Unconfirmed);
        QVERIFY(!QFile::exists(folder.path("out")));

        QCOMPARE(runIn(folder, vaultLayout(), first.held[0].agreed).written.size(), 1U);
        QCOMPARE(runIn(folder, jumbledLayout(1), named).written.size(), 1U);
        QCOMPARE(runIn(folder, vaultLayout(), named, "other.dungeon.json").held.size(), 1U);
    }

    void aLinkThatNowLeadsElsewhereIsConfirmedAgain()
    {
        const ExportFolder folder;
        const QString path = folder.path("level.txt");
        QCOMPARE(runIn(folder, vaultLayout(), {{path}, true}).written.size(), 1U);
        QVERIFY(QFile::remove(path) && QFile::link(folder.path("notes"), path));
        QVERIFY(runIn(folder, vaultLayout(), {{path}}).held.at(0).description().contains("notes"));
    }

    void aChangedFileIsNeverSilentlyReplaced()
    {
        const ExportFolder folder;
        const PendingExport chosen{{folder.path("level.tmx")}, true};
        folder.put("level.tmx", "someone's map");
        const HeldExport foreign = runIn(folder, vaultLayout(), chosen).held.at(0);
        QCOMPARE(foreign.reason, HeldExport::Reason::NotOurs);
        QCOMPARE(runIn(folder, vaultLayout(), foreign.agreed).written.size(), 1U);

        folder.put("level.tmx", "edited");
        const HeldExport changed = runIn(folder, vaultLayout(), {chosen.target}).held.at(0);
        QCOMPARE(changed.reason, HeldExport::Reason::Changed);
        folder.put("level.tmx", "edited again");
        QCOMPARE(runIn(folder, vaultLayout(), changed.agreed).held.size(), 1U);
        QCOMPARE(folder.bytes("level.tmx"), "edited again");
    }
};

UNDERCROFT_SUITE(ExportGuardsTest)

} // namespace undercroft

#include "export_guards_test.moc"
