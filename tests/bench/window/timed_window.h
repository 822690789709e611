#pragma once

#include "tests/bench/timing_table.h"
#include "tests/bench/workloads.h"
#include "tests/ui/support/driver.h"

namespace undercroft {

/// The processor time that this thread has used. Unlike wall time, it does not grow on a busy machine.
double threadMilliseconds();
/// Waits for checks, lists, pictures and exports too, which the driver itself does not.
void awaitBackground(Driver& driver);
/// Gives the window 1920 x 1080, and turns off autosave for its document.
void prepareForTiming(Driver& driver);

/// For each action and workload, the longest that the interface thread was held.
class StallTable {
public:
    /// Of several figures for one cell, the worst counts. `refused` marks an edit that made no undo step.
    void add(const QString& action, Workload workload, double milliseconds, bool refused);
    /// The table, and then whatever missed the target, worst first.
    void print() const;

private:
    struct Stall {
        double milliseconds = 0;
        bool refused = true;
    };

    TimingTable m_table{"Longest stall, ms (* refused)"};
    std::map<QString, Stall> m_stalls;
};

/// An editor window of 1920 x 1080 on a workload. It times each turn of the event loop.
class TimedWindow : public Driver {
public:
    using Action = std::function<void()>;

    TimedWindow(StallTable& table, Workload workload);

    /// Does the action and waits for all that it starts in the background, with the results' arrival.
    void time(const QString& name, const Action& action);
    /// The same for an edit, which is then undone. False if it made no undo step.
    bool timeEdit(const QString& name, const Action& action);
    /// Unlike `command`, it passes over one that is not available.
    void commandIfEnabled(const QString& id);
    void waitForBackground() { awaitBackground(*this); }

    /// Floor of a room near the middle of the map.
    Cell floor() const { return m_floor; }
    Cell farCorner() const { return {layout().size().width - 3, layout().size().height - 3}; }
    /// Looks at `floor()` at 16 px a cell.
    void zoomIn();
    void selectMiddleRoom();

private:
    double longestTurnOf(const Action& action);

    StallTable& m_table;
    Workload m_workload;
    Cell m_floor;
};

} // namespace undercroft
