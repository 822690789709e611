#include "core/formats/layout_file.h"
#include "core/rules/check.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/showcase.h"
#include "ui/document/recent_files.h"
#include "ui/panels/start/map_card.h"
#include "ui/render/thumbnail.h"

#include <QLabel>

namespace undercroft {
namespace {

MapCard& loadedCard(const Driver& driver, const QString& name)
{
    QCoreApplication::processEvents();
    auto& card = driver.find<MapCard>(name);
    if (!QTest::qWaitFor([&] { return !card.isLoading(); }, patienceMilliseconds))
        qFatal("A card never finished loading");
    return card;
}

void clickCard(Driver& driver, const QString& name)
{
    QTest::mouseClick(&loadedCard(driver, name), Qt::LeftButton);
    driver.settle();
}

} // namespace

class StartPageTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickGivesTheDungeonOnTheCard()
    {
        Driver driver;
        driver.enter(driver.find("startWidth"), "72");
        driver.enter(driver.find("startSubregions"), "2");
        const QImage shown = loadedCard(driver, "preset.classic").picture();
        clickCard(driver, "preset.classic");

        const Layout& layout = driver.layout();
        QCOMPARE(layout.size(), (Size{72, 56}));
        QCOMPARE(layout.subregions().size(), 2);
        QCOMPARE(layout.gates().size(), 1U);
        QVERIFY(!layout.settings().thinWalls);
        QVERIFY(!checkLayout(layout).hasErrors());
        QCOMPARE(thumbnail(layout, floorBounds(layout).grown(2), shown.size(),
                           MapStyle::matching(driver.window().palette())),
                 shown);
    }

    void rollingAgainChangesThePictures()
    {
        const Driver driver;
        const QImage first = loadedCard(driver, "preset.mixed").picture();
        QTest::mouseClick(&driver.find("startShuffle"), Qt::LeftButton);
        const QImage second = loadedCard(driver, "preset.mixed").picture();
        QVERIFY(!second.isNull() && second != first);
    }

    void tooManySubregionsAreRefusedOnThePage()
    {
        Driver driver;
        driver.enter(driver.find("startWidth"), "16");
        driver.enter(driver.find("startHeight"), "16");
        driver.enter(driver.find("startSubregions"), "12");
        clickCard(driver, "preset.mixed");
        QVERIFY(!driver.shell().workspace().document());
        QVERIFY(!driver.find<QLabel>("startProblem").text().isEmpty());
    }

    void aBlankMapHasTheChosenSize()
    {
        Driver driver;
        driver.enter(driver.find("startHeight"), "40");
        clickCard(driver, "blankMap");
        QVERIFY(driver.layout() == Layout({64, 40}));
    }

    void aRecentFileIsPicturedAndOpens()
    {
        Driver driver;
        const QString path = driver.scratchPath("crypt.dungeon.json");
        VERIFY_OK(saveLayout(showcase(), path));
        driver.shell().recentFiles().add(path);
        QVERIFY(!loadedCard(driver, "recent.crypt").picture().isNull());
        clickCard(driver, "recent.crypt");
        QCOMPARE(driver.document().path(), path);
    }
};

UNDERCROFT_SUITE(StartPageTest)

} // namespace undercroft

#include "start_page_test.moc"
