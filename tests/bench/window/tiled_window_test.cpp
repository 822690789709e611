#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/bench/timing_table.h"
#include "tests/bench/window/virtual_screen.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QSettings>
#include <QThread>

namespace undercroft {

/// The editor's window beside Tiled's, on the same map of 1024². Both are real processes on one X server, and
/// are worked and measured from outside.
class TiledWindowBenchmark : public QObject {
    Q_OBJECT

    static constexpr QSize viewSize{1920, 1080};
    static constexpr auto gridKeys = "ctrl+g";
    /// Both programs show the map here.
    static constexpr QRect patchOfMap{800, 420, 160, 160};

    struct Editor {
        QStringList command;
        /// Turning the grid on or off repaints either program's view, but also empties Undercroft's cache.
        /// Esc repaints from that, as every mouse move does. Tiled has no such cache.
        QString repaintKeys;
        int stepsToOnePixel =
            0; ///< Of zooming out from 16 px a cell. Tiled's own "fit" stops far short of the map.

        bool hasCache() const { return repaintKeys != gridKeys; }
    };

    struct Launch {
        double wall = 0;
        double processor = 0;
        double mebibytes = 0;
    };

    struct Figures : Launch {
        double wholeMap = 0;
        double wholeMapAfresh = 0;
        double closeUp = 0;
        double closeUpAfresh = 0;
    };

    QTemporaryDir m_folder;
    VirtualScreen m_screen{{3000, 1500}};
    TimingTable m_table{"Beside Tiled's window, 1024²"};

    static QString ownProgram(const QString& name)
    {
        return QCoreApplication::applicationDirPath() + u'/' + name;
    }

    /// With fresh settings, so that each run is like the first.
    WatchedProgram launch(const QStringList& command) const
    {
        QDir home(m_folder.filePath("home"));
        home.removeRecursively();
        // Tiled would otherwise call its web site.
        QSettings tiled(home.filePath("mapeditor.org/tiled.conf"), QSettings::IniFormat);
        tiled.setValue("Install/CheckForUpdates", false);
        tiled.setValue("Install/DisplayNews", false);
        // Their timer would keep it from ever being idle.
        tiled.setValue("Interface/ShowTileAnimations", false);
        tiled.sync();
        if (tiled.status() != QSettings::NoError)
            qFatal("Cannot write Tiled's settings");
        return {m_screen, command + QStringList{"-qwindowgeometry", "1920x1080+0+0"}, home.path()};
    }

    /// From the start of the process until the patch of the map last changes, which is known once the program
    /// has come to rest.
    Launch timeLaunch(const QStringList& command) const
    {
        constexpr int restMilliseconds = 700;
        // The last program's window must have gone.
        QThread::msleep(200);
        QImage seen = m_screen.pixels().copy(patchOfMap);
        const WatchedProgram program = launch(command);
        QElapsedTimer sinceStart;
        sinceStart.start();
        Launch painted;
        double usedBefore = 0;
        for (QDeadlineTimer rest(restMilliseconds); !sinceStart.hasExpired(60'000); QThread::msleep(1)) {
            const double used = program.processorMilliseconds();
            if (const QImage now = m_screen.pixels().copy(patchOfMap); std::exchange(seen, now) != now)
                painted = {double(sinceStart.nsecsElapsed()) / 1e6, used};
            if (used > usedBefore + 2) {
                usedBefore = used;
                rest.setRemainingTime(restMilliseconds);
            }
            if (rest.hasExpired() && painted.wall > 0)
                break;
        }
        painted.mebibytes = program.peakMebibytes();
        return painted;
    }

    /// The view is where the screen changes when the grid goes off.
    QSize viewOf(const WatchedProgram& program) const
    {
        const QImage before = m_screen.pixels().copy();
        program.press(gridKeys);
        QRect changed;
        for (int y = 0; y < before.height(); ++y) {
            for (int x = 0; x < before.width(); ++x) {
                if (before.pixel(x, y) != m_screen.pixels().pixel(x, y))
                    changed |= QRect(x, y, 1, 1);
            }
        }
        program.press(gridKeys);
        return changed.size();
    }

    /// Makes the view, not the window around it, 1920 x 1080. The two programs share these shortcuts.
    void prepareView(const WatchedProgram& program) const
    {
        program.tellWindow("windowfocus");
        program.press("ctrl+0");
        const QSize window = 2 * viewSize - viewOf(program);
        program.tellWindow("windowsize", {toText(window.width()), toText(window.height())});
        const QSize off = viewOf(program) - viewSize;
        QVERIFY2(std::abs(off.width()) + std::abs(off.height()) < 40, "The view did not take its size");
    }

    /// The keys are pressed in pairs, since a toggle's two states differ in cost.
    static double frameTime(const WatchedProgram& program, const QString& keys)
    {
        std::vector<double> times(3);
        std::ranges::generate(times, [&] { return (program.press(keys) + program.press(keys)) / 2; });
        std::ranges::sort(times);
        return times[1];
    }

    Figures measure(const Editor& editor) const
    {
        std::vector<Launch> launches(5);
        std::ranges::generate(launches, [&] { return timeLaunch(editor.command); });
        std::ranges::sort(launches, {}, &Launch::wall);
        Figures figures{launches[launches.size() / 2]};

        const WatchedProgram program = launch(editor.command);
        program.waitUntilIdle();
        prepareView(program);
        figures.closeUp = frameTime(program, editor.repaintKeys);
        figures.closeUpAfresh = editor.hasCache() ? frameTime(program, gridKeys) : figures.closeUp;
        program.press(QString("ctrl+minus ").repeated(editor.stepsToOnePixel));
        figures.wholeMap = frameTime(program, editor.repaintKeys);
        figures.wholeMapAfresh = editor.hasCache() ? frameTime(program, gridKeys) : figures.wholeMap;
        return figures;
    }

    void report(const QString& row, double Figures::* figure, const Figures& ours,
                std::span<const std::pair<QString, Figures>> peers, const QString& target)
    {
        m_table.set(row, "Undercroft", ours.*figure);
        for (const auto& [name, peer] : peers) {
            m_table.set(row, name,
                        QString::asprintf("%.0f: %.1f times", peer.*figure, peer.*figure / ours.*figure));
        }
        m_table.set(row, "Target", target);
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(!m_screen.pixels().isNull(), "Xvfb did not start; scripts/bench installs it");
        for (const QString& arguments : {QString("generate --size 1024x1024 --seed 1 -o map.dungeon.json"),
                                         QString("export map.dungeon.json -o map.tmx")})
            QCOMPARE(runProgram(ownProgram("undercroft-cli"), arguments.split(u' '), m_folder.path()).status,
                     0);
        // Tiled is far quicker without the rooms, passages and things, so that is measured too.
        const QByteArray tmx = readFile(m_folder.filePath("map.tmx")).value();
        VERIFY_OK(writeFile(m_folder.filePath("tiles.tmx"),
                            tmx.left(tmx.lastIndexOf("</layer>")) + "</layer></map>"));
    }

    void launchAndRepaint()
    {
        const Figures ours =
            measure({{ownProgram("undercroft"), m_folder.filePath("map.dungeon.json")}, "Escape", 7});
        const auto tiledOn = [&](const QString& map) {
            return measure({{"tiled", m_folder.filePath(map)}, gridKeys, 6});
        };
        const std::array peers{std::pair(QString("Tiled"), tiledOn("map.tmx")),
                               std::pair(QString("Tiled, tile layers alone"), tiledOn("tiles.tmx"))};

        QVERIFY2(std::min({ours.wall, peers[0].second.wall, peers[1].second.wall}) > 0,
                 "A program showed nothing");
        report("Launch to a painted map, wall ms", &Figures::wall, ours, peers, "2 times");
        report("The same, processor ms on all threads", &Figures::processor, ours, peers, {});
        report("Peak memory after launch, MiB", &Figures::mebibytes, ours, peers, "2 times");
        report("Repaint the whole map, processor ms", &Figures::wholeMap, ours, peers, "50 times");
        report("Repaint at 16 px a cell", &Figures::closeUp, ours, peers, "2 times");
        report("The whole map with nothing cached", &Figures::wholeMapAfresh, ours, peers, {});
        report("16 px a cell with nothing cached", &Figures::closeUpAfresh, ours, peers, {});
        m_table.print();
    }
};

UNDERCROFT_SUITE(TiledWindowBenchmark)

} // namespace undercroft

#include "tiled_window_test.moc"
