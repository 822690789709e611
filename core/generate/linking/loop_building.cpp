#include "core/generate/linking/loop_building.h"

#include "core/base/progress_steps.h"
#include "core/generate/terms.h"

namespace undercroft {

LoopBuilder::LoopBuilder(Layout& draft, RoomGroups& groups)
    : m_draft(draft), m_groups(groups), m_zones(RoomGroups::zonesOf(draft)), m_built(draft)
{
}

int LoopBuilder::addTo(District& district, double share, int reach, const Progress& progress)
{
    if (share == 0)
        return 0;
    // Only in a maze is a corridor a place worth digging to.
    const bool corridorsCount = m_draft.recipeOf(district.subregion()).method == u"maze";
    std::vector<Neighbours> pairs;
    const std::vector<Neighbours>& all = district.neighbours(progress.stage(0, 0.3));
    const std::span inReach(all.begin(), std::ranges::upper_bound(all, reach, {}, &Neighbours::gap));
    forEachStep(inReach, progress.stage(0.3, 0.5), [&](const Neighbours& pair) {
        const bool wantsLink = pair.gap == 0 ? !m_built.sharePassage(pair.first, pair.second)
                                             : !m_built.areLinked(pair.first, pair.second) &&
                                                   (corridorsCount || !(m_draft[pair.first].isCorridor() ||
                                                                        m_draft[pair.second].isCorridor()));
        if (wantsLink && getsAroundNothing(pair))
            pairs.push_back(pair);
    });

    Random& random = district.linker().random();
    random.shuffle(pairs);
    const int wanted = int(share * double(pairs.size()) + random.unit());
    int added = 0;
    for (auto pair = pairs.begin(); pair != pairs.end() && added < wanted; ++pair) {
        if (!progress.advanceTo(0.5 + 0.5 * added / wanted))
            break;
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
