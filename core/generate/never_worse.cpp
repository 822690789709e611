#include "core/generate/never_worse.h"

#include "core/base/text.h"
#include "core/generate/linking/room_groups.h"
#include "core/rules/step.h"

namespace undercroft {

Result<> NeverWorse::judge(const Layout& after, NewRooms newRooms, const Progress& progress)
{
    if (!startOf(after))
        return judgeGroups(after);
    for (const Problem& problem : findingsOf(after, progress.stage(0, 0.5)).problems) {
        m_metStepLimit = m_metStepLimit || problem.code == ProblemCode::Undecided;
        if (!m_findings) {
            m_findings = findingsOf(m_before, progress.stage(0.5, 1));
            for (const Problem& old : m_findings->problems) {
                if (old.code == ProblemCode::UnreachableRoom)
                    m_unreachable.insert_range(old.rooms);
            }
        }
        if (isNew(problem, newRooms))
            return refusal(filled(Text::tr("That would spoil the level. %1"), problem.message), problem.cell);
    }
    return {};
}

bool NeverWorse::isNew(const Problem& problem, NewRooms newRooms) const
{
    const auto was = [&](auto member) {
        return std::ranges::any_of(m_findings->problems, [&](const Problem& old) {
            return old.code == problem.code && old.*member == problem.*member;
        });
    };
    if (problem.code == ProblemCode::UnreachableRoom) {
        if (!m_before.rooms().find(problem.rooms.front()))
            return newRooms == NewRooms::MustBeReached;
        return !m_unreachable.contains(problem.rooms.front());
    }
    if (problem.code == ProblemCode::UnreachableExit) {
        return m_before.things().find(problem.things.front()) ? !was(&Problem::things) && startOf(m_before)
                                                              : newRooms == NewRooms::MustBeReached;
    }
    if (problem.code == ProblemCode::SoftLock || problem.code == ProblemCode::Undecided)
        return m_findings->count(problem.code) == 0;
    if (problem.code == ProblemCode::GateBypassed)
        return !was(&Problem::subregions);
    if (problem.code != ProblemCode::LockBypassed)
        return false;

    // Gates may double a route, and have a rule of their own.
    const auto isOfGate = [&](const Gate& gate) { return std::ranges::contains(problem.keys, gate.key); };
    if (std::ranges::any_of(m_before.gates(), isOfGate))
        return false;
    // A lock with one zone on both sides had its way round all along, even if no walk came to it.
    const Edge edge = problem.passages.front();
    return !was(&Problem::passages) && m_before.passageAt(edge) &&
           !RoomGroups::zonesOf(m_before).together(m_before.roomAt(edge.cell),
                                                   m_before.roomAt(edge.otherCell()));
}

/// Without a start there are no walks, and all that can be lost is a way between two rooms.
Result<> NeverWorse::judgeGroups(const Layout& after) const
{
    RoomGroups were(m_before);
    RoomGroups are(after);
    std::vector<RoomHandle> firstSurvivor(m_before.rooms().slotLimit());
    for (const RoomHandle room : after.roomsIn(after.bounds())) {
        const RoomHandle old = m_before.rooms().find(after[room].id);
        if (!old)
            continue;
        RoomHandle& first = firstSurvivor[were.of(old)];
        if (first && !are.together(first, room)) {
            const Cell cell = after[room].cells.first();
            return refusal(filled(Text::tr("That would cut %1 at %2 off from %3"), after[room].title(), cell,
                                  after[first].title()),
                           cell);
        }
        first = room;
    }
    return {};
}

Result<Outcome> unlessWorse(const Layout& before, Outcome outcome, const Progress& progress)
{
    if (outcome.layout.limitsWalks() || !before.gates().empty()) {
        if (const Result<> sound =
                NeverWorse(before).judge(outcome.layout, NeverWorse::NewRooms::MayBeCutOff, progress);
            !sound)
            return failure(sound);
    }
    return outcome;
}

} // namespace undercroft
