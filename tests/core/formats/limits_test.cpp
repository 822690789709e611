#include "core/edit/clip_layout.h"
#include "core/edit/paste.h"
#include "core/formats/import/import.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "tests/support/suite.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace undercroft {
namespace {

/// A JSON list's items, each from a pattern with @ for its position and ^ for the next.
QByteArray numbered(int count, const QByteArray& pattern)
{
    QByteArrayList items;
    for (int index = 0; index < count; ++index)
        items << QByteArray(pattern)
                     .replace('@', QByteArray::number(index))
                     .replace('^', QByteArray::number(index + 1));
    return items.join(',');
}

/// Single quotes stand for double ones.
QByteArray asJson(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray largestMapWith(const QByteArray& members)
{
    return asJson("{'format':'undercroft','version':1,'width':4096,'height':4096," + members + "}");
}

} // namespace

/// Small inputs that ask for much, read under a memory cap. Work that grew with the square of one would run
/// out of memory or into CTest's timeout.
class LimitsTest : public QObject {
    Q_OBJECT

    static void capMemory([[maybe_unused]] std::optional<quint64> bytes)
    {
#ifdef Q_OS_LINUX
        rlimit cap{};
        getrlimit(RLIMIT_AS, &cap);
        cap.rlim_cur = bytes.value_or(cap.rlim_max);
        QCOMPARE(setrlimit(RLIMIT_AS, &cap), 0);
#endif
    }

private slots:
    void init() { capMemory(1 << 30); }
    void cleanup() { capMemory({}); }

    void aLimitIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("limit");
        const auto room = [](const QByteArray& rows) {
            return largestMapWith("'rooms':[{'id':'a','at':[0,0],'rows':[" + rows + "]}]");
        };
        const auto row = [](const char* name, const QByteArray& bytes, const char* limit = "4096") {
            QTest::newRow(name) << asJson(bytes) << limit;
        };
        row("map", "{'format':'undercroft','version':1,'width':2000000000,'height':2000000000}");
        row("run count", room("'99999999999999999999#'"));
        row("sum of run counts", room("'" + QByteArray("4096#").repeated(10'000) + "'"));
        row("rows", room(numbered(4097, "'4096#'")));
        row("rectangle", largestMapWith("'subregions':[{'id':'a','rects':[[0,0,2000000000,2000000000]]}]"));
        row("passage width", largestMapWith("'passages':[{'from':[0,0],'to':[0,1],'width':2000000000}]"));
        row("nesting", largestMapWith("'name':" + QByteArray(1'000'000, '[')), "64 levels");
        row("Watabou rectangle", "{'rects':[{'x':0,'y':0,'w':2000000000,'h':2000000000}]}");
        row("Watabou spread", "{'rects':[{'x':0,'y':0,'w':1,'h':1},{'x':999999,'y':999999,'w':1,'h':1}]}");
        row("Watabou layers", "{'rects':[" + numbered(1000, "{'x':0,'y':0,'w':4096,'h':4096}") + "]}");
        row("donjon width", "{'cells':[[" + numbered(4097, "4") + "]]}");
        row("donjon height", "{'cells':[" + numbered(4097, "[4]") + "]}");
        row("donjon marks",
            "{'cells':[[4]],'corridor_features':{'a':{'detail':'" + QByteArray(100'000, 'x') + "','marks':[" +
                numbered(10'000, "{'col':0,'row':0}") + "]}}}",
            "256 MiB");
        row("grid width", QByteArray(1'000'000, '.'));
        row("grid height", QByteArray(".\n").repeated(1'000'000));
    }

    void aLimitIsRefusedByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, limit);
        const Result<Opened> opened = readAnyLayout(bytes, "huge");
        VERIFY_FAILS(opened, "huge:");
        VERIFY_FAILS(opened, limit);
        QVERIFY(!repairLayout(bytes));
    }

    void oneHugeRecordIsRefusedByItsLimit_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<QByteArray>("filling");
        QTest::addColumn<QString>("message");
        const QByteArray room = "{'format':'undercroft','version':1,'rooms':[{";
        const auto row = [](const char* name, const QByteArray& opening, const QByteArray& filling,
                            const char* message) {
            QTest::newRow(name) << asJson(opening) << asJson(filling) << message;
        };
        row("rows", room + "'rows':[", "'#',", "rooms[0].rows: the list is over the limit of 4096 items");
        row("rows before the heading", "{'rooms':[{'rows':[", "'#',",
            "rooms[0].rows: the list is over the limit");
        row("one row", room + "'rows':['", "4096#",
            "huge:1:54: a string, number or gap is over the limit of 16 MiB");
        row("coordinates", room + "'at':[", "1,", "rooms[0].at: the list is over the limit of 4096 items");
        row("digits", room + "'seed':", "1", "over the limit of 16 MiB");
        row("gap after the end", largestMapWith("'name':'a'"), " ", "over the limit of 16 MiB");
        row("donjon row", "{'cells':[[", "4,", "cells[0]: the list is over the limit of 4096 items");
        row("Watabou layers", "{'rects':[", "{'x':0,'y':0,'w':4096,'h':4096},",
            "rects[2]: the rectangles overlap");
    }

    void oneHugeRecordIsRefusedByItsLimit()
    {
        QFETCH(QByteArray, opening);
        QFETCH(QByteArray, filling);
        QFETCH(QString, message);
        const QByteArray bytes = opening + filling.repeated((maxFileBytes - opening.size()) / filling.size());
        VERIFY_FAILS(readAnyLayout(bytes, "huge"), message);
    }

    void theLongestTextThatIsSavedIsRead()
    {
        Layout layout(Size{1, 1});
        layout.editSettings().name = QString(maxJsonTextBytes, u'a');
        const Result<Layout> read =
            writeCheckedLayout(layout).and_then([](const QByteArray& bytes) { return readLayout(bytes); });
        VERIFY_OK(read);
        QCOMPARE(read->settings().name.size(), maxJsonTextBytes);
        layout.editSettings().name.back() = u'\n';
        VERIFY_FAILS(writeCheckedLayout(layout), "over the limit of 16 MiB");
    }

    void textOverTheFileLimitIsRefusedUnread()
    {
        // This is what pasting calls, with no file whose size could be asked first.
        const QByteArray text(maxFileBytes + 1, Qt::Uninitialized);
        VERIFY_FAILS(readLayout(text, "The clipboard"), "The clipboard is over the limit of 256 MiB");
    }

#ifdef Q_OS_LINUX
    void anImportTooLargeForMemoryIsRefused()
    {
        const QByteArray doors = ("." + QByteArray(4095, '+') + "\n").repeated(4096);
        VERIFY_FAILS(readAnyLayout(doors, "doors"), "Cannot read doors: there is not enough memory");
    }
#endif

    void overlappingRectanglesCostTheirUnion()
    {
        const Result<Layout> layout = readLayout(
            largestMapWith("'subregions':[{'id':'a','rects':[" +
                           numbered(4000, "[@,0,1,4096],[0,0,^,4096],[0,@,4000,1],[0,0,9,^]") + "]}]"));
        VERIFY_OK(layout);
        QCOMPARE(layout->subregions()[0].area.cells(), CellSet(Rect{0, 0, 4000, 4096}));
    }

    void aRepairRefusesLayerUponLayerOfOverlaps()
    {
        const QByteArray layers = numbered(10'000, "{'id':'s@','rects':[[0,0,4096,4096]]}");
        VERIFY_FAILS(repairLayout(largestMapWith("'subregions':[" + layers + "]")),
                     "overlaps are over the limit");
    }

    void aRepairsNotesGrowInStepWithTheFile()
    {
        const QByteArray bytes =
            largestMapWith("'rooms':[{'id':'" + QByteArray(200'000, 'a') + "','at':[0,0],'rows':['#']}," +
                           numbered(5000, "{'id':'r@','at':[0,0],'rows':['#']}") + "]");
        const Result<Outcome> repaired = repairLayout(bytes);
        VERIFY_OK(repaired);
        QCOMPARE(repaired->layout.rooms().size(), 1);
        QVERIFY(repaired->notes.join(u'\n').size() < 10 * bytes.size());
    }

    void aRepairNamesTheSubregionThatWasOverlapped()
    {
        const Result<Outcome> repaired = repairLayout(largestMapWith(
            "'subregions':[" +
            numbered(4000, "{'id':'s@','rects':[[0,@,1,1]]},{'id':'t@','rects':[[0,@,2,1]]}") + "]"));
        VERIFY_OK(repaired);
        QCOMPARE(repaired->notes.size(), 4000);
        QVERIFY(repaired->notes.back().startsWith("Subregions \"s3999\" and \"t3999\" overlap at 0,3999"));
    }

    void theWidestPassagesAreNarrowed()
    {
        const Result<Outcome> repaired = repairLayout(
            largestMapWith("'rooms':[" + numbered(11, "{'id':'r@','at':[0,@],'rows':['4095#']}") +
                           "],'passages':[" + numbered(10, "{'from':[0,@],'to':[0,^],'width':4096}") + "]"));
        VERIFY_OK(repaired);
        QCOMPARE(repaired->layout.passages().size(), 10);
        for (const auto& [handle, passage] : repaired->layout.passages())
            QCOMPARE(passage.width, 4095);
    }

    void manyThingsOnOneCellAreReadAndPasted()
    {
        const Result<Layout> layout =
            readLayout(largestMapWith("'rooms':[{'id':'a','at':[0,0],'rows':['#']}],'things':[" +
                                      numbered(5000, "{'id':'t@','kind':'trap','at':[0,0]}") + "]"));
        VERIFY_OK(layout);
        const Result<Edited> pasted = pasteClip(*layout, clipFromLayout(*layout), {{9, 9}}, Seed{1});
        VERIFY_OK(pasted);
        QCOMPARE(pasted->layout.thingsIn(Rect{9, 9, 1, 1}).size(), 5000);
    }

    void manyThingsAreCopiedWithoutTheirRoom()
    {
        Clip clip{.box = {0, 0, 200, 100}};
        for (int index = 0; index < 10'000; ++index)
            clip.things.push_back({.id = ThingId(std::to_string(index)),
                                   .kind = kinds::trap,
                                   .at = {index % 100 * 2, index / 200}});
        const Layout copied = layoutFromClip(clip);
        QCOMPARE(copied.things().size(), 10'000);
        QCOMPARE(copied.rooms().size(), 5000);
    }

    void manyLocksDoNotEachListManyKeys()
    {
        const Result<Opened> opened =
            readAnyLayout(asJson("{'rects':[{'x':0,'y':0,'w':3,'h':200}],'doors':[" +
                                 numbered(200, "{'x':1,'y':@,'dir':{'x':1,'y':0},'type':5}") + "],'notes':[" +
                                 numbered(200, "{'text':'A key and a keyhole','pos':{'x':0,'y':@}}") + "]}"));
        VERIFY_OK(opened);
        QCOMPARE(opened->layout.things().size(), 200);
        std::size_t mostKeys = 0;
        for (const auto& [handle, passage] : opened->layout.passages())
            mostKeys = std::max(mostKeys, passage.keys.size());
        QCOMPARE(mostKeys, 16);
    }
};

UNDERCROFT_SUITE(LimitsTest)

} // namespace undercroft

#include "limits_test.moc"
