#include "core/generate/routing/neighbours.h"

#include "core/base/progress_steps.h"
#include "core/generate/routing/folding.h"
#include "core/generate/terms.h"

#include <bit>
#include <numeric>
#include <ranges>

namespace undercroft {
namespace {

/// For each cell of an area, the nearest room and the steps to it, packed with the steps in the high bits so
/// that the smaller of two claims wins.
class Claims {
public:
    Claims(const Layout& layout, const FoldedArea& area, std::span<const RoomHandle> rooms)
        : m_area(area),
          m_shift(int(std::bit_width(rooms.size()))),
          m_field(area.cells.bounds().grown(1), unclaimed)
    {
        for (std::uint32_t index = 0; index < rooms.size(); ++index)
            m_field.fill(area.folded(layout[rooms[index]].cells), index);
        for (int x = area.bounds.x; x <= area.bounds.x + area.columns.size(); ++x)
            m_stepsAcross.push_back(stepOver(area.columns.strideTo(x)));
        // Two sweeps settle a rectangle. In an area with bays, each further pair gets round another bend.
        for (int pairs = area.isRectangle ? 1 : 3; pairs > 0; --pairs) {
            for (const Run run : area.cells.runs())
                sweep<1>({run.left, run.y}, run.length());
            for (const Run run : area.cells.runs() | std::views::reverse)
                sweep<-1>({run.right - 1, run.y}, run.length());
        }
    }

    const std::uint32_t* at(Cell cell) const { return &m_field[cell]; }
    static bool isClaimed(std::uint32_t claim) { return claim != unclaimed; }
    std::uint32_t roomOf(std::uint32_t claim) const { return claim & ((1U << m_shift) - 1); }
    int stepsOf(std::uint32_t claim) const { return int(claim >> m_shift); }

private:
    static constexpr std::uint32_t longestStep = 1U << 30;
    /// The largest claim that one more step does not overflow.
    static constexpr std::uint32_t unclaimed = ~longestStep;

    std::uint32_t stepOver(int stride) const
    {
        return std::min(std::uint32_t(stride), longestStep >> m_shift) << m_shift;
    }

    template <int Direction>
    void sweep(Cell start, int count)
    {
        constexpr int back = Direction < 0 ? 1 : 0;
        const std::uint32_t down = stepOver(m_area.rows.strideTo(start.y + back));
        const std::uint32_t* across = &m_stepsAcross[start.x + back - m_area.bounds.x];
        std::uint32_t* cells = &m_field[start];
        const std::uint32_t* behind = cells - Direction * m_field.bounds().width;
        std::uint32_t last = unclaimed;
        for (int x = 0; x != Direction * count; x += Direction)
            cells[x] = last = std::min(std::min(cells[x], behind[x] + down), last + across[x]);
    }

    const FoldedArea& m_area;
    int m_shift;
    std::vector<std::uint32_t> m_stepsAcross; ///< Into each column, from the one before.
    Field<std::uint32_t> m_field;
};

/// The best meeting so far of each pair, in a short list for each room.
class Meetings {
public:
    struct Meeting {
        std::uint64_t rank = 0; ///< The gap, above a hash that settles ties.
        std::uint32_t earlier = 0;
        std::uint32_t later = 0;
        Cell cell;
        int next = -1;

        int gap() const { return int(rank >> 32); }
    };

    explicit Meetings(std::size_t rooms) : m_heads(rooms, -1) { m_meetings.reserve(3 * rooms); }

    void offer(Meeting meeting)
    {
        // A room that spans the map begins early, so listing under the later room keeps the lists short.
        int& head = m_heads[meeting.later];
        for (int index = head; index >= 0; index = m_meetings[index].next) {
            if (Meeting& known = m_meetings[index]; known.earlier == meeting.earlier) {
                const bool isBetter = meeting.rank < known.rank;
                known.cell = isBetter ? meeting.cell : known.cell;
                known.rank = isBetter ? meeting.rank : known.rank;
                return;
            }
        }
        meeting.next = std::exchange(head, int(m_meetings.size()));
        m_meetings.push_back(meeting);
    }

    /// By gap, and within a gap in two passes down the map: links made in that order find the map in the
    /// cache.
    std::vector<Neighbours> sorted(std::span<const RoomHandle> rooms) const
    {
        const auto passOf = [](const Meeting& meeting) { return 2 * meeting.gap() + int(meeting.rank & 1); };
        std::vector<int> starts;
        for (const Meeting& meeting : m_meetings) {
            starts.resize(std::max<std::size_t>(starts.size(), passOf(meeting) + 1));
            ++starts[passOf(meeting)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
        std::vector<Neighbours> pairs(m_meetings.size());
        for (const Meeting& meeting : m_meetings)
            pairs[starts[passOf(meeting)]++] = {rooms[meeting.earlier], rooms[meeting.later], meeting.gap(),
                                                meeting.cell};
        return pairs;
    }

private:
    std::vector<int> m_heads;
    std::vector<Meeting> m_meetings;
};

} // namespace

Cell Neighbours::shoreOf(const Room& room) const
{
    Cell nearest = room.cells.first();
    for (const Run run : room.cells.runsInRows(meeting.y - gap - 1, meeting.y + gap + 2)) {
        const Cell candidate{std::clamp(meeting.x, run.left, run.right - 1), run.y};
        if (stepsBetween(candidate, meeting) < stepsBetween(nearest, meeting))
            nearest = candidate;
    }
    return nearest;
}

std::vector<Neighbours> findNeighbours(const Layout& layout, const CellSet& area,
                                       std::span<const RoomHandle> rooms, Seed seed, const Progress& progress)
{
    if (rooms.size() < 2)
        return {};
    const FoldedArea folded = FoldedArea::of(layout, area, rooms);
    const Claims claims(layout, folded, rooms);
    Meetings meetings(rooms.size());
    std::vector<int> changes(area.bounds().width);
    forEachStep(folded.cells.runs(), progress.stage(0.5, 1), [&](Run run) {
        const std::uint32_t* row = claims.at({run.left, run.y});
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
            const std::uint32_t* beside = claims.at(Cell{run.left, run.y} + step);
            // Listing the changes of owner first keeps the loop over every cell free of branches.
            int count = 0;
            for (int x = 0; x < run.length(); ++x) {
                changes[count] = x;
                count += claims.roomOf(row[x] ^ beside[x]) != 0 ? 1 : 0;
            }
            for (const int x : std::span(changes).first(count)) {
                if (!Claims::isClaimed(row[x]) || !Claims::isClaimed(beside[x]))
                    continue;
                const Cell here{run.left + x, run.y};
                const int hidden =
                    (step.x != 0 ? folded.columns.strideTo(here.x + 1) : folded.rows.strideTo(here.y + 1)) -
                    1;
                const int gap = claims.stepsOf(row[x]) + hidden + claims.stepsOf(beside[x]);
                const Cell cell =
                    folded.unfolded(here) + step * std::clamp(gap / 2 - claims.stepsOf(row[x]), 0, hidden);
                const std::uint32_t a = claims.roomOf(row[x]);
                const std::uint32_t b = claims.roomOf(beside[x]);
                meetings.offer(
                    {std::uint64_t(gap) << 32 | cellHash(cell, seed), std::min(a, b), std::max(a, b), cell});
            }
        }
    });
    return meetings.sorted(rooms);
}

} // namespace undercroft
