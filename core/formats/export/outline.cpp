#include "core/formats/export/outline.h"

namespace undercroft {
namespace {

/// The two ends of every run, each linked to the one that the outline comes to next. End 2n is the left of
/// run n, which the outline goes up; end 2n + 1 is its right, which it goes down.
class RunEnds {
public:
    explicit RunEnds(const CellSet& cells) : m_runs(cells.runs()), m_next(2 * m_runs.size())
    {
        const int count = int(m_next.size());
        for (int above = 0, row = 0; above < count;) {
            const int y = above < row ? runOf(above).y + 1 : runOf(row).y;
            int end = row;
            while (end < count && runOf(end).y == y)
                end += 2;
            linkAlongGridLine(above, row, end);
            above = std::exchange(row, end);
        }
    }

    void slitHoles()
    {
        std::vector<bool> seen(m_next.size());
        for (int first = 0; first < int(m_next.size()); ++first) {
            if (seen[first])
                continue;
            int last = first;
            for (seen[first] = true; m_next[last] != first; seen[last] = true)
                last = m_next[last];
            // A line that starts at a run's right end is a hole; the slit goes along the top of that run.
            if (isRight(first))
                std::swap(m_next[last], m_next[first - 1]);
        }
    }

    /// Call it once, last.
    std::vector<Outline> takeOutlines()
    {
        std::vector<Outline> outlines;
        for (int first = 0; first < int(m_next.size()); ++first) {
            if (m_next[first] == taken)
                continue;
            Outline& corners = outlines.emplace_back();
            corners.reserve(outlines.size() == 1 ? 2 * m_next.size() : 4);
            for (int end = first; m_next[end] != taken;) {
                const int next = std::exchange(m_next[end], taken);
                if (const int y = runOf(end).y + isRight(end); xOf(end) != xOf(next)) {
                    corners.push_back({xOf(end), y});
                    corners.push_back({xOf(next), y});
                }
                end = next;
            }
        }
        return outlines;
    }

private:
    static constexpr int taken = -1;

    static bool isRight(int end) { return end % 2 == 1; }
    const Run& runOf(int end) const { return m_runs[end / 2]; }
    int xOf(int end) const { return isRight(end) ? runOf(end).right : runOf(end).left; }
    /// Right ends come first, which keeps apart cells that touch only at a corner.
    int rankOf(int end) const { return 2 * xOf(end) + !isRight(end); }

    /// From left to right, the ends of the rows above and below a grid line pair off.
    void linkAlongGridLine(int above, const int firstBelow, const int limit)
    {
        int below = firstBelow;
        const auto take = [&] {
            return below == limit || (above < firstBelow && rankOf(above) <= rankOf(below)) ? above++
                                                                                            : below++;
        };
        while (above < firstBelow || below < limit) {
            const int one = take();
            const int other = take();
            if (const bool arrives = (one < firstBelow) == isRight(one); arrives)
                m_next[one] = other;
            else
                m_next[other] = one;
        }
    }

    std::span<const Run> m_runs;
    std::vector<int> m_next;
};

} // namespace

std::vector<Outline> outlinesOf(const CellSet& cells)
{
    return RunEnds(cells).takeOutlines();
}

std::vector<Outline> polygonsOf(const CellSet& cells)
{
    RunEnds ends(cells);
    ends.slitHoles();
    return ends.takeOutlines();
}

} // namespace undercroft
