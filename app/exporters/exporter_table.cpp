#include "app/exporters/exporter_table.h"

#include "core/formats/export/formats.h"
#include "ui/render/pictures/exporters.h"

namespace undercroft {

Exporters exporterTable()
{
    static const std::vector<Exporter> table{
        tmxExporter(), tmjExporter(), godot4Exporter(), godot3Exporter(), ldtkExporter(), gameExporter(),
        csvExporter(), txtExporter(), pngExporter(),    svgExporter(),    uvttExporter(),
    };
    return table;
}

} // namespace undercroft
