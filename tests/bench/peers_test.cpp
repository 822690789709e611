#include "core/formats/layout_file.h"
#include "core/generate/generate.h"
#include "tests/bench/process_cost.h"
#include "tests/bench/timing_table.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>

namespace undercroft {

/// Undercroft beside other programs on the same work. It prints medians and ratios.
class PeersBenchmark : public QObject {
    Q_OBJECT

    static constexpr int rounds = 7;
    QTemporaryDir m_folder;

    /// `measure(round)` gives one figure.
    template <typename Measure>
    static double medianOfRounds(Measure measure)
    {
        std::vector<double> figures(rounds);
        for (int round = 0; round < rounds; ++round)
            figures[round] = measure(round);
        return medianOf(figures);
    }

    template <typename Work>
    static double timeOf(Work work)
    {
        return medianOfRounds([&](int round) {
            QElapsedTimer timer;
            timer.start();
            work(round);
            return double(timer.nsecsElapsed()) / 1e6;
        });
    }

    /// The whole process, with the median of its wall times.
    ProcessCost costOf(const QStringList& command) const
    {
        ProcessCost cost;
        const double median = medianOfRounds([&](int) {
            cost = costOfRunning(command, m_folder.path());
            if (cost.status != 0)
                QTest::qFail(cost.messages, __FILE__, __LINE__);
            return cost.wallMilliseconds;
        });
        cost.wallMilliseconds = median;
        return cost;
    }

    QString mapOf(int side) const
    {
        const QString name = toText(side) + layoutSuffix;
        runProgram(cliPath(), {"generate", "--size", toText(Size{side, side}), "--seed", "1", "-o", name},
                   m_folder.path());
        return name;
    }

    static double generationTime(int side)
    {
        return timeOf([&](int round) { VERIFY_OK(generate(Layout({side, side}), {.seed = Seed(round)})); });
    }

    /// A room in each leaf and a corridor at each split, as bare bytes.
    static void carveWithLibtcod(int side, int seed)
    {
        Field<char> floor({0, 0, side, side});
        TCOD_Random* random = TCOD_random_new_from_seed(TCOD_RNG_MT, seed);
        TCOD_bsp_t* root = TCOD_bsp_new_with_size(0, 0, side, side);
        TCOD_bsp_split_recursive(root, random, 32, 10, 10, 1.5F, 1.5F);
        const auto carve = [](TCOD_bsp_t* node, void* cells) {
            const auto rectOf = [](const TCOD_bsp_t* part) {
                return Rect{part->x, part->y, part->w, part->h};
            };
            const Rect dug = TCOD_bsp_is_leaf(node) ? rectOf(node).grown(-2)
                                                    : Rect::spanning(rectOf(TCOD_bsp_left(node)).centre(),
                                                                     rectOf(TCOD_bsp_right(node)).centre());
            for (int y = dug.y; y < dug.bottom(); ++y)
                std::fill_n(&(*static_cast<Field<char>*>(cells))[Cell{dug.x, y}], dug.width, 1);
            return true;
        };
        TCOD_bsp_traverse_post_order(root, carve, &floor);
        TCOD_bsp_delete(root);
        TCOD_random_delete(random);
    }

private slots:
    void generate256BesideRotJs()
    {
        const double peer = medianOfRounds([](int round) {
            return runProgram("node", {sourcePath("tests/bench/digger.js"), toText(round + 1)})
                .out.toDouble();
        });
        QVERIFY2(peer > 0, "rot-js did not run; scripts/bench installs it");
        const double ours = generationTime(256);
        qInfo("%.2f ms, rot.js %.0f ms: %.0f times faster (target 300)", ours, peer, peer / ours);
    }

    void generate1024BesideLibtcod()
    {
        const double peer = timeOf([](int round) { carveWithLibtcod(1024, round); });
        const double ours = generationTime(1024);
        qInfo("%.1f ms, libtcod %.2f ms: %.0f times that floor (target 60 at most)", ours, peer, ours / peer);
    }

    void exportTmxBesideTiled()
    {
        for (const int side : {1024, 2048}) {
            const ProcessCost ours = costOf({cliPath(), "export", mapOf(side), "-o", "ours.tmx"});
            const ProcessCost peer = costOf({"tiled", "--export-map", "tmx", "ours.tmx", "theirs.tmx"});
            qInfo("%d: %.0f ms in %.0f MiB, Tiled %.0f ms in %.0f MiB: %.1f times faster (target 4), %.2f of "
                  "its memory",
                  side, ours.wallMilliseconds, ours.mebibytes, peer.wallMilliseconds, peer.mebibytes,
                  peer.wallMilliseconds / ours.wallMilliseconds, ours.mebibytes / peer.mebibytes);
        }
    }
};

UNDERCROFT_SUITE(PeersBenchmark)

} // namespace undercroft

#include "peers_test.moc"
