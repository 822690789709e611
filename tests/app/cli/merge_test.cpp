#include "tests/app/support/workshop.h"
#include "tests/support/installed.h"
#include "tests/support/suite.h"

namespace undercroft {

class MergeTest : public QObject {
    Q_OBJECT

    static Finished merged(const Workshop& shop, const QString& ours, const QString& theirs)
    {
        return shop.shell(filled("undercroft-cli %1 -o ours\nundercroft-cli %2 -o theirs\n"
                                 "git merge-file -p ours base theirs > merged",
                                 ours, theirs));
    }

private slots:
    void initTestCase() { NEED_PROGRAM("git"); }

    void branchesThatRegenerateDifferentSubregionsMerge()
    {
        const Workshop shop;
        for (int seed = 0; seed < runLength("UNDERCROFT_SEEDS", 8); ++seed) {
            const int count = 2 + seed % 3;
            VERIFY_STATUS(
                shop.run(filled("generate --size 72x56 --subregions %1 --seed %2 -o base", count, seed)), 0);
            const Layout base = shop.layout("base");
            const auto regenerating = [&](const QString& file, int offset) {
                return filled("generate %1 --subregion %2 --seed %3", file,
                              base.subregions()[(seed / 3 + offset) % count].id, 1000 + seed + offset);
            };
            VERIFY_STATUS(merged(shop, regenerating("base", 0), regenerating("base", 1)), 0);
            VERIFY_STATUS(shop.run("check merged"), 0);
            QVERIFY(shop.bytes("merged") != shop.bytes("ours") &&
                    shop.bytes("merged") != shop.bytes("theirs"));
            QCOMPARE(shop.run("format merged -o -").out, shop.bytes("merged"));
        }
    }

    void aConflictIsNamedAsOne()
    {
        const Workshop shop;
        VERIFY_STATUS(shop.run("generate --size 40x40 --seed 1 -o base"), 0);
        QVERIFY(merged(shop, "generate base --seed 2", "generate base --seed 3").status > 0);
        QVERIFY(shop.run("check merged").err.startsWith("merged:6:1: a merge conflict marker"));
    }

    void roomsThatMergeIntoAnOverlapAreRepaired()
    {
        const Workshop shop;
        VERIFY_STATUS(
            shop.shell("undercroft-cli new --size 60x30 -o base\n"
                       "undercroft-cli place base --shape round --radius 2 --at 5,5 --id b -o base\n"
                       "undercroft-cli place base --shape round --radius 2 --at 5,20 --id d -o base"),
            0);
        VERIFY_STATUS(merged(shop, "place base --shape round --radius 4 --at 30,15 --id a",
                             "place base --shape round --radius 4 --at 34,15 --id c"),
                      0);
        QVERIFY(shop.run("check merged").err.contains(R"(Rooms "a" and "c" overlap)"));
        VERIFY_STATUS(shop.run("format merged --repair -o merged"), 0);
        QCOMPARE(shop.layout("merged").rooms().size(), 4);
    }
};

UNDERCROFT_SUITE(MergeTest)

} // namespace undercroft

#include "merge_test.moc"
