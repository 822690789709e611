#include "app/exporters/exporter_table.h"

#include "core/formats/export/format_table.h"
#include "ui/render/pictures/picture_table.h"

namespace undercroft {

Exporters exporterTable()
{
    static const std::vector<Exporter> table = [] {
        std::vector<Exporter> joined;
        for (const Exporters part : {formatTable(), pictureTable()})
            joined.append_range(part);
        return joined;
    }();
    return table;
}

} // namespace undercroft
