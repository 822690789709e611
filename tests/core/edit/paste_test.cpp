#include "core/edit/clip_layout.h"
#include "core/edit/paste.h"
#include "core/formats/layout_file.h"
#include "core/formats/prefab_library.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace undercroft {

class PasteTest : public QObject {
    Q_OBJECT

    static inline const Selection pair{.rooms = {RoomId("a"), RoomId("b")}};

    static Layout source()
    {
        Layout layout = sketch({".abb.", ".abbc", ".a..c"});
        layout.add(
            Passage{.id = PassageId("gate"), .from = {2, 0}, .to = {1, 0}, .width = 2, .oneWay = true});
        layout.add(Passage{.from = {3, 1}, .to = {4, 1}});
        layout.add(Thing{.id = ThingId("t"), .kind = kinds::trap, .at = {1, 2}});
        return layout;
    }

    static Clip throughAFile(const Selection& selection)
    {
        return clipFromLayout(readLayout(writeLayout(layoutFromClip(Clip::of(source(), selection)))).value());
    }

private slots:
    void aClipTakesWhatBelongsToItsRoomsEveryWayRound()
    {
        for (int way = 0; way < 8; ++way) {
            const Orientation orientation{way >= 4, way % 4};
            const auto pasted = pasteClip(Layout({9, 9}), throughAFile(pair), {{2, 3}, orientation}, Seed{1});
            const Layout& layout = pasted->layout;
            VERIFY_OK(checkInvariants(layout));
            QCOMPARE(layout.passages().size(), 1);
            const Passage& passage = *layout.passages().get(PassageId("gate"));
            QCOMPARE(passage.width, 2);
            QCOMPARE(layout[layout.roomAt(passage.from)].cells.size(), 4);
            QCOMPARE(layout.thingsIn(Rect::of(orientation.apply({0, 2}, {3, 3}) + Cell{2, 3})).size(), 1U);
        }
    }

    void aLoneThingIsPastedWithoutFloor()
    {
        const Clip clip = throughAFile({.things = {ThingId("t")}});
        const auto pasted = pasteClip(source(), clip, {{4, 2}}, Seed{1});
        QCOMPARE(pasted->layout.things().size(), 2);
        QCOMPARE(pictureOf(pasted->layout), pictureOf(source()));
        VERIFY_FAILS(pasteClip(source(), clip, {{0, 0}}, Seed{1}), "is rock");
    }

    void aBlockedPasteNamesTheCell()
    {
        VERIFY_FAILS(pasteClip(source(), throughAFile(pair), {{0, 0}}, Seed{1}), "in the way at 1,0");
        VERIFY_FAILS(pasteClip(source(), throughAFile(pair), {{3, 0}}, Seed{1}), "off the map");

        Layout thick = sketch({"z.....", "......", "......"});
        thick.editSettings().thinWalls = false;
        VERIFY_FAILS(pasteClip(thick, throughAFile(pair), {{1, 0}}, Seed{1}), "too close at 0,0");
        VERIFY_OK(pasteClip(thick, throughAFile(pair), {{2, 0}}, Seed{1}));
        VERIFY_FAILS(pasteClip(thick, Clip::of(sketch({"ab"}), pair), {{3, 1}}, Seed{1}),
                     "rooms touch at 3,1");
    }

    void aDuplicateGoesBesideTheOriginal()
    {
        const Selection a{.rooms = {RoomId("a")}};
        const auto copied = duplicateSelection(sketch({"aa...", "....."}), a, Seed{1});
        QCOMPARE(copied->selection->bounds(copied->layout), (Rect{3, 0, 2, 1}));
        VERIFY_FAILS(duplicateSelection(sketch({"aa."}), a, Seed{1}), "no space");
    }

    void everyBuiltInPrefabIsConnectedAndStampsWithoutThinWalls()
    {
        QStringList problems;
        const std::vector<LibraryPrefab> library = prefabLibrary({}, &problems);
        QCOMPARE(problems, QStringList());
        QVERIFY(library.size() >= 12);
        Layout blank({24, 24});
        blank.editSettings().thinWalls = false;
        for (const LibraryPrefab& entry : library) {
            const auto stamped = pasteClip(blank, clipFromLayout(*entry.prefab.layout), {{1, 1}}, Seed{1});
            VERIFY_OK(stamped);
            QVERIFY2(!checkLayout(stamped->layout).hasErrors(), qPrintable(entry.prefab.name));
        }
    }

    void aPrefabsNameIsTextAndNotAPath()
    {
        const QTemporaryDir folder;
        const QString name = "../Hall <b>";
        VERIFY_OK(savePrefab(name, sketch({"a"}), prefabPath(name, folder.filePath("library"))));
        VERIFY_OK(savePrefab(name, sketch({"aa"}), prefabPath(name, folder.filePath("library"))));
        QCOMPARE(QDir(folder.filePath("library")).entryList(QDir::Files).size(), 1);
        const Prefab saved = prefabLibrary(folder.filePath("library")).front().prefab;
        QCOMPARE(saved.name, name);
        QCOMPARE(saved.layout->size(), (Size{2, 1}));
    }
};

UNDERCROFT_SUITE(PasteTest)

} // namespace undercroft

#include "paste_test.moc"
