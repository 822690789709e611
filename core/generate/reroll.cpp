#include "core/generate/reroll.h"

#include "core/base/text.h"
#include "core/generate/placement/regrow.h"
#include "core/generate/relink.h"
#include "core/generate/terms.h"

#include <set>

namespace undercroft {
namespace {

/// How often a room is grown afresh before it keeps a doorway that it could not be linked from again.
constexpr int freshTries = 4;
/// Each held doorway costs another try, so a room with a great many would cost their square.
constexpr std::size_t mostHeldSingly = 8;

/// Rerolling is safe by construction: every link is taken up and made again between the same two rooms with
/// the same attributes, or stays where it is. So no walk is gained or lost, and no check is needed.
class Reroll {
public:
    Reroll(const Layout& layout, RoomHandle room, Regrowth regrowth)
        : m_layout(layout), m_room(room), m_regrowth(std::move(regrowth))
    {
    }

    Result<Layout> run()
    {
        Random seeds(m_regrowth.seed, "reroll", m_layout[m_room].id.utf8());
        for (int tries = 1; tries <= freshTries; ++tries) {
            Result<Layout> draft = attempt();
            if (draft || draft.error().kind != Error::Kind::Refused)
                return draft;
            m_regrowth.cautious = tries >= freshTries / 2;
            m_regrowth.seed = seeds.seed();
        }
        // Each failure holds one more doorway in place, to be reached by a stub, until none is left to fail.
        while (true) {
            const std::size_t held = m_held.size();
            Result<Layout> draft = attempt();
            if (draft || m_holdsAll)
                return draft;
            if (m_failedDoorway)
                m_held.insert(*m_failedDoorway);
            m_holdsAll = m_held.size() == held || m_held.size() > mostHeldSingly;
        }
    }

    Fit fit() const { return m_fit; }

private:
    bool isHeld(const Passage& passage, const CellSet& anchors) const
    {
        return m_holdsAll || m_held.contains(passage.edge()) || isOnBorder(m_layout, passage) ||
               anchors.intersects(CellSet(passage.bounds()));
    }

    /// Without thin walls, a cell that stays keeps every passage it has, or it would touch with none.
    CellSet cellsThatKeepTheirPassages() const
    {
        if (m_layout.settings().thinWalls)
            return {};
        Layout bare = m_layout;
        untie(bare, {&m_room, 1}, [&](const Passage& passage) { return isHeld(passage, {}); });
        return anchorsOf(bare, m_room);
    }

    Result<Layout> attempt()
    {
        m_failedDoorway.reset();
        const CellSet anchors = cellsThatKeepTheirPassages();
        Layout draft = m_layout;
        const std::vector<Tie> ties =
            untie(draft, {&m_room, 1}, [&](const Passage& passage) { return isHeld(passage, anchors); });
        const Result<Fit> grown = regrowRoom(draft, m_room, m_regrowth);
        if (!grown)
            return failure(grown);
        m_fit = *grown;
        for (const Tie& tie : ties) {
            if (const Result<> tied = relink(draft, {&tie, 1}, m_regrowth.seed); !tied) {
                m_failedDoorway = tie.doorways.front().passage.edge();
                return failure(tied);
            }
        }
        if (const std::optional<Cell> wall = thinWallOf(draft))
            return refusal(
                filled(Text::tr("%1 would touch another room at %2"), draft[m_room].title(), *wall), wall);
        return draft;
    }

    /// Where the room, by a stub over its old floor, touches another through an opening that has moved.
    std::optional<Cell> thinWallOf(const Layout& draft) const
    {
        if (draft.settings().thinWalls)
            return {};
        for (const PassageHandle handle : m_layout.passagesIn(m_layout[m_room].cells)) {
            for (int index = 0; index < m_layout[handle].width; ++index) {
                const Edge edge = m_layout[handle].edge(index);
                const RoomHandle a = draft.roomAt(edge.cell);
                const RoomHandle b = draft.roomAt(edge.otherCell());
                if (a && b && a != b && !draft.passageAt(edge))
                    return edge.cell;
            }
        }
        return {};
    }

    const Layout& m_layout;
    RoomHandle m_room;
    Regrowth m_regrowth;
    Fit m_fit;
    std::set<Edge> m_held;
    bool m_holdsAll = false;
    std::optional<Edge> m_failedDoorway;
};

} // namespace

Result<Outcome> rerollRoom(const Layout& layout, const RerollRequest& request)
{
    const Result<RoomHandle> handle = requestedRoom(layout, request.room);
    if (!handle)
        return failure(handle);
    const Room& room = layout[*handle];
    const Cell cell = room.origin.value_or(room.cells.first());
    if (room.pinned)
        return refusal(filled(Text::tr("%1 at %2 is pinned"), room.title(), cell), cell);
    if (!room.isGrown() && !request.shape) {
        const QString pattern = room.isCorridor()
                                    ? Text::tr("%1 at %2 is a corridor; name a shape to reroll it as")
                                    : Text::tr("%1 at %2 is drawn; name a shape to reroll it as");
        return refusal(filled(pattern, room.title(), cell), cell);
    }

    const ShapeName shape = request.shape.value_or(room.shape);
    const RoomParams params = request.params.value_or(shape == room.shape ? room.params : RoomParams{});
    Reroll reroll(layout, *handle, {shape, params, request.seed});
    Result<Layout> draft = reroll.run();
    if (!draft)
        return failure(draft);

    // A room that was boxed in before may stay so; only a new size has to be met halfway.
    if (reroll.fit().isTooSmall() && params != room.params && params != RoomParams{})
        return reroll.fit().noSpace(shape, layout.subregionOf(*handle), cell);
    return Outcome{std::move(*draft), reroll.fit().notes()};
}

} // namespace undercroft
