#include "tests/bench/window/timed_window.h"
#include "ui/canvas/canvas.h"

#include <QCheckBox>
#include <QLineEdit>

namespace undercroft {

/// Selecting through the window, and every command on a selection: on one room, and on everything.
class WindowEditsBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

    /// Undoing an edit selects again what was selected before it.
    static void editSelection(TimedWindow& window, const QString& what)
    {
        for (const QString id :
             {"pin", "delete", "cut", "duplicate", "nudgeRight", "flipX", "rotate", "merge"})
            window.timeEdit(what + ": " + id, [&] { window.commandIfEnabled("edit." + id); });
        window.timeEdit(what + ": drag", [&] { window.drag(window.floor(), window.floor() + Cell{0, 1}); });
        window.timeEdit(what + ": inspector", [&] {
            window.enter(window.find<QLineEdit>("name"), "Crypt");
            window.find<QCheckBox>("pinned").click();
        });
        window.time(what + ": copy", [&] { window.command("edit.copy"); });
        window.timeEdit(what + ": paste", [&] {
            window.command("edit.paste");
            window.waitForBackground();
            window.click(window.floor());
            window.command("tool.select");
        });
    }

private slots:
    void selecting_data() { addWorkloadRows(); }
    void selecting()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        const Size size = window.layout().size();
        window.time("Rubber band over the map", [&] { window.drag({-2, -2}, {size.width, size.height}); });
        window.time("Deselect", [&] { window.command("edit.cancel"); });
        window.time("Select all", [&] { window.command("edit.selectAll"); });
        window.time("Hover with all selected", [&] { window.hover(window.floor()); });
        window.time("Ctrl+click with all selected",
                    [&] { window.click(window.floor(), Qt::ControlModifier); });
        if (!window.layout().subregions().empty())
            window.time("Select all in subregion", [&] { window.command("edit.selectContents"); });
        window.time("Click a room", [&] { window.click(window.floor()); });
    }

    void oneRoom_data() { addWorkloadRows(); }
    void oneRoom()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.zoomIn();
        window.selectMiddleRoom();
        window.timeEdit("One room: reroll", [&] { window.command("generate.reroll"); });
        editSelection(window, "One room");
    }

    void everything_data() { addWorkloadRows(); }
    void everything()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.zoomIn();
        window.command("edit.selectAll");
        editSelection(window, "All");
    }

    /// Without its passages, a map has as many problems as rooms.
    void passagesAndThings_data() { addWorkloadRows(); }
    void passagesAndThings()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        const Size size = window.layout().size();
        for (const auto& [what, button] :
             {std::pair(QString("All passages"), "bandTakes.1"), {"All things", "bandTakes.2"}}) {
            window.find<QAbstractButton>(button).click();
            window.time("Rubber band over the map",
                        [&] { window.drag({-2, -2}, {size.width, size.height}); });
            window.timeEdit(what + ": pin", [&] { window.commandIfEnabled("edit.pin"); });
            window.timeEdit(what + ": delete, next problem", [&] {
                window.commandIfEnabled("edit.delete");
                window.waitForBackground();
                window.command("problems.next");
            });
            window.command("view.fit");
        }
    }

    void oneSubregion()
    {
        for (const Workload workload : {Workload::ManySubregions, Workload::ManyKeys}) {
            TimedWindow window(m_stalls, workload);
            window.zoomIn();
            window.document().setSelection(
                {.subregions = {window.layout().subregions().at(window.floor())->id}});
            for (const QString id : {"generate.reroll", "edit.nudgeRight", "edit.delete"})
                window.timeEdit("One subregion: " + id.section(u'.', 1), [&] { window.command(id); });
        }
    }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowEditsBenchmark)

} // namespace undercroft

#include "window_edits_bench_test.moc"
