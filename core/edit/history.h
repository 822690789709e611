#pragma once

#include "core/edit/selection.h"

#include <deque>

namespace undercroft {

/// Tells one recorded value from every other, also after undo and new edits.
enum class Revision : std::uint64_t {};

/// Undo as a list of layout values. Values share what they have in common, so a step costs what it changed.
class History {
public:
    struct Step {
        QString name;
        Layout layout;
        Selection selectionBefore;
        Selection selectionAfter;
        Revision revision{};
        Diff changes;          ///< From the step before.
        std::size_t bytes = 0; ///< An estimate of what it does not share with the step before.
    };

    static constexpr std::size_t defaultByteLimit = std::size_t(512) << 20;

    /// Past the limit the oldest steps go, but never the one needed to undo the latest.
    explicit History(Layout first, std::size_t byteLimit = defaultByteLimit);

    /// Oldest first. The first is where the history begins, and cannot be undone.
    const std::deque<Step>& steps() const { return m_steps; }
    int position() const { return m_position; }
    const Step& current() const { return m_steps[m_position]; }
    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < std::ssize(m_steps); }

    /// Drops the steps that could be redone. `changes` leads from the current layout to the new one.
    void record(QString name, Layout layout, Diff changes, Selection before, Selection after);
    /// From the current layout to that of another step, without comparing them. Over several steps it may
    /// name a record twice, or one that was changed back.
    Diff changesTo(int position) const;
    /// Returns what was selected at that moment.
    Selection goTo(int position);

private:
    std::deque<Step> m_steps;
    int m_position = 0;
    std::size_t m_byteLimit;
    std::size_t m_bytes = 0;
    std::uint64_t m_recorded = 0;
};

} // namespace undercroft
