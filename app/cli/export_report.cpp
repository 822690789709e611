#include "app/cli/export_report.h"

#include "core/base/text.h"

namespace undercroft::cli {

void ExportReport::add(const QString& file, const Export& made)
{
    for (const QString& note : made.notes) {
        if (!m_filesByNote.contains(note))
            m_notes << note;
        m_filesByNote[note] << file;
    }
    ++m_filesByWalls[made.walls];
}

QStringList ExportReport::lines(bool namesFiles) const
{
    QStringList lines;
    for (const QString& note : m_notes) {
        const QStringList files = m_filesByNote[note];
        const QString who = files.size() > 1
                                ? filled(Text::tr("%1 and %2 more"), files.front(), files.size() - 1)
                                : files.front();
        lines << (namesFiles ? who + ": " + note : note);
    }
    if (m_filesByWalls.size() > 1) {
        lines << filled(Text::tr("These levels are at two scales: %1 with thin walls and %2 with thick. "
                                 "--walls thick makes them alike."),
                        m_filesByWalls["thin"], m_filesByWalls["thick"]);
    }
    return lines;
}

} // namespace undercroft::cli
