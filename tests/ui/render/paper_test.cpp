#include "app/exporters/exporter_table.h"
#include "core/formats/export/export_layout.h"
#include "tests/support/suite.h"
#include "ui/render/pictures/pages.h"

#include <QRegularExpression>

namespace undercroft {

class PaperTest : public QObject {
    Q_OBJECT

private slots:
    void thePdfHasTheChosenPaper_data()
    {
        QTest::addColumn<QString>("paper");
        QTest::addColumn<QSize>("map");
        QTest::addColumn<QSize>("points");
        QTest::newRow("unnamed") << "" << QSize(40, 80) << QSize(595, 842);
        QTest::newRow("a4") << "a4" << QSize(80, 40) << QSize(842, 595);
        QTest::newRow("letter") << "letter" << QSize(40, 80) << QSize(612, 792);
        QTest::newRow("letter on its side") << "letter" << QSize(80, 40) << QSize(792, 612);
    }
    void thePdfHasTheChosenPaper()
    {
        QFETCH(const QString, paper);
        QFETCH(const QSize, map);
        QFETCH(const QSize, points);
        // Letter is the custom there.
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        const auto restoring = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        const Layout layout({map.width(), map.height()});
        const ExportTarget target{.path = "a.pdf", .paper = paper};

        const Result<Export> made = makeExport(layout, target, exporterTable());
        VERIFY_OK(made);
        const QRegularExpressionMatch box = QRegularExpression(R"(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\])")
                                                .match(QString::fromLatin1(made->files.front().bytes));
        QCOMPARE(QSizeF(box.captured(1).toDouble(), box.captured(2).toDouble()).toSize(), points);

        constexpr double unitsPerPoint = Pages::unitsPerMillimetre * 25.4 / 72;
        QCOMPARE((Pages::make(layout, target)->size() / unitsPerPoint).toSize(), points);
    }
};

UNDERCROFT_SUITE(PaperTest)

} // namespace undercroft

#include "paper_test.moc"
