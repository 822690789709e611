#include "core/formats/layout/rows.h"

#include "core/base/runs.h"
#include "core/base/text.h"
#include "core/model/limits.h"

namespace undercroft {
namespace {

struct RowRuns {
    std::vector<Run> floor;
    std::vector<Run> paintedIn;
    std::vector<Run> paintedOut;

    void add(char mark, Run run)
    {
        if (mark == '#' || mark == '+')
            appendRun(floor, run);
        if (mark == '+' || mark == '-')
            appendRun(mark == '+' ? paintedIn : paintedOut, run);
    }
};

void readRow(JsonValue row, Cell start, RowRuns& runs)
{
    int length = 0;
    std::optional<int> count;
    for (const char mark : row.toUtf8()) {
        if (mark >= '0' && mark <= '9') {
            count = std::min(count.value_or(0) * 10 + (mark - '0'), maxSide + 1);
            continue;
        }
        if (mark != '#' && mark != '.' && mark != '+' && mark != '-')
            return row.fail(
                filled(Text::tr("a row holds only # + - . and counts, but has something else at %1"),
                       start + Cell{length, 0}));
        if (count == 0)
            return row.fail(Text::tr("a count must be 1 or more"));
        const int left = start.x + length;
        length += std::exchange(count, {}).value_or(1);
        if (length > maxSide)
            return row.fail(filled(Text::tr("the row is longer than the limit of %1 cells"), maxSide));
        runs.add(mark, {start.y, left, start.x + length});
    }
    if (count)
        row.fail(Text::tr("a count must stand before one of # + - ."));
}

void appendMarks(std::string& row, char mark, int count)
{
    constexpr int shortestCounted = 10;
    if (count >= shortestCounted)
        row.append(std::to_string(count)).push_back(mark);
    else
        row.append(std::max(count, 0), mark);
}

} // namespace

void readRows(JsonValue rows, Cell at, Room& room)
{
    const JsonValue::Children lines = rows.items();
    RowRuns runs;
    runs.floor.reserve(lines.size());
    for (const JsonValue row : lines) {
        readRow(row, at, runs);
        ++at.y;
    }
    room.cells = CellSet::fromRuns(std::move(runs.floor));
    room.paintedIn = CellSet::fromRuns(std::move(runs.paintedIn));
    room.paintedOut = CellSet::fromRuns(std::move(runs.paintedOut));
}

Cell rowsCorner(const Room& room)
{
    return (room.cells.bounds() | room.paintedOut.bounds()).topLeft();
}

void writeRows(JsonWriter& json, const Room& room)
{
    std::vector<std::pair<Run, char>> marked;
    marked.reserve(room.cells.runs().size());
    const auto mark = [&](const CellSet& cells, char letter) {
        const auto before = std::ssize(marked);
        for (const Run run : cells.runs())
            marked.emplace_back(run, letter);
        std::ranges::inplace_merge(marked, marked.begin() + before);
    };
    mark(room.cells - room.paintedIn, '#');
    mark(room.paintedIn, '+');
    mark(room.paintedOut, '-');

    const Cell corner = rowsCorner(room);
    std::string row;
    json.beginList();
    auto next = marked.begin();
    for (int y = corner.y; next != marked.end(); ++y) {
        row.clear();
        for (int x = corner.x; next != marked.end() && next->first.y == y; ++next) {
            appendMarks(row, '.', next->first.left - x);
            appendMarks(row, next->second, next->first.length());
            x = next->first.right;
        }
        json.utf8(row);
    }
    json.endList();
}

} // namespace undercroft
