#include "core/edit/push_apart.h"

#include "core/base/text.h"
#include "core/generate/fill/separation.h"
#include "core/generate/shapes/margins.h"

namespace undercroft {
namespace {

constexpr int furthestPush = 100;

/// The boxes of a separation, each with the cells that it stands for.
class Crowd {
public:
    void add(CellSet cells, int clearance, bool fixed)
    {
        const Rect bounds = cells.bounds();
        m_boxes.push_back(Box::around(bounds));
        m_boxes.back().fixed = fixed;
        cells = cells.translated(bounds.topLeft() * -1);
        m_halos.push_back(widened(cells, clearance));
        m_cells.push_back(std::move(cells));
    }

    const std::vector<Box>& boxes() const { return m_boxes; }

    /// Rooms are seldom rectangles, so their boxes may overlap while they keep their distance.
    bool collide(int mover, const Box& moverBox, int other, const Box& otherBox) const
    {
        const Cell apart = moverBox.snapped().topLeft() - otherBox.snapped().topLeft();
        return m_halos[other].intersects(m_cells[mover].translated(apart));
    }

private:
    std::vector<Box> m_boxes;
    std::vector<CellSet> m_cells;
    std::vector<CellSet> m_halos;
};

/// Tells a crowd that is parting, however slowly, from one that is stuck, by the contacts of each round.
class Headway {
public:
    void note(int contacts)
    {
        constexpr double leastGain = 0.05;
        m_first = m_first == 0 ? contacts : m_first;
        ++m_idleRounds;
        if (m_mark == 0 || contacts < (1 - leastGain) * m_mark) {
            m_mark = contacts;
            m_idleRounds = 0;
        }
    }

    double shareDone() const { return 1 - double(m_mark) / m_first; }

    bool isStuck() const
    {
        // The last few contacts part by chance, and their rounds are cheap, so they get more of them.
        constexpr int contactsToSpare = 10'000;
        constexpr int leastPatience = 150;
        constexpr int mostPatience = 1000;
        return m_idleRounds >= std::clamp(contactsToSpare / m_mark, leastPatience, mostPatience);
    }

private:
    int m_first = 0;
    int m_mark = 0; ///< The contacts at the last gain.
    int m_idleRounds = 0;
};

} // namespace

Result<std::vector<Cell>> pushApart(const Layout& rest, std::span<const CellSet> pieces,
                                    const Subregion* subregion, int gap, Seed seed, const Progress& progress)
{
    Crowd crowd;
    Rect around;
    for (const CellSet& piece : pieces) {
        crowd.add(piece, gap, false);
        around = around | piece.bounds();
    }
    const Rect limits =
        around.grown(furthestPush) & (subregion ? subregion->area.cells().bounds() : rest.bounds());
    for (const RoomHandle handle : rest.roomsIn(limits.grown(gap))) {
        if (!rest[handle].isCorridor()) {
            crowd.add(rest[handle].cells, gap, true);
            continue;
        }
        // A corridor pushes from the stretch that is in the way, not from its middle.
        for (const Rect stretch : rest[handle].cells.rects())
            crowd.add(CellSet(stretch), rest.settings().thinWalls ? 0 : 1, true);
    }
    if (subregion) {
        for (const Rect outside : (CellSet(limits) - subregion->area.cells()).rects())
            crowd.add(CellSet(outside), 0, true);
    }

    Separation separation(crowd.boxes(), gap + 1, limits, Random(seed, "separate"));
    separation.refineWith(std::bind_front(&Crowd::collide, &crowd));
    for (Headway headway; separation.step();) {
        headway.note(separation.contacts());
        if (!progress.advanceTo(headway.shareDone()))
            return cancellation();
        if (headway.isStuck()) {
            const Cell cell = pieces[separation.firstCrowded()].first();
            return refusal(
                filled(Text::tr("There is no space for a gap of %1 around the room at %2"), gap, cell), cell);
        }
    }
    std::vector<Cell> shifts;
    for (const CellSet& piece : pieces)
        shifts.push_back(separation.boxes()[shifts.size()].snapped().topLeft() - piece.bounds().topLeft());
    return shifts;
}

} // namespace undercroft
