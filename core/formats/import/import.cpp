#include "core/formats/import/import.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"

namespace undercroft {

Result<Opened> readAnyLayout(const QByteArray& bytes, const QString& source)
{
    return readLayout(bytes, source).map([](Layout layout) { return Opened{{std::move(layout)}}; });
}

Result<Opened> openAnyLayout(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return readAnyLayout(bytes, path); });
}

QStringList openFilters()
{
    return {Text::tr("Undercroft layouts (*.dungeon.json)"), Text::tr("All files (*)")};
}

} // namespace undercroft
