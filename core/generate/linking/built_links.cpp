#include "core/generate/linking/built_links.h"

namespace undercroft {

BuiltLinks::BuiltLinks(const Layout& layout)
    : m_layout(layout), m_wholeCorridors(int(layout.rooms().slotLimit()))
{
    Buckets<RoomHandle>::Entries entries;
    entries.reserve(2 * std::size_t(layout.passages().size()));
    for (const auto& [handle, passage] : layout.passages()) {
        const RoomHandle a = layout.roomAt(passage.from);
        const RoomHandle b = layout.roomAt(passage.to);
        entries.emplace_back(a.slot, b);
        entries.emplace_back(b.slot, a);
        if (layout.subregions().at(passage.from) != layout.subregions().at(passage.to) &&
            layout[a].isCorridor() && layout[b].isCorridor())
            m_wholeCorridors.join(int(a.slot), int(b.slot));
    }
    m_beyond = Buckets<RoomHandle>(int(layout.rooms().slotLimit()), entries);
}

bool BuiltLinks::sharePassage(RoomHandle a, RoomHandle b) const
{
    if (m_beyond[int(a.slot)].size() > m_beyond[int(b.slot)].size())
        std::swap(a, b);
    return std::ranges::contains(m_beyond[int(a.slot)], b);
}

bool BuiltLinks::areLinked(RoomHandle a, RoomHandle b)
{
    return sharePassage(a, b) || std::ranges::any_of(m_beyond[int(a.slot)], [&](RoomHandle mine) {
               const int whole = m_wholeCorridors.find(int(mine.slot));
               const auto isSame = [&](RoomHandle theirs) {
                   return m_wholeCorridors.find(int(theirs.slot)) == whole;
               };
               return std::ranges::any_of(m_beyond[int(b.slot)], isSame) && m_layout[mine].isCorridor();
           });
}

} // namespace undercroft
