#include "core/edit/change.h"
#include "core/edit/delete.h"
#include "core/formats/layout_file.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"
#include "ui/document/document.h"
#include "ui/document/saver.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace undercroft {

class DocumentTest : public QObject {
    Q_OBJECT

    static Result<Edited> withSuffix(const Layout& layout, const QString& suffix)
    {
        return changeSettings(layout, [&](LayoutSettings& settings) { settings.name += suffix; });
    }

private slots:
    void aJumpInTheHistoryAnnouncesEveryStepOnTheWay()
    {
        Document document(sketch({"a.b"}));
        const Layout first = document.layout();
        for (const char* room : {"a", "b"})
            document.apply("Delete", deleteSelection(document.layout(), {.rooms = {RoomId(room)}}));
        document.apply("Rename", withSuffix(document.layout(), "x"));
        const Diff expected = diff(document.layout(), first);
        Diff announced;
        connect(&document, &Document::changed, this, [&](const Diff& changes) { announced = changes; });
        document.goTo(0);
        QVERIFY(announced.settings && std::ranges::is_permutation(announced.rooms, expected.rooms));
        for (const Cell cell : {Cell{0, 0}, Cell{2, 0}})
            QVERIFY(std::ranges::any_of(announced.dirty, [&](Rect dirty) { return dirty.contains(cell); }));
    }

    void anEditThatChangesNothingIsNoStep()
    {
        Document document(sketch({"ab"}));
        QVERIFY(document.apply("Nothing", withSuffix(document.layout(), "")));
        QVERIFY(!document.apply("Refused", refusal("No")));
        QVERIFY(!document.history().canUndo() && !document.isModified());
    }

    void listenersNeverSeeAStaleSelection()
    {
        Document document(sketch({"ab"}));
        const Selection first{.rooms = {RoomId("a")}};
        document.setSelection(first);
        int sound = 0;
        connect(&document, &Document::changed, this,
                [&] { sound += document.selection() == document.selection().within(document.layout()); });
        document.apply("Delete", deleteSelection(document.layout(), first));
        QVERIFY(document.selection().empty() && document.isModified());
        document.undo();
        QVERIFY(document.selection() == first && !document.isModified());
        QCOMPARE(sound, 2);
    }

    void operationsQueueAndBuildOnEachOther()
    {
        Document document(sketch({"a"}));
        for (const QString suffix : {"1", "2", "3"})
            document.run(suffix, [suffix](const Layout& layout, const Progress&) {
                return withSuffix(layout, suffix);
            });
        QTRY_VERIFY(!document.job().isRunning());
        QCOMPARE(document.layout().settings().name, "123");
        QCOMPARE(document.history().position(), 3);
    }

    void aResultForAnOlderLayoutIsDropped()
    {
        Document document(sketch({"a"}));
        const QSignalSpy notes(&document, &Document::noted);
        document.run("Slow", [](const Layout& layout, const Progress&) { return withSuffix(layout, "job"); });
        document.apply("Hand", withSuffix(document.layout(), "hand"));
        QTRY_COMPARE(notes.size(), 1);
        QCOMPARE(document.layout().settings().name, "hand");
    }

    void cancellingReachesTheWork()
    {
        Document document(sketch({"a"}));
        const auto signal = std::make_shared<QSemaphore>();
        document.run("Endless", [signal](const Layout& layout, const Progress& progress) {
            signal->release();
            while (progress.advanceTo(0.5))
                QThread::yieldCurrentThread();
            signal->release();
            return withSuffix(layout, "late");
        });
        signal->acquire();
        document.cancelOperations();
        signal->acquire();
        Job::pool().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!document.history().canUndo());
    }

    void aLateSaveDoesNotMarkNewerEditsAsSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.dungeon.json");
        Document document(sketch({"a"}), path);
        Saver& saver = *new Saver(document);
        for (int edit = 0; edit < 20; ++edit) {
            saver.save();
            document.apply("Rename", withSuffix(document.layout(), "x"));
        }
        saver.finish();
        QVERIFY(document.isModified());
        QCOMPARE(loadLayout(path)->settings().name.size(), 19);
        document.undo();
        QVERIFY(!document.isModified());
    }
};

UNDERCROFT_SUITE(DocumentTest)

} // namespace undercroft

#include "document_test.moc"
