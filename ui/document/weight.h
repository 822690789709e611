#pragma once

#include "core/edit/selection.h"
#include "ui/document/job.h"

#include <QThreadPool>

#include <memory>

/// What is too much work for the interface thread.
namespace undercroft {

/// Whether looking up each of its records is.
bool isNumerous(const Selection& selection);
bool isNumerous(const Diff& changes);
/// Whether editing them is: they are many, or large, or on a long corridor that a move digs again. They must
/// be in the layout.
bool isHeavy(const Layout& layout, const Selection& selection);
/// Whether editing this many cells is.
bool isHeavy(qint64 cells);
/// Whether digging all of a room's corridors again, each this long, is.
bool isHeavyToRelink(int steps);
/// Whether looking at all of its rooms is.
bool isCrowded(const Layout& layout);

/// Freeing a whole map's records takes as long as a stall, so this lets go of a value on another thread.
template <typename Value>
void dropInBackground(Value value)
{
    Job::pool().start([held = std::make_shared<Value>(std::move(value))] {});
}

} // namespace undercroft
