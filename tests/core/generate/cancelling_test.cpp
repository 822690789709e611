#include "core/formats/export/export_layout.h"
#include "core/formats/export/format_table.h"
#include "core/generate/connect.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/populate.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/support/suite.h"

namespace undercroft {

/// Long work says often how far it is, and one "stop" at any of those moments ends it.
class CancellingTest : public QObject {
    Q_OBJECT

    const Layout m_dungeon = dungeon("mixed", {160, 120}, Seed{1}, 4);

    template <typename Work>
    static void verifyStoppable(const QString& name, Work work)
    {
        std::vector<double> shares{0};
        VERIFY_OK(work(Progress([&](double share) {
            shares.push_back(share);
            return true;
        })));
        const auto reports = int(shares.size()) - 1;
        QVERIFY2(reports >= 50, qPrintable(name));
        const auto isOff = [](double before, double after) { return after < before - 1e-9 || after > 1; };
        QVERIFY2(std::ranges::adjacent_find(shares, isOff) == shares.end(), qPrintable(name));
        QVERIFY2(shares.back() > 0.8, qPrintable(name));

        constexpr int moments = 24;
        for (int moment = 0; moment <= moments; ++moment) {
            const int last = (reports - 1) * moment / moments;
            int asked = 0;
            const auto stopped = work(Progress([&](double) { return asked++ != last; }));
            QVERIFY2(!stopped && stopped.error().kind == Error::Kind::Cancelled,
                     qPrintable(filled("%1, at report %2", name, last)));
        }
    }

private slots:
    void generating()
    {
        for (const Layout& layout : {m_dungeon, Layout({160, 120})})
            verifyStoppable("generate",
                            [&](const Progress& progress) { return generate(layout, {}, progress); });
    }

    void linkingAndPopulating()
    {
        Layout unlinked = m_dungeon;
        for (const auto& [handle, passage] : m_dungeon.passages())
            unlinked.remove(handle);
        unlinked.setGates({});
        verifyStoppable("connect",
                        [&](const Progress& progress) { return connectRooms(unlinked, {}, progress); });
        verifyStoppable(
            "loops", [&](const Progress& progress) { return addLoops(m_dungeon, {.share = 1}, progress); });
        verifyStoppable("populate",
                        [&](const Progress& progress) { return populate(m_dungeon, {}, progress); });
    }

    void exporting()
    {
        for (const Exporter& exporter : formatTable()) {
            verifyStoppable(exporter.name, [&](const Progress& progress) {
                return makeExport(m_dungeon, {"level", exporter.name}, formatTable(), progress);
            });
        }
    }
};

UNDERCROFT_SUITE(CancellingTest)

} // namespace undercroft

#include "cancelling_test.moc"
