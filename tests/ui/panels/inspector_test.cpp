#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/showcase.h"
#include "ui/canvas/canvas.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QToolButton>
#include <QToolTip>

namespace undercroft {

class InspectorTest : public QObject {
    Q_OBJECT

    const RoomId m_a{"a"};
    const RoomId m_b{"b"};

    static void tick(QCheckBox& box) { QTest::keyClick(&box, Qt::Key_Space); }

    static void addProperty(Driver& editor, int type, const QString& name)
    {
        editor.find<QPushButton>("addProperty").menu()->actions()[type]->trigger();
        editor.enter(*editor.window().focusWidget(), name);
    }

private slots:
    void aNameIsOneUndoStepAndFollowsUndo()
    {
        Driver editor(sketch({"aabb"}));
        editor.document().setSelection({.rooms = {m_a}});
        editor.key("F2");
        editor.enter(*editor.window().focusWidget(), "<b>Hall</b> %2");
        QCOMPARE(editor.layout().rooms().get(m_a)->name, "<b>Hall</b> %2");
        QCOMPARE(editor.document().history().current().name, "Change name");
        editor.key("Ctrl+Z");
        QCOMPARE(editor.find<QLineEdit>("name").text(), "");
    }

    void aLargeSelectionIsReadAndChangedInTheBackground()
    {
        Driver editor(roomLattice({256, 256}));
        editor.command("edit.selectAll");
        const QList<QCheckBox*> boxes = editor.window().findChildren<QCheckBox*>("kept");
        QTRY_VERIFY(boxes.front()->isVisible());
        tick(editor.find<QCheckBox>("pinned"));
        QVERIFY(editor.document().job().isRunning());
        editor.settle();
        for (const auto& [handle, room] : editor.layout().rooms())
            QVERIFY(room.pinned);
        QTRY_VERIFY(editor.find<QCheckBox>("pinned").isChecked());
    }

    void severalRecordsShowWhereTheyDifferAndChangeTogether()
    {
        Layout layout = sketch({"aabb"});
        layout.change(layout.roomAt({0, 0}), [](Room& room) {
            room.name = "Den";
            room.pinned = true;
        });
        Driver editor(layout);
        editor.document().setSelection({.rooms = {m_a, m_b}});
        QCOMPARE(editor.find<QLineEdit>("name").placeholderText(), "Several");
        QCOMPARE(editor.find<QCheckBox>("pinned").checkState(), Qt::PartiallyChecked);
        tick(editor.find<QCheckBox>("pinned"));
        QVERIFY(editor.layout().rooms().get(m_b)->pinned);
        QCOMPARE(editor.layout().rooms().get(m_a)->name, "Den");
    }

    void aRefusedIdGoesBack()
    {
        Driver editor(sketch({"aabb"}));
        editor.document().setSelection({.rooms = {m_a}});
        editor.enter(editor.find<QLineEdit>("id"), "b");
        QVERIFY(!editor.message().isEmpty() && !editor.document().isModified());
        QCOMPARE(editor.find<QLineEdit>("id").text(), "a");
    }

    void aPassageTakesItsKindKeysDirectionAndWidth()
    {
        Layout layout = sketch({"ab", "ab"});
        const PassageHandle door =
            layout.add(Passage{.from = {0, 0}, .to = {1, 0}, .kind = PassageKind::Door});
        Driver editor(layout);
        editor.document().setSelection({.passages = {layout[door].edge()}});
        QTest::keyClick(&editor.find<QComboBox>("kind"), Qt::Key_Down);
        editor.enter(editor.find<QLineEdit>("keys"), "brass, iron");
        QTest::keyClick(&editor.find<QComboBox>("direction"), Qt::Key_End);
        editor.enter(editor.find<QSpinBox>("width"), "2");
        QVERIFY(editor.layout()[door] == (Passage{.from = {1, 0},
                                                  .to = {0, 0},
                                                  .kind = PassageKind::Locked,
                                                  .keys = {KeyName("brass"), KeyName("iron")},
                                                  .width = 2,
                                                  .oneWay = true,
                                                  .pinned = true}));
        QCOMPARE(editor.document().history().position(), 4);
    }

    void aThingTakesAKindOfTheDesignersOwn()
    {
        Layout layout = sketch({"aa"});
        const ThingHandle thing = layout.add(Thing{.id = ThingId("t"), .kind = kinds::trap, .at = {0, 0}});
        Driver editor(layout);
        editor.document().setSelection({.things = {ThingId("t")}});
        editor.enter(editor.find<QComboBox>("kind"), "fountain");
        QCOMPARE(editor.layout()[thing].kind, ThingKind("fountain"));
    }

    void propertiesAreTypedAndNumbersLocal()
    {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        Driver editor(sketch({"aabb"}));
        editor.document().setSelection({.rooms = {m_a, m_b}});
        addProperty(editor, 0, "music");
        QVERIFY(editor.find("property.music").hasFocus());
        editor.enter(editor.find<QLineEdit>("property.music"), "12");
        addProperty(editor, 1, "light");
        editor.enter(editor.find<QLineEdit>("property.light"), "0,5");
        addProperty(editor, 2, "wet");
        tick(editor.find<QCheckBox>("property.wet"));
        const Properties expected{{"light", 0.5}, {"music", QString("12")}, {"wet", true}};
        QVERIFY(editor.layout().rooms().get(m_b)->properties == expected);

        editor.enter(editor.find<QLineEdit>("property.light"), "1.500");
        QVERIFY(editor.message().contains("0,5"));
        editor.enter(editor.find<QLineEdit>("propertyName.light"), "music");
        QVERIFY(editor.message().contains("already"));
        QVERIFY(editor.layout().rooms().get(m_a)->properties == expected);
    }

    void aLongPropertyIsEditedInSeveralLines()
    {
        Layout layout = sketch({"aabb"});
        layout.editSettings().properties.insert("story", QString("Once\nupon"));
        Driver editor(layout);
        auto& prose = editor.find<QPlainTextEdit>("prose.story");
        prose.moveCursor(QTextCursor::End);
        QTest::keyClick(&prose, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(&prose, "a time");
        QTest::keyClick(&prose, Qt::Key_Return);
        QCOMPARE(std::get<QString>(editor.layout().settings().properties["story"]), "Once\nupon\na time");
    }

    void withNothingSelectedItEditsTheLayout()
    {
        Driver editor(sketch({"aa"}));
        tick(editor.find<QCheckBox>("thinWalls"));
        QVERIFY(!editor.layout().settings().thinWalls);
        editor.key("Ctrl+Z");
        QVERIFY(editor.find<QCheckBox>("thinWalls").isChecked());
    }

    void aNewNoteTakesWhatIsTypedNextAndShowsItUnderThePointer()
    {
        Driver editor(sketch({"aaaa"}));
        editor.key("T");
        editor.find<QToolButton>("thing.note").click();
        editor.click({1, 0});
        auto& text = editor.find<QPlainTextEdit>("text");
        QVERIFY(text.hasFocus());
        QTest::keyClicks(&text, "<b>An altar");
        editor.key("Shift+Return");
        QTest::keyClicks(&text, "drips");
        editor.key("Return");
        QCOMPARE(editor.layout()[editor.layout().thingsIn(Rect::of({1, 0})).at(0)].text,
                 "<b>An altar\ndrips");
        QCOMPARE(editor.document().history().position(), 2);
        QVERIFY(editor.canvas().hasFocus());

        editor.hover({1, 0});
        QHelpEvent resting(QEvent::ToolTip, {}, {});
        QCoreApplication::sendEvent(editor.canvas().viewport(), &resting);
        QVERIFY2(QToolTip::text().contains("Note: &lt;b&gt;An altar"), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }

    void enterInAnyFieldHandsTheKeysBackToTheMap()
    {
        Layout layout = sketch({"ab", "ab"});
        const PassageHandle door = layout.add(Passage{.from = {0, 0}, .to = {1, 0}});
        Driver editor(layout);
        editor.document().setSelection({.passages = {layout[door].edge()}});
        for (const char* field : {"id", "width"}) {
            editor.enter(editor.find(field), "2");
            QVERIFY2(editor.canvas().hasFocus(), field);
        }
    }
};

UNDERCROFT_SUITE(InspectorTest)

} // namespace undercroft

#include "inspector_test.moc"
