#include "core/generate/routing/linker.h"

namespace undercroft {

Ground anywhere()
{
    return [](const Subregion*) { return true; };
}

Ground within(const Subregion* subregion)
{
    return [subregion](const Subregion* other) { return other == subregion; };
}

Linker::Linker(Layout& draft, Ground ground, const Recipe& recipe, Random random)
    : m_draft(draft),
      m_router(draft, std::move(ground)),
      m_random(random),
      m_style{recipe.corridorWidth, recipe.wiggle, m_random.seed()},
      m_doorShare(recipe.doors)
{
}

Path Linker::doorBetween(RoomHandle from, RoomHandle to, Squeeze squeeze)
{
    std::vector<Doorstep> places = passageCandidates(m_draft, from, to);
    m_random.shuffle(places);
    Path best;
    int bestScore = squeeze == Squeeze::Tidy ? 0 : -1;
    for (const Doorstep place : places) {
        const Passage wide = widenedPassage(m_draft, {.from = place.from, .to = place.to}, m_style.width);
        const Cell toLast = place.edge().along() * (wide.width - 1);
        const bool crowded = isCrowded(m_draft, {wide.from, wide.to}) ||
                             (wide.width > 1 && isCrowded(m_draft, {wide.from + toLast, wide.to + toLast}));
        const int score = crowded ? 0 : wide.width;
        if (score > bestScore && !(crowded && m_draft.passageAt(place.edge()))) {
            best = {place.from, place.to};
            bestScore = score;
        }
        if (bestScore == m_style.width)
            break;
    }
    return best;
}

Path Linker::pathBetween(const Neighbours& pair, Squeeze squeeze)
{
    if (pair.gap == 0)
        return doorBetween(pair.first, pair.second, squeeze);
    return m_router.find({.sources = {&pair.first, 1},
                          .isTarget = [&](RoomHandle room) { return room == pair.second; },
                          .from = pair.shoreOf(m_draft[pair.first]),
                          .to = pair.shoreOf(m_draft[pair.second]),
                          .doorRange = 2 * m_style.width - 1,
                          .detour = 1 + 2 * m_style.width + pair.gap / 2,
                          .squeeze = squeeze},
                         m_style);
}

Path Linker::route(RouteRequest request, Squeeze utmost)
{
    // With thin walls there is nothing to breach, and that search would only repeat the last.
    if (m_draft.settings().thinWalls)
        utmost = std::min(utmost, Squeeze::Cramped);
    Path path = m_router.find(request, m_style);
    while (path.empty() && request.squeeze < utmost) {
        request.squeeze = Squeeze(int(request.squeeze) + 1);
        path = m_router.find(request, m_style);
    }
    return path;
}

std::span<const RoomHandle> Linker::build(const Path& path, const Fittings& fittings)
{
    m_corridors.clear();
    m_seams.clear();
    for (auto start = path.begin(); start != path.end();) {
        const RoomHandle room = m_draft.roomAt(*start);
        const Subregion* subregion = m_draft.subregions().at(*start);
        const auto end = std::find_if(start + 1, path.end(), [&](Cell cell) {
            return m_draft.roomAt(cell) != room || (!room && m_draft.subregions().at(cell) != subregion);
        });
        if (!room)
            digCorridor({start, end}, fittings);
        if (end != path.end())
            m_seams.push_back({.from = end[-1], .to = *end});
        start = end;
    }
    if (m_style.width > 1) {
        for (const RoomHandle corridor : m_corridors)
            broaden(corridor);
    }

    chooseDoors(path.size());
    if (fittings.dress)
        fittings.dress(m_seams);
    for (Passage& seam : m_seams)
        m_draft.add(widenedPassage(m_draft, std::move(seam), m_style.width));
    if (!m_draft.settings().thinWalls && path.size() > 2) {
        openContacts(path[1]);
        openContacts(path[path.size() - 2]);
    }
    return m_corridors;
}

void Linker::digCorridor(std::span<const Cell> line, const Fittings& fittings)
{
    const bool keepsId = !fittings.corridorId.empty() && !m_draft.rooms().find(fittings.corridorId);
    m_corridors.push_back(
        m_draft.add(Room{.id = keepsId ? fittings.corridorId : m_draft.rooms().unusedId(m_random),
                         .shape = corridorShape,
                         .cells = CellSet::fromCells(line),
                         .kept = fittings.kept}));
}

/// Adds the cells on both sides of a corridor's line that touch no other floor, except across its doors.
void Linker::broaden(RoomHandle corridor)
{
    const Breadth breadth(m_style.width);
    const CellSet line = m_draft[corridor].cells;
    const Subregion* subregion = m_draft.subregions().at(line.first());
    const auto isAcrossDoor = [&](Cell cell, Cell beyond) {
        return std::ranges::any_of(m_seams, [&](const Passage& seam) {
            const bool leaves = m_draft.roomAt(seam.from) == corridor;
            const Cell near = leaves ? seam.from : seam.to;
            const Cell far = leaves ? seam.to : seam.from;
            const Cell along = seam.edge().along();
            return m_draft.roomAt(near) == corridor && beyond - cell == far - near &&
                   m_draft.roomAt(beyond) == m_draft.roomAt(far) &&
                   Rect::spanning(near + along * breadth.low, near + along * breadth.high).contains(cell);
        });
    };
    const auto isFree = [&](Cell cell) {
        return !m_draft.roomAt(cell) && m_draft.subregions().at(cell) == subregion &&
               std::ranges::all_of(sideSteps, [&](Cell step) {
                   const RoomHandle room = m_draft.roomAt(cell + step);
                   return !room || room == corridor || isAcrossDoor(cell, cell + step);
               });
    };

    std::vector<Run> swept;
    for (const Run run : line.runs()) {
        for (int offset = breadth.low; offset <= breadth.high; ++offset)
            swept.push_back({run.y + offset, run.left + breadth.low, run.right + breadth.high});
    }
    std::vector<Cell> cells;
    for (const Cell cell : CellSet::fromRuns(std::move(swept))) {
        if (m_draft.roomAt(cell) == corridor || (m_draft.bounds().contains(cell) && isFree(cell)))
            cells.push_back(cell);
    }
    for (CellSet& piece : CellSet::fromCells(cells).pieces()) {
        if (piece.contains(line.first()))
            m_draft.change(corridor, [&](Room& room) { room.cells = std::move(piece); });
    }
}

void Linker::chooseDoors(std::size_t pathLength)
{
    // Doors at both ends of a stub would stand one behind the other.
    constexpr std::size_t longestStub = 4;
    const auto isInCorridor = [&](Cell cell) { return m_draft[m_draft.roomAt(cell)].isCorridor(); };
    for (Passage& seam : m_seams) {
        if ((isInCorridor(seam.from) && isInCorridor(seam.to)) || !m_random.chance(m_doorShare))
            continue;
        seam.kind = PassageKind::Door;
        if (pathLength <= longestStub)
            return;
    }
}

/// Where thin walls are forbidden, whatever a breach touches has to be an opening.
void Linker::openContacts(Cell cell)
{
    const RoomHandle corridor = m_draft.roomAt(cell);
    if (!std::ranges::contains(m_corridors, corridor))
        return;
    for (const Cell step : sideSteps) {
        const RoomHandle room = m_draft.roomAt(cell + step);
        if (room && room != corridor && !m_draft.passageAt(Edge::between(cell, cell + step)))
            m_draft.add(Passage{.from = cell, .to = cell + step});
    }
}

} // namespace undercroft
