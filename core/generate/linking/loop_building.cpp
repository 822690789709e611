#include "core/generate/linking/loop_building.h"

#include "core/generate/linking/terms.h"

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
    return std::ranges::count(m_beyond[int(a.slot)], b) > 0;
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

LoopBuilder::LoopBuilder(Layout& draft, RoomGroups& groups)
    : m_draft(draft), m_groups(groups), m_zones(RoomGroups::zonesOf(draft)), m_built(draft)
{
}

int LoopBuilder::addTo(District& district, double share, int reach)
{
    if (share == 0)
        return 0;
    // Only in a maze is a corridor a place worth digging to.
    const bool corridorsCount = m_draft.recipeOf(district.subregion()).method == u"maze";
    std::vector<Neighbours> pairs;
    for (const Neighbours& pair : district.neighbours()) {
        if (pair.gap > reach)
            break;
        const bool wantsLink = pair.gap == 0 ? !m_built.sharePassage(pair.first, pair.second)
                                             : !m_built.areLinked(pair.first, pair.second) &&
                                                   (corridorsCount || !(m_draft[pair.first].isCorridor() ||
                                                                        m_draft[pair.second].isCorridor()));
        if (wantsLink && getsAroundNothing(pair))
            pairs.push_back(pair);
    }

    Random& random = district.linker().random();
    random.shuffle(pairs);
    const int wanted = int(share * double(pairs.size()) + random.unit());
    int added = 0;
    for (auto pair = pairs.begin(); pair != pairs.end() && added < wanted; ++pair) {
        // A loop is optional, so it is left out sooner than look cramped, unless every one was asked for.
        const Squeeze squeeze = share == 1 ? Squeeze::Close : Squeeze::Tidy;
        added += getsAroundNothing(*pair) && link(district, *pair, squeeze) ? 1 : 0;
    }
    return added;
}

bool LoopBuilder::getsAroundNothing(const Neighbours& pair)
{
    return m_zones.together(pair.first, pair.second) || !m_groups.together(pair.first, pair.second);
}

bool LoopBuilder::link(District& district, const Neighbours& pair, Squeeze squeeze)
{
    Linker& linker = district.linker();
    const Path path = linker.pathBetween(pair, squeeze);
    if (path.empty())
        return false;
    const bool isSecret = m_zones.together(pair.first, pair.second) &&
                          linker.random().chance(m_draft.recipeOf(district.subregion()).secrets);
    const auto hide = [&](std::span<Passage> seams) {
        if (!isSecret)
            return;
        for (Passage& seam : seams)
            seam.kind = PassageKind::Open;
        seams.back().kind = PassageKind::Secret;
    };
    m_groups.adopt(linker.build(path, {.dress = hide}), pair.first);
    m_groups.join(pair.first, pair.second);
    m_zones.join(pair.first, pair.second);
    return true;
}

} // namespace undercroft
