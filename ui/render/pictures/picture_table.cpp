#include "ui/render/pictures/picture_table.h"

#include "core/base/table_row.h"

namespace undercroft {

Exporters pictureTable()
{
    static const std::vector<Exporter> table{
        UNDERCROFT_ROW(Exporter, pngExporter),  //
        UNDERCROFT_ROW(Exporter, svgExporter),  //
        UNDERCROFT_ROW(Exporter, pdfExporter),  //
        UNDERCROFT_ROW(Exporter, uvttExporter), //
    };
    return table;
}

} // namespace undercroft
