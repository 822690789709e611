#include "core/generate/linking/neighbours.h"

#include "core/generate/linking/terms.h"

#include <bit>

namespace undercroft {
namespace {

/// For each cell of an area, the nearest room and the steps to it, packed with the steps in the high bits so
/// that the smaller of two claims wins.
class Claims {
public:
    Claims(const Layout& layout, const CellSet& area, std::span<const RoomHandle> rooms)
        : m_shift(int(std::bit_width(rooms.size()))),
          m_step(1U << m_shift),
          m_unclaimed(~m_step),
          m_field(area.bounds().grown(1), m_unclaimed)
    {
        const bool isRectangle = area.size() == area.bounds().size().area();
        for (std::uint32_t index = 0; index < rooms.size(); ++index) {
            const CellSet& cells = layout[rooms[index]].cells;
            if (isRectangle && m_field.bounds().grown(-1).contains(cells.bounds()))
                m_field.fill(cells, index);
            else
                m_field.fill(cells & area, index);
        }
        // Two sweeps settle a rectangle. In an area with bays, each further pair gets round another bend.
        for (int pairs = isRectangle ? 1 : 3; pairs > 0; --pairs) {
            for (const Run run : area.runs())
                sweep<1>({run.left, run.y}, run.length());
            for (auto run = area.runs().rbegin(); run != area.runs().rend(); ++run)
                sweep<-1>({run->right - 1, run->y}, run->length());
        }
    }

    const std::uint32_t* at(Cell cell) const { return &m_field[cell]; }
    int rowLength() const { return m_field.bounds().width; }
    bool isClaimed(std::uint32_t claim) const { return claim != m_unclaimed; }
    std::uint32_t roomOf(std::uint32_t claim) const { return claim & (m_step - 1); }
    int stepsOf(std::uint32_t claim) const { return int(claim >> m_shift); }

private:
    template <int Direction>
    void sweep(Cell start, int count)
    {
        const std::uint32_t step = m_step;
        std::uint32_t* cell = &m_field[start];
        const std::uint32_t* behind = cell - Direction * rowLength();
        for (std::uint32_t last = m_unclaimed; count > 0; --count, cell += Direction, behind += Direction)
            *cell = last = std::min(std::min(*cell, *behind + step), last + step);
    }

    int m_shift;
    std::uint32_t m_step;
    std::uint32_t m_unclaimed; ///< The largest claim that one more step does not overflow.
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

    std::vector<Meeting> takeSorted()
    {
        std::ranges::stable_sort(m_meetings, {}, &Meeting::rank);
        return std::move(m_meetings);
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
                                       std::span<const RoomHandle> rooms, Seed seed)
{
    if (rooms.size() < 2)
        return {};
    const Claims claims(layout, area, rooms);
    Meetings meetings(rooms.size());
    const auto compare = [&](std::uint32_t here, std::uint32_t there, Cell cell) {
        if (claims.roomOf(here ^ there) == 0 || !claims.isClaimed(here) || !claims.isClaimed(there))
            return;
        const std::uint32_t a = claims.roomOf(here);
        const std::uint32_t b = claims.roomOf(there);
        const std::uint64_t gap = claims.stepsOf(here) + claims.stepsOf(there);
        meetings.offer({gap << 32 | cellHash(cell, seed), std::min(a, b), std::max(a, b), cell});
    };
    for (const Run run : area.runs()) {
        const std::uint32_t* row = claims.at({run.left, run.y});
        const std::uint32_t* below = row + claims.rowLength();
        for (int x = 0; x < run.length(); ++x) {
            compare(row[x], row[x + 1], {run.left + x, run.y});
            compare(row[x], below[x], {run.left + x, run.y});
        }
    }

    std::vector<Neighbours> pairs;
    for (const Meetings::Meeting& meeting : meetings.takeSorted())
        pairs.push_back(
            {rooms[meeting.earlier], rooms[meeting.later], int(meeting.rank >> 32), meeting.cell});
    return pairs;
}

} // namespace undercroft
