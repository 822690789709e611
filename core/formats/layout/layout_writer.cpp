#include "core/base/text.h"
#include "core/formats/json/json_parameters.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/layout/file_limits.h"
#include "core/formats/layout/records.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"

namespace undercroft {
namespace {

/// Orders as the id does. Its rank spares a sort most visits to the records.
using RankedId = std::pair<std::uint32_t, std::string_view>;

/// Where a record goes in its list: the cell that decides its group, and its rank within the group.
std::pair<Cell, RankedId> filedUnder(const Room& room)
{
    return {room.cells.empty() ? Cell{} : room.cells.first(), {room.id.rank(), room.id.utf8()}};
}

std::pair<Cell, Edge> filedUnder(const Passage& passage)
{
    return {passage.edge().cell, passage.edge()};
}

std::pair<Cell, RankedId> filedUnder(const Thing& thing)
{
    return {thing.at, {thing.id.rank(), thing.id.utf8()}};
}

/// Lays a layout out a record to a line, or all on one line when it is a prefab and so a record itself.
class LayoutWriter {
public:
    enum class Form { File, Embedded };

    LayoutWriter(JsonWriter& json, const Layout& layout, Form form)
        : m_json(json), m_layout(layout), m_form(form)
    {
    }

    void write()
    {
        m_json.beginObject();
        writeSettings();
        writeSubregions();
        writeList("gates", m_layout.gates(), [&](const Gate& gate) { writeRecord(m_json, gate); });
        writeTable("rooms", m_layout.rooms());
        writeTable("passages", m_layout.passages());
        writeTable("things", m_layout.things());
        writeList("prefabs", m_layout.settings().prefabs, [&](const Prefab& prefab) {
            m_json.beginObject().key("name").text(prefab.name).key("layout");
            LayoutWriter(m_json, *prefab.layout, Form::Embedded).write();
            m_json.endObject();
        });
        line().endObject();
    }

private:
    JsonWriter& line() { return m_form == Form::File ? m_json.newLine() : m_json; }

    void writeSettings()
    {
        const LayoutSettings& settings = m_layout.settings();
        line().key("format").utf8(layoutFormatName);
        line().key("version").whole(layoutFormatVersion);
        if (!settings.name.isEmpty())
            line().key("name").text(settings.name);
        line().key("width").whole(m_layout.size().width);
        line().key("height").whole(m_layout.size().height);
        if (settings.seed)
            line().key("seed").whole(qint64(*settings.seed));
        if (!settings.thinWalls)
            line().key("thin_walls").flag(false);
        if (settings.recipe != Recipe{})
            writeParameters(line().key("recipe"), settings.recipe);
        if (!settings.properties.isEmpty())
            writeProperties(line().key("properties"), settings.properties);
        if (settings.exportOnSave)
            line().key("export_on_save").flag(true);
        writeList("exports", settings.exports,
                  [&](const ExportTarget& target) { writeParameters(m_json, target); });
    }

    template <typename Records, typename Write>
    void writeList(std::string_view key, const Records& records, Write writeOne)
    {
        if (records.empty())
            return;
        line().key(key).beginList();
        for (const auto& record : records) {
            line();
            writeOne(record);
        }
        line().endList();
    }

    void writeSubregions()
    {
        // Regenerating a subregion changes its line, and git cannot merge changes to neighbouring lines.
        const SubregionList& subregions = m_layout.subregions();
        const bool apart = std::ranges::any_of(
            subregions, [](const Subregion& subregion) { return subregion.seed || subregion.recipe; });
        writeList("subregions", subregions, [&](const Subregion& subregion) {
            if (apart && subregions.positionOf(subregion) > 0)
                line();
            writeRecord(m_json, subregion);
        });
    }

    template <typename Record>
    void writeTable(std::string_view key, const Table<Record>& table)
    {
        struct Filed {
            int group;
            decltype(filedUnder(std::declval<Record>()).second) rank;
            const Record* record;
        };
        // Records in no subregion come last.
        const SubregionList& subregions = m_layout.subregions();
        std::vector<Filed> sorted;
        sorted.reserve(table.size());
        for (const auto& [handle, record] : table) {
            const auto [cell, rank] = filedUnder(record);
            const Subregion* subregion = subregions.at(cell);
            sorted.push_back(
                {subregion ? subregions.positionOf(*subregion) : subregions.size(), rank, &record});
        }
        std::ranges::sort(sorted, [](const Filed& a, const Filed& b) {
            return a.group != b.group ? a.group < b.group : a.rank < b.rank;
        });
        int group = sorted.empty() ? 0 : sorted.front().group;
        writeList(key, sorted, [&](const Filed& filed) {
            if (std::exchange(group, filed.group) != filed.group)
                line();
            writeRecord(m_json, *filed.record);
        });
    }

    JsonWriter& m_json;
    const Layout& m_layout;
    Form m_form;
};

JsonWriter asJson(const Layout& layout)
{
    JsonWriter json;
    LayoutWriter(json, layout, LayoutWriter::Form::File).write();
    return json;
}

} // namespace

QByteArray writeLayout(const Layout& layout)
{
    return asJson(layout).finish();
}

Result<QByteArray> writeCheckedLayout(const Layout& layout)
{
    const auto unsaveable = [](const QString& cause, std::optional<Cell> cell = {}) {
        return badInput(filled(Text::tr("The layout cannot be saved. %1"), cause), cell);
    };
    if (const Result<> valid = validateForFile(layout); !valid)
        return unsaveable(valid.error().message, valid.error().cell);
    JsonWriter json = asJson(layout);
    if (json.longestString() > maxJsonTextBytes)
        return unsaveable(
            filled(Text::tr("A text in it is over the limit of %1 MiB"), maxJsonTextBytes >> 20));
    QByteArray bytes = json.finish();
    return validateFileSize(bytes.size(), Text::tr("The layout")).transform([&] { return bytes; });
}

} // namespace undercroft
