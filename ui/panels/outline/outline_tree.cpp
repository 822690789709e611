#include "ui/panels/outline/outline_tree.h"

#include "core/base/text.h"

#include <numeric>

namespace undercroft {
namespace {

using EntryKind = OutlineEntry::Kind;

struct ListedRoom {
    int group = 0;
    int rank = 0;
    Cell first;
    RoomHandle handle;

    friend auto operator<=>(const ListedRoom&, const ListedRoom&) = default;
};

std::vector<ListedRoom> listedRooms(const Layout& layout)
{
    const SubregionList& subregions = layout.subregions();
    std::vector<ListedRoom> rooms;
    rooms.reserve(layout.rooms().size());
    for (const auto& [handle, room] : layout.rooms()) {
        const Subregion* subregion = layout.subregionOf(handle);
        const int rank = !room.name.isEmpty() ? 0 : room.isCorridor() ? 2 : 1;
        rooms.push_back({subregion ? subregions.positionOf(*subregion) : subregions.size(), rank,
                         room.cells.first(), handle});
    }
    std::ranges::sort(rooms);
    return rooms;
}

/// Groups in the order that they lie on the map, since ids are arbitrary; the rooms in none come last.
std::vector<int> listedGroups(const SubregionList& subregions)
{
    std::vector<int> groups(subregions.size() + 1);
    std::ranges::iota(groups, 0);
    std::ranges::sort(groups.begin(), groups.end() - 1, {}, [&](int position) {
        return std::pair(subregions[position].area.cells().bounds().topLeft(), position);
    });
    return groups;
}

class OutlineBuilder {
public:
    OutlineBuilder(const Layout& layout, const QString& filter)
        : m_layout(layout),
          m_words(filter.split(u' ', Qt::SkipEmptyParts)),
          m_things(layout.thingsIn(layout.bounds()))
    {
        std::ranges::sort(m_things, {}, [&](ThingHandle thing) {
            return std::tuple(roomOf(thing), layout[thing].at, std::string_view(layout[thing].id.utf8()));
        });
    }

    /// False if it was cancelled.
    bool addGroup(int position, std::span<const ListedRoom> rooms, const Progress& progress)
    {
        const bool isSubregion = position < m_layout.subregions().size();
        QString title = isSubregion ? m_layout.subregions()[position].title() : QString();
        const std::size_t group = open(EntryKind::Group, position);
        for (const ListedRoom& room : rooms) {
            if (room.handle.slot % 1024 == 1 && !progress.advanceTo(0.5))
                return false;
            const bool listed = addRoom(room.handle, title);
            m_entries[group].rooms += listed && !m_layout[room.handle].isCorridor();
        }
        close(group, isSubregion && matches([&] { return title; }));
        return true;
    }

    OutlineTree finish() { return {m_layout, std::move(m_entries), !m_words.isEmpty()}; }

private:
    RoomHandle roomOf(ThingHandle thing) const { return m_layout.roomAt(m_layout[thing].at); }

    /// The text is made only if there is a filter to try it on.
    template <typename MakeText>
    bool matches(MakeText makeText) const
    {
        if (m_words.isEmpty())
            return true;
        const QString text = makeText();
        return std::ranges::all_of(
            m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    bool addRoom(RoomHandle handle, const QString& group)
    {
        const std::size_t entry = open(EntryKind::Room, handle.slot);
        const auto things =
            std::ranges::equal_range(m_things, handle, {}, [&](ThingHandle thing) { return roomOf(thing); });
        for (const ThingHandle thingHandle : things) {
            const Thing& thing = m_layout[thingHandle];
            close(open(EntryKind::Thing, thingHandle.slot), matches([&] {
                      return QStringList{group,
                                         thing.name,
                                         thing.text,
                                         thing.kind.text(),
                                         thing.key.text(),
                                         thing.pinned ? m_pinned : QString()}
                          .join(u' ');
                  }));
        }
        const Room& room = m_layout[handle];
        return close(entry, matches([&] {
                         return QStringList{group, room.title(), room.shape.text(),
                                            room.pinned ? m_pinned : QString(),
                                            room.kept ? m_kept : QString()}
                             .join(u' ');
                     }));
    }

    std::size_t open(EntryKind kind, std::uint32_t record)
    {
        m_entries.push_back({kind, record});
        return m_entries.size() - 1;
    }

    /// An entry stays if it is wanted or has anything under it.
    bool close(std::size_t entry, bool wanted)
    {
        m_entries[entry].descendants = int(m_entries.size() - entry - 1);
        const bool stays = wanted || m_entries[entry].descendants > 0;
        if (!stays)
            m_entries.pop_back();
        return stays;
    }

    const Layout& m_layout;
    QStringList m_words;
    QString m_pinned = Text::tr("pinned");
    QString m_kept = Text::tr("kept");
    std::vector<ThingHandle> m_things;
    std::vector<OutlineEntry> m_entries;
};

} // namespace

const Subregion* OutlineTree::subregion(const OutlineEntry& entry) const
{
    const bool exists = entry.kind == EntryKind::Group && int(entry.record) < layout.subregions().size();
    return exists ? &layout.subregions()[int(entry.record)] : nullptr;
}

const Room* OutlineTree::room(const OutlineEntry& entry) const
{
    return entry.kind == EntryKind::Room ? &layout[RoomHandle{entry.record}] : nullptr;
}

const Thing* OutlineTree::thing(const OutlineEntry& entry) const
{
    return entry.kind == EntryKind::Thing ? &layout[ThingHandle{entry.record}] : nullptr;
}

Selection OutlineTree::selection() const
{
    Selection all;
    for (const OutlineEntry& entry : entries) {
        if (subregion(entry))
            all.subregions.insert(subregion(entry)->id);
        else if (room(entry))
            all.rooms.insert(room(entry)->id);
        else if (thing(entry))
            all.things.insert(thing(entry)->id);
    }
    return all;
}

bool OutlineTree::isIn(const Selection& selection, const OutlineEntry& entry) const
{
    return (subregion(entry) && selection.subregions.contains(subregion(entry)->id)) ||
           (room(entry) && selection.rooms.contains(room(entry)->id)) ||
           (thing(entry) && selection.things.contains(thing(entry)->id));
}

int OutlineTree::positionOf(const Selection& selection) const
{
    const auto find = [&](EntryKind kind, std::uint32_t record) {
        const auto found = std::ranges::find_if(
            entries, [&](const OutlineEntry& entry) { return entry.kind == kind && entry.record == record; });
        return found == entries.end() ? -1 : int(found - entries.begin());
    };
    if (!selection.subregions.empty()) {
        const Subregion* selected = layout.subregions().find(*selection.subregions.begin());
        return selected ? find(EntryKind::Group, layout.subregions().positionOf(*selected)) : -1;
    }
    if (!selection.rooms.empty())
        return find(EntryKind::Room, layout.rooms().find(*selection.rooms.begin()).slot);
    return selection.things.empty()
               ? -1
               : find(EntryKind::Thing, layout.things().find(*selection.things.begin()).slot);
}

OutlineTree outlineTree(const Layout& layout, const QString& filter, const Progress& progress)
{
    const std::vector<ListedRoom> rooms = listedRooms(layout);
    OutlineBuilder builder(layout, filter);
    for (const int group : listedGroups(layout.subregions())) {
        if (!builder.addGroup(group, std::ranges::equal_range(rooms, group, {}, &ListedRoom::group),
                              progress))
            return {};
    }
    return builder.finish();
}

} // namespace undercroft
