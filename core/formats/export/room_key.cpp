#include "core/formats/export/room_key.h"

#include "core/base/text.h"
#include "core/edit/wording.h"

namespace undercroft {
namespace {

/// Numbers and flags are for a game, not for reading out. Prose comes first, and needs no label.
QStringList textProperties(const Properties& properties)
{
    QStringList lines;
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        const auto* text = std::get_if<QString>(&value);
        if (!text || text->isEmpty())
            continue;
        if (name == u"story" || name == u"description")
            lines.prepend(*text);
        else
            lines << filled(Text::tr("%1: %2"), name, *text);
    }
    return lines;
}

QString withDetails(const QString& subject, const QStringList& details)
{
    return details.isEmpty() ? subject : filled(Text::tr("%1 (%2)"), subject, details.join("; "));
}

/// Empty for a passage that the map tells all about.
QString passageLine(const Passage& passage, Cell step)
{
    QStringList details = textProperties(passage.properties);
    QStringList keys;
    for (const KeyName& key : passage.keys)
        keys << key.text();
    if (!keys.isEmpty())
        details.prepend(filled(Text::tr("needs %1"), keys.join(", ")));
    if (details.isEmpty() && passage.kind != PassageKind::Secret)
        return {};
    if (!passage.type.isEmpty())
        details.prepend(passage.type);
    const std::array kinds{Text::tr("opening"), Text::tr("door"), Text::tr("locked door"),
                           Text::tr("secret door")};
    const std::array sides{Text::tr("north"), Text::tr("east"), Text::tr("south"), Text::tr("west")};
    const QString& side = sides[std::ranges::find(sideSteps, step) - sideSteps.begin()];
    return withDetails(filled(Text::tr("%1 to the %2"), kinds[std::size_t(passage.kind)], side), details);
}

/// By the slot of the room.
std::vector<QStringList> linesOfRooms(const Layout& layout)
{
    std::vector<QStringList> lines(layout.rooms().slotLimit());
    for (const auto& [handle, room] : layout.rooms())
        lines[handle.slot] = textProperties(room.properties);
    for (const ThingHandle handle : layout.thingsIn(layout.bounds())) {
        const Thing& thing = layout[handle];
        const bool speaksForItself =
            thing.kind == kinds::note && thing.name.isEmpty() && !thing.text.isEmpty();
        const QString line =
            withDetails(speaksForItself ? thing.text : describe(thing), textProperties(thing.properties));
        // The map's badge already says as much as the kind alone would.
        if (line != thing.kind.text())
            lines[layout.roomAt(thing.at).slot] << line;
    }
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        const Passage& passage = layout[handle];
        const auto inCorridor = [&](Cell cell) { return layout[layout.roomAt(cell)].isCorridor(); };
        // A corridor is not worth a number for a lock or a secret alone.
        const bool listedInCorridor = inCorridor(passage.from) && inCorridor(passage.to) &&
                                      !textProperties(passage.properties).isEmpty();
        for (const auto& [here, there] : {std::pair(passage.from, passage.to), {passage.to, passage.from}}) {
            const QString line = passageLine(passage, there - here);
            if (!line.isEmpty() && (!inCorridor(here) || (listedInCorridor && here == passage.from)))
                lines[layout.roomAt(here).slot] << line;
        }
    }
    return lines;
}

std::vector<RoomHandle> roomsToNumber(const Layout& layout, const std::vector<QStringList>& lines)
{
    std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    std::erase_if(rooms, [&](RoomHandle room) {
        return layout[room].isCorridor() && layout[room].name.isEmpty() && lines[room.slot].isEmpty();
    });
    std::ranges::stable_partition(rooms, [&](RoomHandle room) { return !layout[room].isCorridor(); });
    return rooms;
}

} // namespace

std::vector<RoomHandle> numberedRooms(const Layout& layout)
{
    return roomsToNumber(layout, linesOfRooms(layout));
}

std::vector<RoomKeyEntry> roomKey(const Layout& layout)
{
    std::vector<QStringList> lines = linesOfRooms(layout);
    std::vector<RoomKeyEntry> entries;
    int number = 0;
    for (const RoomHandle room : roomsToNumber(layout, lines)) {
        RoomKeyEntry entry{++number, layout[room].name, std::move(lines[room.slot])};
        entry.lines.removeDuplicates();
        if (!entry.name.isEmpty() || !entry.lines.isEmpty())
            entries.push_back(std::move(entry));
    }
    return entries;
}

QStringList introductionOf(const Layout& layout)
{
    return textProperties(layout.settings().properties);
}

} // namespace undercroft
