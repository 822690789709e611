#include "core/base/runs.h"
#include "core/base/text.h"
#include "core/formats/import/importers.h"
#include "core/formats/import/plan.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/read_file.h"
#include "core/model/limits.h"

#include <bit>
#include <limits>
#include <map>

namespace undercroft {
namespace {

using DonjonRows = std::vector<std::vector<std::uint32_t>>;

/// donjon's locks are picked or broken, and have no keys of their own.
const KeyName lockpick{"lockpick"};

std::uint32_t readBits(JsonValue value, std::uint32_t fallback = 0)
{
    // Some writers give a label in the top byte as a negative number.
    return std::uint32_t(value.toWhole(std::numeric_limits<std::int32_t>::min(),
                                       std::numeric_limits<std::uint32_t>::max(), fallback));
}

void readCellRow(JsonValue row, DonjonRows& rows)
{
    const int width = row.items().size();
    if (const Result<> fits = validateSize({width, int(rows.size()) + 1}); !fits)
        return row.fail(fits.error().message);
    if (!rows.empty() && std::ssize(rows.front()) != width)
        return row.fail(
            filled(Text::tr("this row has %1 cells, and the first has %2"), width, rows.front().size()));
    std::vector<std::uint32_t>& cells = rows.emplace_back();
    cells.reserve(width);
    for (const JsonValue cell : row.items())
        cells.push_back(readBits(cell));
}

QString linesOf(JsonValue list)
{
    QStringList lines;
    for (const JsonValue line : list.items())
        lines << line.toText();
    lines.removeAll(u"--");
    return lines.join(u'\n');
}

/// Copies an object's strings, under the same names or under new ones.
Properties stringsOf(JsonValue object, std::initializer_list<std::pair<std::string_view, const char*>> names)
{
    Properties properties;
    for (const auto& [key, name] : names) {
        if (const JsonValue value = object[key]; value.type() == JsonValue::Type::Text)
            properties.insert(QString::fromLatin1(name), value.toText());
    }
    return properties;
}

class DonjonImporter {
public:
    DonjonImporter(JsonValue root, const DonjonRows& rows)
        : m_root(root),
          m_rows(rows),
          m_plan({int(rows.front().size()), int(rows.size())}),
          m_bleed(root["settings"].nullable("bleed").toInt(0, maxSide))
    {
    }

    Outcome run()
    {
        readRooms();
        markCells();
        addContents();
        addFeatures();
        const std::optional<Cell> start = addWaysOut();
        if (m_locks > 0)
            m_plan.addThing({.kind = kinds::key,
                             .at = start.value_or(m_firstLock),
                             .name = Text::tr("Lockpicks"),
                             .key = lockpick});

        Outcome outcome = std::move(m_plan).build(Plan::Contacts::Open);
        if (m_locks > 0)
            outcome.notes << filled(
                Text::tr("donjon gives no keys, so its %1 to one key, \"lockpick\", placed at %2."),
                counted(m_locks, Text::tr("%1 lock opens"), Text::tr("%1 locks open")),
                start.value_or(m_firstLock));
        if (m_root.nullable("wandering_monsters"))
            outcome.notes << Text::tr("Wandering monsters are left out.");
        LayoutSettings& settings = outcome.layout.editSettings();
        settings.name = m_root["settings"].nullable("name").toText();
        settings.properties = stringsOf(m_root.nullable("details"), {{"history", "history"},
                                                                     {"walls", "walls"},
                                                                     {"floor", "floor"},
                                                                     {"temperature", "temperature"},
                                                                     {"illumination", "illumination"},
                                                                     {"special", "special"}});
        return outcome;
    }

private:
    struct Chamber {
        int zone = 0;
        std::optional<JsonValue> contents;
        std::vector<Run> cells;
    };

    std::uint32_t mask(std::string_view name, std::uint32_t usual) const
    {
        return readBits(m_root["cell_bit"][name], usual);
    }

    static Cell cellOf(JsonValue object, int padding)
    {
        return {object.required("col").toInt(-maxSide, maxSide) + padding,
                object.required("row").toInt(-maxSide, maxSide) + padding};
    }

    Chamber& chamber(int number, const Properties& properties = {})
    {
        Chamber& found = m_chambers[number];
        if (found.zone == 0)
            found.zone =
                m_plan.addZone({.id = RoomId("room-" + std::to_string(number)), .properties = properties});
        return found;
    }

    void readRooms()
    {
        for (const JsonValue room : m_root["rooms"].items()) {
            if (room.type() == JsonValue::Type::Null)
                continue;
            const JsonValue contents = room.nullable("contents");
            chamber(room.required("id").toInt(0, std::numeric_limits<int>::max()),
                    stringsOf(contents.nullable("detail"), {{"room_features", "features"}}))
                .contents = contents;
            for (const JsonValue side : room.nullable("doors").members()) {
                for (const JsonValue door : side.items())
                    m_doorTexts[cellOf(door, m_bleed)].insert(
                        stringsOf(door, {{"desc", "description"}, {"trap", "trap"}, {"secret", "secret"}}));
            }
        }
    }

    void markCells()
    {
        const std::uint32_t room = mask("room", 0x2);
        const std::uint32_t corridor = mask("corridor", 0x4);
        const std::uint32_t roomNumber = mask("room_id", 0xffc0);
        // Of several bits on one cell the first counts, so that no lock is lost.
        const std::array<std::pair<std::uint32_t, Passage>, 6> doors{{
            {mask("locked", 0x40000), {.kind = PassageKind::Locked, .keys = {lockpick}}},
            {mask("secret", 0x100000), {.kind = PassageKind::Secret}},
            {mask("portcullis", 0x200000), {.kind = PassageKind::Door, .type = "portcullis"}},
            {mask("trapped", 0x80000), {.kind = PassageKind::Door, .type = "trapped"}},
            {mask("door", 0x20000), {.kind = PassageKind::Door}},
            {mask("arch", 0x10000), {.type = "archway"}},
        }};
        const int corridors = m_plan.addCorridorZone();
        for (Cell cell; cell.y < std::ssize(m_rows); ++cell.y) {
            for (cell.x = 0; cell.x < std::ssize(m_rows.front()); ++cell.x) {
                const std::uint32_t bits = m_rows[cell.y][cell.x];
                if (bits == 0)
                    continue;
                const auto* const door =
                    std::ranges::find_if(doors, [&](const auto& entry) { return (bits & entry.first) != 0; });
                if (door != doors.end()) {
                    addDoor(cell, door->second);
                } else if ((bits & room) != 0) {
                    Chamber& owner =
                        chamber(int((bits & roomNumber) >> std::countr_zero(roomNumber | 1U << 31)));
                    appendRun(owner.cells, {cell.y, cell.x, cell.x + 1});
                    m_plan.mark(cell, owner.zone);
                } else if ((bits & corridor) != 0) {
                    m_plan.mark(cell, corridors);
                }
            }
        }
    }

    void addDoor(Cell cell, Passage passage)
    {
        passage.properties = m_doorTexts[cell];
        if (passage.kind == PassageKind::Locked && m_locks++ == 0)
            m_firstLock = cell;
        m_plan.addDoor(cell, std::move(passage));
    }

    /// The file gives a room's contents no cells, so they stand around its middle.
    void addContents()
    {
        const std::array<std::tuple<std::string_view, ThingKind, Cell>, 3> contents{{
            {"monster", kinds::monster, {0, 0}},
            {"hidden_treasure", kinds::treasure, {1, -1}},
            {"trap", kinds::trap, {-1, 1}},
        }};
        for (const auto& [number, room] : m_chambers) {
            if (!room.contents || room.cells.empty())
                continue;
            const CellSet cells = CellSet::fromRuns(room.cells);
            for (const auto& [key, kind, offset] : contents) {
                if (const JsonValue lines = room.contents->nullable("detail").nullable(key))
                    m_plan.addThing({.kind = kind,
                                     .at = cells.nearestTo(cells.bounds().centre() + offset),
                                     .text = linesOf(lines)});
            }
        }
    }

    void addFeatures()
    {
        // Unlike every other position in the file, these include the padding.
        qint64 repeatedText = 0;
        for (const JsonValue feature : m_root.nullable("corridor_features").members()) {
            const QString name = feature.keyText();
            const QString text = feature.nullable("detail").toText();
            repeatedText += (name.size() + text.size()) * feature["marks"].items().size();
            if (const Result<> fits = validateFileSize(repeatedText, Text::tr("the text of all the marks"));
                !fits)
                return feature.fail(fits.error().message);
            for (const JsonValue mark : feature["marks"].items())
                m_plan.addThing({.kind = kinds::note, .at = cellOf(mark, 0), .name = name, .text = text});
        }
    }

    /// The start is the first stairs up, or else the first way in from outside. The others are exits.
    std::optional<Cell> addWaysOut()
    {
        std::optional<Cell> start;
        const auto add = [&](JsonValue way, bool mayStart, const QString& name) {
            const bool starts = mayStart && !start;
            m_plan.addThing(
                {.kind = starts ? kinds::start : kinds::exit, .at = cellOf(way, m_bleed), .name = name});
            if (starts)
                start = cellOf(way, m_bleed);
        };
        for (const JsonValue stairs : m_root.nullable("stairs").items()) {
            const bool up = stairs["key"].toUtf8() == "up";
            add(stairs, up, up ? Text::tr("Stairs up") : Text::tr("Stairs down"));
        }
        for (const JsonValue egress : m_root.nullable("egress").items())
            add(egress, true, {});
        return start;
    }

    JsonValue m_root;
    const DonjonRows& m_rows;
    Plan m_plan;
    int m_bleed;
    std::map<int, Chamber> m_chambers;
    std::map<Cell, Properties> m_doorTexts;
    int m_locks = 0;
    Cell m_firstLock;
};

} // namespace

Result<Outcome> importDonjon(const QByteArray& bytes, const QString& source)
{
    DonjonRows rows;
    Outcome outcome;
    const auto take = [&](JsonValue value) {
        const bool isRow = value.isItemOf("cells");
        if (isRow)
            readCellRow(value, rows);
        return isRow;
    };
    const auto read = [&](JsonValue root) {
        if (rows.empty())
            root.required("cells").fail(Text::tr("there are no cells"));
        else
            outcome = DonjonImporter(root, rows).run();
    };
    const auto mayBeLong = [](JsonValue list) { return !list.isItemOf("cells"); };
    return readJson(bytes, source, read, {take, mayBeLong}).transform([&] { return std::move(outcome); });
}

} // namespace undercroft
