#pragma once

#include "core/formats/export/exporter.h"

#include <QHash>

namespace undercroft::cli {

/// What the exports of one run have to say. Fifty files that say the same say it once.
class ExportReport {
public:
    void add(const QString& file, const Export& made);
    QStringList lines(bool namesFiles) const;

private:
    QStringList m_notes;
    QHash<QString, QStringList> m_filesByNote;
    QHash<QString, int> m_filesByWalls;
};

} // namespace undercroft::cli
