#pragma once

#include "core/model/layout.h"

namespace undercroft {

struct TrialReport {
    QString broken; ///< The promise that was broken, with the step; empty if all held.
    int steps = 0;
    int refusals = 0; ///< Those that pins or a lack of space excuse.
};

/// A designer's afternoon in brief, all from one seed: a small map with some preset, on odd subregions, is
/// generated, pinned at random, and then placed on, rerolled, regenerated, connected and looped. Each step
/// must keep every promise or refuse, and do the same on a saved and reloaded twin.
TrialReport runTrial(Seed seed);

} // namespace undercroft
