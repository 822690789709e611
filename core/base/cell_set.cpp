#include "core/base/cell_set.h"

#include "core/base/disjoint_sets.h"
#include "core/base/runs.h"

#include <QtGlobal>

namespace undercroft {
namespace {

bool endsBefore(Run a, Run b)
{
    return a.y != b.y ? a.y < b.y : a.right <= b.left;
}

/// The first of some runs that does not end before another. It looks near the front first, so that a walk
/// over two sets costs the smaller one's searches or the larger one's length, whichever is less.
template <typename Iterator>
Iterator firstNotBefore(Iterator from, Iterator end, Run run)
{
    std::ptrdiff_t stride = 1;
    for (; stride < end - from && endsBefore(from[stride - 1], run); stride *= 2)
        from += stride;
    return std::lower_bound(from, from + std::min(stride, end - from), run, endsBefore);
}

DisjointSets groupTouchingRuns(std::span<const Run> runs)
{
    const int count = int(runs.size());
    DisjointSets groups(count);
    int above = 0;
    for (int index = 0; index < count; ++index) {
        const Run lifted{runs[index].y - 1, runs[index].left, runs[index].right};
        while (endsBefore(runs[above], lifted))
            ++above;
        for (int other = above; !endsBefore(lifted, runs[other]); ++other)
            groups.join(other, index);
    }
    return groups;
}

} // namespace

CellSet::CellSet(Rect rect)
{
    if (rect.empty())
        return;
    m_runs.reserve(rect.height);
    for (int y = rect.y; y < rect.bottom(); ++y)
        m_runs.push_back({y, rect.x, rect.right()});
}

CellSet CellSet::fromRuns(std::vector<Run> runs)
{
    if (!std::ranges::is_sorted(runs))
        std::ranges::sort(runs);
    std::size_t kept = 0;
    for (const Run run : runs) {
        if (run.length() <= 0)
            continue;
        if (kept > 0 && runs[kept - 1].y == run.y && runs[kept - 1].right >= run.left)
            runs[kept - 1].right = std::max(runs[kept - 1].right, run.right);
        else
            runs[kept++] = run;
    }
    runs.resize(kept);
    if (runs.capacity() > 2 * kept)
        runs.shrink_to_fit();
    CellSet set;
    set.m_runs = std::move(runs);
    return set;
}

CellSet CellSet::fromCells(std::span<const Cell> cells)
{
    std::vector<Run> runs;
    runs.reserve(cells.size());
    for (const Cell cell : cells)
        appendRun(runs, {cell.y, cell.x, cell.x + 1});
    return fromRuns(std::move(runs));
}

std::span<const Run> CellSet::runsInRows(int top, int bottom) const
{
    const auto from = std::ranges::lower_bound(m_runs, top, {}, &Run::y);
    return {from, std::ranges::lower_bound(from, m_runs.end(), bottom, {}, &Run::y)};
}

int CellSet::size() const
{
    int count = 0;
    for (const Run run : m_runs)
        count += run.length();
    return count;
}

Rect CellSet::bounds() const
{
    if (empty())
        return {};
    int left = m_runs.front().left;
    int right = left;
    for (const Run run : m_runs) {
        left = std::min(left, run.left);
        right = std::max(right, run.right);
    }
    return Rect::fromSides(left, m_runs.front().y, right, m_runs.back().y + 1);
}

bool CellSet::contains(Cell cell) const
{
    const auto run = std::ranges::lower_bound(m_runs, Run{cell.y, cell.x, cell.x + 1}, endsBefore);
    return run != m_runs.end() && run->y == cell.y && run->left <= cell.x;
}

Cell CellSet::at(int index) const
{
    Q_ASSERT(index >= 0 && index < size());
    auto run = m_runs.begin();
    for (; index >= run->length(); ++run)
        index -= run->length();
    return {run->left + index, run->y};
}

Cell CellSet::nearestTo(Cell cell) const
{
    Cell nearest = first();
    for (const Run run : m_runs) {
        const Cell candidate{std::clamp(cell.x, run.left, run.right - 1), run.y};
        if (stepsBetween(candidate, cell) < stepsBetween(nearest, cell))
            nearest = candidate;
    }
    return nearest;
}

CellSet CellSet::translated(Cell by) const
{
    CellSet moved = *this;
    for (Run& run : moved.m_runs)
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    return moved;
}

CellSet CellSet::oriented(Orientation orientation, Rect box) const
{
    const auto place = [&](Cell cell) {
        return orientation.apply(cell - box.topLeft(), box.size()) + box.topLeft();
    };
    std::vector<Run> runs;
    for (const Rect rect : rects()) {
        const Cell last{rect.right() - 1, rect.bottom() - 1};
        const CellSet turned(Rect::spanning(place(rect.topLeft()), place(last)));
        runs.append_range(turned.m_runs);
    }
    return fromRuns(std::move(runs));
}

CellSet CellSet::withNeighbours() const
{
    std::vector<Run> widened = m_runs;
    for (Run& run : widened)
        run = {run.y, run.left - 1, run.right + 1};
    return fromRuns(std::move(widened)) | translated({0, -1}) | translated({0, 1});
}

std::vector<CellSet> CellSet::pieces() const
{
    DisjointSets groups = groupTouchingRuns(m_runs);
    std::vector<CellSet> result;
    std::vector<int> pieceOfGroup(m_runs.size(), -1);
    for (int index = 0; index < std::ssize(m_runs); ++index) {
        int& piece = pieceOfGroup[groups.find(index)];
        if (piece < 0) {
            piece = int(result.size());
            result.emplace_back();
        }
        result[piece].m_runs.push_back(m_runs[index]);
    }
    return result;
}

CellSet CellSet::largestPiece() const
{
    CellSet largest;
    int most = 0;
    for (CellSet& piece : pieces()) {
        if (const int count = piece.size(); count > most) {
            most = count;
            largest = std::move(piece);
        }
    }
    return largest;
}

bool CellSet::isOnePiece() const
{
    return groupTouchingRuns(m_runs).groupCount() == 1;
}

std::vector<Rect> CellSet::rects() const
{
    std::vector<Rect> result;
    std::vector<std::size_t> rectOfRun(m_runs.size());
    std::size_t above = 0;
    for (std::size_t index = 0; index < m_runs.size(); ++index) {
        const Run lifted{m_runs[index].y - 1, m_runs[index].left, m_runs[index].right};
        while (m_runs[above] < lifted)
            ++above;
        if (m_runs[above] == lifted) {
            rectOfRun[index] = rectOfRun[above];
            ++result[rectOfRun[index]].height;
        } else {
            rectOfRun[index] = result.size();
            result.push_back(m_runs[index].rect());
        }
    }
    return result;
}

CellSet operator|(const CellSet& a, const CellSet& b)
{
    std::vector<Run> runs(a.m_runs.size() + b.m_runs.size());
    std::ranges::merge(a.m_runs, b.m_runs, runs.begin());
    return CellSet::fromRuns(std::move(runs));
}

CellSet operator&(const CellSet& a, const CellSet& b)
{
    // Walking the smaller set and searching the larger keeps a room against a subregion cheap.
    const bool aIsSmaller = a.m_runs.size() <= b.m_runs.size();
    const std::vector<Run>& many = aIsSmaller ? b.m_runs : a.m_runs;
    CellSet common;
    auto from = many.begin();
    for (const Run run : aIsSmaller ? a.m_runs : b.m_runs) {
        from = firstNotBefore(from, many.end(), run);
        for (auto other = from; other != many.end() && !endsBefore(run, *other); ++other)
            common.m_runs.push_back(
                {run.y, std::max(run.left, other->left), std::min(run.right, other->right)});
    }
    return common;
}

CellSet operator-(const CellSet& a, const CellSet& b)
{
    CellSet rest;
    auto from = b.m_runs.begin();
    for (Run run : a.m_runs) {
        from = firstNotBefore(from, b.m_runs.end(), run);
        for (auto cut = from; cut != b.m_runs.end() && !endsBefore(run, *cut); ++cut) {
            if (cut->left > run.left)
                rest.m_runs.push_back({run.y, run.left, cut->left});
            run.left = cut->right;
        }
        if (run.length() > 0)
            rest.m_runs.push_back(run);
    }
    return rest;
}

} // namespace undercroft
