#include "core/formats/layout_file.h"
#include "core/formats/presets.h"
#include "core/formats/safe_write.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class PresetsTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultComesFirst()
    {
        QStringList names;
        for (const Preset& preset : builtInPresets()) {
            names << preset.name;
            QVERIFY(!preset.description.isEmpty());
            QCOMPARE(preset.recipe.preset, preset.name);
        }
        QCOMPARE(names, (QStringList{"mixed", "catacombs", "caves", "classic", "temple", "warren"}));
        QVERIFY(builtInPresets().front().recipe == Recipe{.preset = "mixed"});
    }

    void aNewMapTakesThePresetsWallsAndPrefabs()
    {
        QVERIFY(!layoutFromPreset({9, 9}, *findPreset("classic")).settings().thinWalls);
        QCOMPARE(layoutFromPreset({9, 9}, *findPreset("temple")).settings().prefabs.size(), 2U);
    }

    void aDesignersPresetIsSavedReplacedAndRemoved()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath("presets");
        const QString name = "../Tomb: <b>two</b>";
        Preset mine{name,
                    "Mine",
                    {.preset = name, .prefabs = {{"ell", 2}}, .gap = 4},
                    false,
                    {{"ell", std::make_shared<Layout>(sketch({"a.", "aa"}))}}};
        VERIFY_OK(savePreset(mine, folder));
        QVERIFY(*findPreset(name, folder) == mine);

        mine.recipe.gap = 1;
        VERIFY_OK(savePreset(mine, folder));
        VERIFY_OK(savePreset({.name = "../Tomb: (b>two</b>"}, folder));
        QCOMPARE(QDir(folder).entryList(QDir::Files).size(), 2);
        QVERIFY(QDir(home.path()).entryList(QDir::Files).isEmpty());
        QCOMPARE(findPreset(name, folder)->recipe.gap, 1);

        VERIFY_OK(removePreset(name, folder));
        VERIFY_FAILS(findPreset(name, folder), "the presets are mixed, ");
        VERIFY_FAILS(removePreset(name, folder), "Cannot remove");
        VERIFY_FAILS(savePreset({.name = "caves"}, folder), "built-in");
        VERIFY_FAILS(savePreset({.name = " "}, folder), "needs a name");
    }

    void anyLayoutServesByItsPathAndABadFileIsNamed()
    {
        const QTemporaryDir folder;
        Layout layout({5, 5});
        layout.editSettings().recipe.method = "maze";
        VERIFY_OK(saveLayout(layout, folder.filePath("crypt.dungeon.json")));
        QCOMPARE(findPreset(folder.filePath("crypt.dungeon.json"), {})->recipe.method, "maze");

        VERIFY_OK(writeFile(folder.filePath("torn.dungeon.json"), "{"));
        QStringList problems;
        QCOMPARE(allPresets(folder.path(), &problems).back().name, "crypt");
        QCOMPARE(problems.filter("torn.dungeon.json").size(), 1);
    }

    void aPresetIsFoundInAnyCaseAndByItsFileName()
    {
        const QTemporaryDir folder;
        VERIFY_OK(savePreset({.name = "Rogue Floor"}, folder.path()));
        for (const char* spelling : {"rogue floor", "rogue-floor"})
            QCOMPARE(findPreset(spelling, folder.path()).value().name, "Rogue Floor");
        QCOMPARE(findPreset("Classic", folder.path()).value().name, "classic");
        VERIFY_FAILS(findPreset("../classic", folder.path()), "no preset or file");
    }
};

UNDERCROFT_SUITE(PresetsTest)

} // namespace undercroft

#include "presets_test.moc"
