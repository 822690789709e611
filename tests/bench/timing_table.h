#pragma once

#include <QMap>
#include <QStringList>

#include <functional>
#include <vector>

namespace undercroft {

/// Of an even number of figures, the lower middle one.
double medianOf(std::vector<double> figures);

/// The median processor time of some work, over all threads. Slow work is run only once.
double processorMilliseconds(const std::function<void()>& work, int mostRuns = 25);

/// Two figures, or all of the whole number: "0.25", "2.5", "250".
QString figureText(double figure);

/// Gathers a benchmark's figures and prints them as one Markdown table. Rows and columns come in the order in
/// which they are first named.
class TimingTable {
public:
    /// The heading stands over the rows' names, and should give the unit.
    explicit TimingTable(QString heading) : m_heading(std::move(heading)) {}

    void set(const QString& row, const QString& column, double figure);
    void set(const QString& row, const QString& column, const QString& text);
    /// To standard output.
    void print() const;

private:
    QString m_heading;
    QStringList m_rows;
    QStringList m_columns;
    QMap<std::pair<QString, QString>, QString> m_cells;
};

} // namespace undercroft
