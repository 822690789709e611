#include "core/base/fixed_seed.h"
#include "core/formats/layout_file.h"
#include "core/rules/check.h"
#include "tests/ui/manual/album.h"
#include "tests/ui/support/driver.h"
#include "ui/document/live_check.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QLineEdit>

namespace undercroft {

/// Follows docs/tutorial.md, a function for each of its sections. A reader's seeds are random, so it must
/// work with any.
class TutorialTest : public QObject {
    Q_OBJECT

    static constexpr int picturedSeed = 3;
    static constexpr Cell cave{13, 16};
    static constexpr Cell diamond{42, 16};
    static constexpr Cell ring{42, 22};

    const Layout& layout() const { return m_driver->layout(); }
    const Room& roomAt(Cell cell) const { return layout()[layout().roomAt(cell)]; }

    void picture(const QString& name, const std::function<QImage()>& take) const
    {
        if (m_seed == picturedSeed)
            keepPicture("tutorial-" + name, take());
    }

    void pictureMap(const QString& name) const
    {
        picture(name, [this] { return stillOfMap(*m_driver); });
    }

    void rename(const QString& name)
    {
        m_driver->key("F2");
        m_driver->enter(*QApplication::focusWidget(), name);
    }

    /// Clicks the room that holds a cell, where no thing or passage would take the click.
    void clickFloorOf(Cell inRoom, Qt::KeyboardModifiers modifiers = {})
    {
        for (const Cell cell : roomAt(inRoom).cells) {
            if (layout().thingsIn(Rect::of(cell)).empty() && layout().passagesIn(Rect::of(cell)).empty())
                return m_driver->click(cell, modifiers);
        }
        QFAIL("The room has no bare floor");
    }

    void pressWithNewSeed(const QString& keys)
    {
        const FixedSeed seed(Random(Seed(m_seed), keys.toStdString()).seed());
        m_driver->key(keys);
    }

    void planTheLevel()
    {
        m_driver->onNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Crypt");
            dialog.findChild<QWidget*>("width")->setProperty("value", 56);
            dialog.findChild<QWidget*>("height")->setProperty("value", 32);
            dynamic_cast<QDialog&>(dialog).accept();
        });
        m_driver->key("Ctrl+N");
        m_driver->key("G");
        m_driver->drag({0, 0}, {26, 31});
        rename("Caves");
        m_driver->drag({55, 0}, {29, 31});
        rename("Vault");
        m_driver->key("Shift+G");
        m_driver->drag(cave, diamond);
        QCOMPARE(layout().subregions().at(diamond)->name, "Vault");
        QCOMPARE(layout().gates().size(), 1);
    }

    void placeRooms()
    {
        m_driver->key("1");
        m_driver->click(cave);
        m_driver->key("3");
        m_driver->drag(diamond, diamond + Cell{7, 0});
        m_driver->key("2");
        m_driver->drag(diamond, diamond + Cell{3, 0}, Qt::AltModifier);
        QCOMPARE(layout().rooms().size(), 3);

        m_driver->key("Ctrl+J");
        m_driver->key("T");
        m_driver->click(cave, Qt::ShiftModifier);
        m_driver->find<QAbstractButton>("thing.exit").click();
        m_driver->click(diamond);
        QCOMPARE(checkLayout(layout()).verdict(), "Solvable");
        QCOMPARE(checkLayout(layout()).figures.locks, 1);
        m_driver->key("S");
        m_driver->key("Esc");
        pictureMap("rooms");
    }

    void rollAgain()
    {
        const CellSet firstCave = roomAt(cave).cells;
        clickFloorOf(cave);
        pressWithNewSeed("R");
        QVERIFY(roomAt(cave).cells != firstCave);

        clickFloorOf(ring);
        clickFloorOf(diamond, Qt::ShiftModifier);
        m_driver->key("L");
        const Layout before = layout();
        pressWithNewSeed("Ctrl+R");
        QVERIFY(layout().rooms().size() > before.rooms().size());
        QVERIFY(roomAt(ring).pinned && roomAt(diamond).pinned);
        for (const Cell pinned : {ring, diamond})
            QCOMPARE(roomAt(pinned), before[before.roomAt(pinned)]);
        QCOMPARE(checkLayout(layout()).verdict(), "Solvable");
        m_driver->key("Esc");
        pictureMap("generated");
    }

    void breakItAndMendIt()
    {
        m_driver->key("C");
        m_driver->drag(cave, ring);
        QCOMPARE(checkLayout(layout()).count(ProblemCode::GateBypassed), 1);
        m_driver->key("S");
        m_driver->key("Esc");
        QTRY_VERIFY(LiveCheck::of(m_driver->document()).isCurrent());
        m_driver->key("F8");
        picture("bypass", [this] { return stillOfCanvasAnd(*m_driver, "dock.problems"); });
        m_driver->key("Alt+Return");
        QCOMPARE(checkLayout(layout()).verdict(), "Solvable");
    }

    void walkIt()
    {
        m_driver->key("F5");
        QVERIFY(m_driver->shell().action("play.start")->isChecked());
        m_driver->key("Esc");
        QVERIFY(!m_driver->shell().action("play.start")->isChecked());
    }

    void saveAndExport()
    {
        const QString file = m_driver->scratchPath("crypt.dungeon.json");
        m_driver->answerNextFileDialog(file);
        m_driver->key("Ctrl+S");
        QVERIFY(loadLayout(file) == layout());

        m_driver->onNextDialog([this](QWidget& dialog) {
            picture("export", [&] { return stillOf(dialog); });
            QTest::keyClick(dialog.findChild<QLineEdit*>("path"), Qt::Key_Return);
        });
        m_driver->key("Ctrl+Shift+E");
        for (const char* name : {"crypt.tmx", "undercroft-tiles.png"})
            QTRY_VERIFY(QFileInfo::exists(m_driver->scratchPath(name)));
    }

    int m_seed = 0;
    std::unique_ptr<Driver> m_driver;

private slots:
    void everyStepDoesWhatItSays_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= runLength("UNDERCROFT_SEEDS", picturedSeed); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void everyStepDoesWhatItSays()
    {
        QFETCH(int, seed);
        const FixedSeed fixed{Seed(seed)};
        m_seed = seed;
        m_driver = std::make_unique<Driver>();
        for (const auto section :
             {&TutorialTest::planTheLevel, &TutorialTest::placeRooms, &TutorialTest::rollAgain,
              &TutorialTest::breakItAndMendIt, &TutorialTest::walkIt, &TutorialTest::saveAndExport}) {
            if (!QTest::currentTestFailed())
                (this->*section)();
        }
    }

    void cleanup() { m_driver.reset(); }
};

UNDERCROFT_SUITE(TutorialTest)

} // namespace undercroft

#include "tutorial_test.moc"
