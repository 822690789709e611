#include "tests/ui/support/driver.h"

namespace undercroft {

class PlaceToolTest : public QObject {
    Q_OBJECT

private slots:
    void aClickGivesWhatWasPreviewedWithItsCorridor()
    {
        Layout layout({48, 32});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{2, 12, 5, 5})});
        Driver editor(layout);
        editor.key("1");
        QTest::keyClick(&editor.find("connect"), Qt::Key_Space);
        editor.hover({30, 15});
        const Layout shown = editor.document().shownLayout();
        QVERIFY(editor.layout() == layout);
        QCOMPARE(shown.rooms().size(), 3);
        editor.click({30, 15});
        QVERIFY(editor.layout() == shown);
    }

    void theOtherButtonDropsADrag()
    {
        Driver editor(Layout({32, 32}));
        editor.key("2");
        editor.press({15, 15});
        editor.hover({18, 15});
        const Layout shown = editor.document().shownLayout();
        QCOMPARE(shown[shown.roomAt({15, 15})].cells.size(), 25);
        editor.click({18, 15}, {}, Qt::RightButton);
        editor.release({18, 15});
        QVERIFY(editor.layout().rooms().empty());
    }

    void theSizeMayGoBeyondTheSlider()
    {
        Driver editor(Layout({200, 200}));
        editor.key("1");
        editor.enter(editor.find("cells"), "5000");
        editor.click({100, 100});
        QCOMPARE(editor.layout()[editor.layout().roomAt({100, 100})].cells.size(), 5000);
    }
};

UNDERCROFT_SUITE(PlaceToolTest)

} // namespace undercroft

#include "place_tool_test.moc"
