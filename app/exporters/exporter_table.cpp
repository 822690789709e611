#include "app/exporters/exporter_table.h"

namespace undercroft {

Exporters exporterTable()
{
    static const std::vector<Exporter> table{
    };
    return table;
}

} // namespace undercroft
