#include "core/formats/export/format_table.h"

#include "core/base/table_row.h"

namespace undercroft {

Exporters formatTable()
{
    static const std::vector<Exporter> table{
        UNDERCROFT_ROW(Exporter, tmxExporter),    //
        UNDERCROFT_ROW(Exporter, tmjExporter),    //
        UNDERCROFT_ROW(Exporter, godot4Exporter), //
        UNDERCROFT_ROW(Exporter, godot3Exporter), //
        UNDERCROFT_ROW(Exporter, ldtkExporter),   //
        UNDERCROFT_ROW(Exporter, gameExporter),   //
        UNDERCROFT_ROW(Exporter, csvExporter),    //
        UNDERCROFT_ROW(Exporter, txtExporter),    //
    };
    return table;
}

} // namespace undercroft
