#include "core/edit/change.h"
#include "core/edit/fixes/fixes.h"
#include "core/generate/connect.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

Selection passagesOfProblem(const Problem& problem)
{
    return {.passages = IdSet<Edge>::of(problem.passages)};
}

} // namespace

Result<Edited> connectCutOffRoom(const FixRequest& request)
{
    const Cell cell = *request.problem.cell;
    const RoomId room = request.layout[request.layout.roomAt(cell)].id;
    const ThingHandle start = startOf(request.layout);
    // The nearest group may be cut off too, so it can take several links to reach the start's.
    for (Outcome outcome{request.layout}; request.progress.advanceTo(0);) {
        Result<Outcome> linked = connectRoom(outcome.layout, room, request.seed);
        if (!linked)
            return failure(linked);
        if (linked->layout.passages().size() == outcome.layout.passages().size())
            return refusal(Text::tr("No corridor can join this room to the rest"), cell);
        outcome = std::move(*linked);
        const RoomGraph graph(outcome.layout);
        DisjointSets groups = graph.groups();
        if (!start || groups.find(graph.nodeAt(cell)) == groups.find(graph.nodeAt(request.layout[start].at)))
            return Edited(std::move(outcome));
    }
    return cancellation();
}

Result<Edited> makeTwoWay(const FixRequest& request)
{
    return changePassages(request.layout, passagesOfProblem(request.problem),
                          [](Passage& passage) { passage.oneWay = false; });
}

Result<Edited> revealSecrets(const FixRequest& request)
{
    return changePassages(request.layout, passagesOfProblem(request.problem),
                          [](Passage& passage) { passage.kind = PassageKind::Door; });
}

} // namespace undercroft
