#include "tests/bench/timing_table.h"

#include <QTextStream>

#include <algorithm>
#include <ctime>

namespace undercroft {

double medianOf(std::vector<double> figures)
{
    std::ranges::sort(figures);
    return figures[(figures.size() - 1) / 2];
}

double processorMilliseconds(const std::function<void()>& work, int mostRuns)
{
    constexpr double enoughMilliseconds = 60;
    std::vector<double> times;
    for (double total = 0; std::ssize(times) < mostRuns && total < enoughMilliseconds;
         total += times.back()) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return medianOf(times);
}

QString figureText(double figure)
{
    return QString::number(figure, 'f', int(figure < 10) + int(figure < 1) + int(figure < 0.1));
}

void TimingTable::set(const QString& row, const QString& column, double figure)
{
    set(row, column, figureText(figure));
}

void TimingTable::set(const QString& row, const QString& column, const QString& text)
{
    if (!m_rows.contains(row))
        m_rows << row;
    if (!m_columns.contains(column))
        m_columns << column;
    m_cells[{row, column}] = text;
}

void TimingTable::print() const
{
    if (m_rows.empty())
        return;
    // The line of headings, the rule beneath it, and then the rows.
    QStringList lines(m_rows.size() + 2, QStringLiteral("|"));
    const auto addColumn = [&](const QString& heading, const QStringList& cells, bool leftAligned) {
        const qsizetype width = std::ranges::max(cells + QStringList{heading}, {}, &QString::size).size();
        const QStringList texts = QStringList{heading, QString(width, u'-')} + cells;
        for (qsizetype line = 0; line < lines.size(); ++line)
            lines[line] += QStringLiteral(" %1 |").arg(texts[line], int(leftAligned ? -width : width));
    };
    addColumn(m_heading, m_rows, true);
    for (const QString& column : m_columns) {
        QStringList cells;
        for (const QString& row : m_rows)
            cells << m_cells.value({row, column});
        addColumn(column, cells, false);
    }
    QTextStream(stdout) << '\n' << lines.join(u'\n') << "\n\n";
}

} // namespace undercroft
