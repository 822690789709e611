#include "core/edit/history.h"

namespace undercroft {
namespace {

std::size_t unsharedBytes(const Layout& before, const Layout& after, const Diff& changes)
{
    // Each change also copies a page and an index shard; each record has strings and a box of its own.
    constexpr std::size_t stepOverhead = 16 << 10;
    constexpr std::size_t recordOverhead = 96;
    std::size_t bytes = stepOverhead + changes.dirty.size() * sizeof(Layout::GridChunk) +
                        changes.passages.size() * (sizeof(Passage) + recordOverhead) +
                        changes.things.size() * (sizeof(Thing) + recordOverhead);
    for (const RoomHandle handle : changes.rooms) {
        const Room* room = after.rooms().get(handle) ? &after[handle] : &before[handle];
        bytes += sizeof(Room) + recordOverhead + room->cells.runs().size_bytes();
    }
    if (changes.subregions) {
        for (const Subregion& subregion : after.subregions())
            bytes += sizeof(Subregion) + 3 * subregion.area.cells().runs().size_bytes();
    }
    return bytes;
}

std::size_t unsharedBytes(const Selection& before, const Selection& after)
{
    constexpr std::size_t bytesPerId = 64;
    return before == after ? 0 : after.size() * bytesPerId;
}

} // namespace

History::History(Layout first, std::size_t byteLimit) : m_byteLimit(byteLimit)
{
    m_steps.push_back({.layout = std::move(first)});
}

void History::record(QString name, Layout layout, Diff changes, Selection before, Selection after)
{
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;

    // Equal selections are made to share, as the count below takes them to.
    if (before == current().selectionAfter)
        before = current().selectionAfter;
    if (after == before)
        after = before;
    const std::size_t bytes = unsharedBytes(current().layout, layout, changes) +
                              unsharedBytes(current().selectionAfter, before) + unsharedBytes(before, after);
    m_steps.push_back({std::move(name), std::move(layout), std::move(before), std::move(after),
                       Revision{++m_recorded}, std::move(changes), bytes});
    m_bytes += bytes;

    while (m_bytes > m_byteLimit && m_steps.size() > 2) {
        m_steps.pop_front();
        m_bytes -= std::exchange(m_steps.front().bytes, 0);
    }
    m_position = int(m_steps.size()) - 1;
}

Diff History::changesTo(int position) const
{
    Diff all;
    const auto append = [](auto& list, const auto& more) { list.append_range(more); };
    for (int step = std::min(position, m_position) + 1; step <= std::max(position, m_position); ++step) {
        const Diff& changes = m_steps[step].changes;
        all.resized |= changes.resized;
        all.settings |= changes.settings;
        all.subregions |= changes.subregions;
        all.gates |= changes.gates;
        append(all.rooms, changes.rooms);
        append(all.passages, changes.passages);
        append(all.things, changes.things);
        append(all.dirty, changes.dirty);
    }
    if (all.resized)
        all.dirty = {m_steps[position].layout.bounds()};
    return all;
}

Selection History::goTo(int position)
{
    Q_ASSERT(position >= 0 && position < std::ssize(m_steps));
    const bool backward = position < m_position;
    m_position = position;
    return backward ? m_steps[position + 1].selectionBefore : current().selectionAfter;
}

} // namespace undercroft
