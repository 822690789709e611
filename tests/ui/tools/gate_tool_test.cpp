#include "core/base/text.h"
#include "core/rules/check.h"
#include "tests/ui/support/driver.h"

namespace undercroft {
namespace {

/// Three subregions in a row, 20 cells wide, with their middles at 10,10, 30,10 and 50,10.
Layout threeSubregions()
{
    Layout layout({60, 20});
    for (const int index : {0, 1, 2})
        layout.putSubregion({.id = SubregionId(std::string(1, char('a' + index))),
                             .area = Area(Rect{index * 20, 0, 20, 20})});
    return layout;
}

QString gatesShown(const Driver& driver)
{
    QStringList gates;
    for (const Gate& gate : driver.layout().gates())
        gates << filled("%1>%2:%3%4", gate.from, gate.to, gate.key, QString(gate.singleUse ? "!" : ""));
    return gates.join(' ');
}

} // namespace

class GateToolTest : public QObject {
    Q_OBJECT

private slots:
    void aDragDeclaresAGateAndGenerationBuildsIt()
    {
        Driver driver(threeSubregions());
        driver.key("Shift+G");
        driver.drag({5, 5}, {25, 5});
        driver.drag({25, 5}, {45, 5});
        QCOMPARE(gatesShown(driver), "a>b:brass b>c:silver");
        driver.key("Ctrl+R");
        const CheckReport report = checkLayout(driver.layout());
        QVERIFY2(report.solvable && !report.hasErrors(), qPrintable(driver.message()));
        QCOMPARE(report.figures.locks, 2);
    }

    void aDragThatMakesNoGateChangesNothing()
    {
        Driver driver(threeSubregions());
        driver.key("Shift+G");
        driver.drag({5, 5}, {25, 5});
        driver.drag({25, 5}, {5, 5});
        QCOMPARE(driver.message(), "b and a already have a gate");
        driver.drag({45, 5}, {50, 5});
        driver.press({45, 5});
        driver.key("Esc");
        driver.release({25, 5});
        QCOMPARE(gatesShown(driver), "a>b:brass");
    }

    void theChosenGateCanBeEditedAndDeleted()
    {
        Driver driver(threeSubregions());
        driver.key("Shift+G");
        driver.enter(driver.find("gate.key"), "bone");
        driver.drag({5, 5}, {25, 5});
        driver.drag({25, 5}, {45, 5});
        driver.click({20, 10});
        QCOMPARE(gatesShown(driver), "a>b:bone b>c:brass");
        driver.enter(driver.find("gate.key"), "small");
        QTest::keyClick(&driver.find("gate.singleUse"), Qt::Key_Space);
        QTest::mouseClick(&driver.find("gate.reverse"), Qt::LeftButton);
        QCOMPARE(gatesShown(driver), "b>a:small! b>c:brass");
        driver.click({20, 10});
        driver.key("Del");
        QCOMPARE(gatesShown(driver), "b>c:brass");
        driver.key("Ctrl+Z");
        QCOMPARE(gatesShown(driver), "b>a:small! b>c:brass");
    }
};

UNDERCROFT_SUITE(GateToolTest)

} // namespace undercroft

#include "gate_tool_test.moc"
