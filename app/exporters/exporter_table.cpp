#include "app/exporters/exporter_table.h"

#include "core/formats/export/formats.h"

namespace undercroft {

Exporters exporterTable()
{
    static const std::vector<Exporter> table{
        tmxExporter(),  tmjExporter(),  godot4Exporter(), godot3Exporter(),
        ldtkExporter(), gameExporter(), csvExporter(),    txtExporter(),
    };
    return table;
}

} // namespace undercroft
