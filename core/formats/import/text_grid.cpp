#include "core/base/runs.h"
#include "core/base/text.h"
#include "core/formats/import/importers.h"
#include "core/formats/import/plan.h"
#include "core/formats/read_file.h"
#include "core/model/limits.h"

#include <QList>

namespace undercroft {
namespace {

constexpr char rockMark = '#';
constexpr QByteArrayView gridMarks = "#. +LS<@>";

/// The mark for one of donjon's tab-separated codes, or NUL.
char markOfCode(QByteArrayView code)
{
    if (code.isEmpty())
        return rockMark;
    if (code == "F" || code == "SU" || code == "SD")
        return '.';
    if (code == "SUU" || code == "SDD")
        return code == "SUU" ? '<' : '>';
    if (code.startsWith('D'))
        return code.startsWith("DS") ? 'S' : '+';
    return '\0';
}

/// Splits text into rows of marks, with no blank rows before or after. It stops at the first fault.
class GridReader {
public:
    GridReader(const QByteArray& text, const QString& source)
        : m_text(text), m_source(source), m_coded(text.contains("\tF") || text.contains("F\t"))
    {
    }

    Result<QByteArrayList> rows() const
    {
        const char lineBreak = m_text.contains('\n') ? '\n' : '\r';
        QByteArrayList rows;
        qsizetype blanks = 0;
        for (qsizetype start = 0, end = 0; start < m_text.size(); start = end + 1) {
            end = m_text.indexOf(lineBreak, start);
            end = end < 0 ? m_text.size() : end;
            const QByteArrayView line = QByteArrayView(m_text).sliced(start, end - start);
            const Result<QByteArray> row = m_coded ? codedRow(line) : plainRow(line);
            if (!row)
                return failure(row);
            if (row->isEmpty()) {
                blanks += rows.isEmpty() ? 0 : 1;
                continue;
            }
            if (std::max(row->size(), rows.size() + blanks + 1) > maxSide)
                return fault(line.data(),
                             filled(Text::tr("the grid is over the limit of %1 cells a side"), maxSide));
            rows.resize(rows.size() + std::exchange(blanks, 0));
            rows << *row;
        }
        return rows;
    }

private:
    Failure fault(const char* at, const QString& cause) const
    {
        return badInput(locatedMessage(m_source, m_text, at - m_text.data(), cause));
    }

    Result<QByteArray> plainRow(QByteArrayView line) const
    {
        while (!line.isEmpty() && QByteArrayView(" \t\r").contains(line.back()))
            line.chop(1);
        line.truncate(std::min<qsizetype>(line.size(), maxSide + 1));
        const auto* const odd =
            std::ranges::find_if(line, [](char mark) { return !gridMarks.contains(mark); });
        if (odd == line.end())
            return line.toByteArray().replace(' ', rockMark);
        const QChar shown = QString::fromUtf8(odd, line.end() - odd).append(u'?').front();
        return fault(
            odd,
            filled(
                Text::tr(
                    "neither JSON nor a text grid: %1 is not # for rock, . for floor, or one of + L S < @ >"),
                shown.isPrint() ? u'"' + QString(shown) + u'"' : Text::tr("this character")));
    }

    Result<QByteArray> codedRow(QByteArrayView line) const
    {
        QByteArray row;
        for (const char* start = line.begin(); start < line.end() && row.size() <= maxSide;) {
            const char* end = std::find(start, line.end(), '\t');
            row += markOfCode(QByteArrayView(start, end).trimmed());
            if (row.back() == '\0')
                return fault(start, Text::tr("this is not one of donjon's cell codes"));
            start = end + 1;
        }
        return row;
    }

    const QByteArray& m_text;
    const QString& m_source;
    bool m_coded;
};

/// Floor two cells wide is a room, and the rest is corridor. A lone cell left over joins a room beside it.
void markRooms(const CellSet& floor, Plan& plan)
{
    const CellSet pairs = floor & floor.translated({-1, 0});
    const CellSet corners = pairs & pairs.translated({0, -1});
    const CellSet tops = corners | corners.translated({1, 0});
    const CellSet wide = tops | tops.translated({0, 1});
    for (const CellSet& room : wide.pieces())
        plan.mark(room, plan.addZone({}));
    for (const CellSet& narrow : (floor - wide).pieces()) {
        int zone = 0;
        for (const Cell step : sideSteps)
            zone = std::max(zone, narrow.size() == 1 ? plan.zoneAt(narrow.first() + step) : 0);
        plan.mark(narrow, zone != 0 ? zone : plan.addCorridorZone());
    }
}

} // namespace

Result<Outcome> importTextGrid(const QByteArray& text, const QString& source)
{
    const Result<QByteArrayList> rows = GridReader(text, source).rows();
    if (!rows)
        return failure(rows);
    if (std::ranges::none_of(*rows, [](const QByteArray& row) { return row.contains('.'); }))
        return badInput(
            locatedMessage(source, text, 0, Text::tr("the grid has no floor: # is rock and . is floor")));

    Plan plan({int(std::ranges::max(*rows, {}, &QByteArray::size).size()), int(rows->size())});
    std::vector<Run> floor;
    int locks = 0;
    for (Cell cell; cell.y < rows->size(); ++cell.y) {
        const QByteArray& row = rows->at(cell.y);
        for (cell.x = 0; cell.x < row.size(); ++cell.x) {
            switch (const char mark = row[cell.x]) {
            case rockMark:
                break;
            case 'L':
                ++locks;
                plan.addDoor(cell, {.kind = PassageKind::Locked, .keys = {KeyName("key")}});
                break;
            case '+':
            case 'S':
                plan.addDoor(cell, {.kind = mark == '+' ? PassageKind::Door : PassageKind::Secret});
                break;
            case '<':
            case '@':
            case '>':
                plan.addThing({.kind = mark == '>' ? kinds::exit : kinds::start, .at = cell});
                [[fallthrough]];
            default:
                appendRun(floor, {cell.y, cell.x, cell.x + 1});
            }
        }
    }
    markRooms(CellSet::fromRuns(std::move(floor)), plan);
    Outcome outcome = std::move(plan).build(Plan::Contacts::Open);
    // The layout file's rows have it the other way round.
    if (text.contains(rockMark))
        outcome.notes.prepend(Text::tr("Took # for rock and . for floor."));
    if (locks > 0)
        outcome.notes << Text::tr(
            "A grid has no keys. Its locks need one named \"key\", which is yours to place.");
    return outcome;
}

} // namespace undercroft
