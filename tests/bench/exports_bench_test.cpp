#include "app/exporters/exporter_table.h"
#include "core/model/limits.h"
#include "tests/bench/command_costs.h"
#include "tests/support/suite.h"
#include "ui/render/pictures/picture.h"

namespace undercroft {

/// Every format on every workload, by the command line. `exports_bench_test thin:4096` runs one group on one.
class ExportsBench : public QObject {
    Q_OBJECT

    CommandCosts m_costs;

    /// Each format that takes the option, or with none each that takes neither walls nor a scale.
    void exportEach(const QString& option, const QString& value, const QString& shown)
    {
        QFETCH(const Workload, workload);
        for (const Exporter& exporter : exporterTable()) {
            const QString own = exporter.options.contains("walls")
                                    ? "walls"
                                    : (exporter.options.contains("scale") ? "scale" : "");
            if (own != option)
                continue;
            const QString flag = option.isEmpty() ? QString() : " --" + option + ' ' + value;
            m_costs.measure(
                "export " + exporter.name + shown, workload,
                filled("export %1 --format %2%3 -o out", m_costs.fileOf(workload), exporter.name, flag));
        }
    }

private slots:
    void thin_data() { addWorkloadRows(); }
    void thin() { exportEach("walls", "thin", ", thin"); }

    void thick_data() { addWorkloadRows(); }
    void thick() { exportEach("walls", "thick", ", thick"); }

    void plain_data() { addWorkloadRows(); }
    void plain() { exportEach({}, {}, {}); }

    /// At the one scale that fits every map.
    void pictures_data() { addWorkloadRows(); }
    void pictures()
    {
        const QString scale = toText(largestScale({maxSide, maxSide}));
        exportEach("scale", scale, ", " + scale + " px a cell");
    }

    void cleanupTestCase() { m_costs.print(); }
};

UNDERCROFT_SUITE(ExportsBench)

} // namespace undercroft

#include "exports_bench_test.moc"
