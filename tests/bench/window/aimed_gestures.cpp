#include "tests/bench/window/aimed_gestures.h"

#include "core/edit/clip.h"
#include "core/edit/delete.h"
#include "core/edit/move.h"
#include "core/edit/paint.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/generation/links_tool.h"

namespace undercroft {
namespace {

/// Moves the middle room, so that its corridors are dug again.
std::optional<Gesture> aimSelect(TimedWindow& window, Reach reach)
{
    window.command("tool.select");
    window.selectMiddleRoom();
    const Layout layout = window.layout();
    const CellSet& cells = layout[layout.roomAt(window.floor())].cells;
    const Cell by = reach == Reach::CloseUp
                        ? Cell{2, 1}
                        : window.farCorner() - Cell{cells.bounds().right(), cells.bounds().bottom()};
    if (!moveSelection(layout, window.selection(), {by}, Seed{1}))
        window.document().apply("Make space", eraseCells(layout, cells.translated(by) - cells));
    const Cell bare = *std::ranges::find_if(cells, [&](Cell cell) { return !layout.hasThingOn(cell); });
    return Gesture{bare, bare + by};
}

/// Cuts the middle room and pastes it back, since a full map has no other place for it.
std::optional<Gesture> aimStamp(TimedWindow& window, Reach reach)
{
    window.selectMiddleRoom();
    const Rect box = Clip::of(window.layout(), window.selection()).box;
    for (const char* id : {"edit.cut", "edit.paste"}) {
        window.command(id);
        window.waitForBackground();
    }
    const Cell home = box.topLeft() + Cell{box.width / 2, box.height / 2};
    return Gesture{reach == Reach::CloseUp ? home + Cell{12, 7} : window.farCorner(), home};
}

/// Drags the passage nearest the middle into the place of another, which is deleted first.
std::optional<Gesture> aimPassage(TimedWindow& window, Reach reach)
{
    std::vector<Edge> edges;
    for (const PassageHandle passage : window.layout().passagesIn(window.layout().bounds()))
        edges.push_back(window.layout()[passage].edge());
    if (edges.size() < 2)
        return {};
    std::ranges::stable_sort(edges, {}, [&](Edge edge) { return stepsBetween(edge.cell, window.floor()); });
    const Edge vacated = reach == Reach::CloseUp ? edges[1] : edges.back();
    window.document().apply("Make space", deleteSelection(window.layout(), {.passages = {vacated}}));
    window.command("tool.passage");
    return Gesture{edges.front(), vacated};
}

/// Clicks the link nearest the middle that can be built. Zoomed out, every link of the map is drawn
/// meanwhile.
std::optional<Gesture> aimLinks(TimedWindow& window, Reach /*reach*/)
{
    window.command("tool.links");
    window.waitForBackground();
    using DrawnLink = LinksTool::DrawnLink;
    const auto& tool = dynamic_cast<LinksTool&>(window.shell().tools().active());
    std::vector<DrawnLink> links = tool.links();
    std::ranges::stable_sort(
        links, {}, [&](const DrawnLink& drawn) { return stepsBetween(drawn.link.from, window.floor()); });
    const auto buildable = std::ranges::find_if(links, [&](const DrawnLink& drawn) {
        return !drawn.link.built && buildLink(window.layout(), drawn.link, Seed{1});
    });
    if (buildable == links.end())
        return {};
    // On a regular map, other links cross this one at its middle.
    const QPointF point = buildable->line.pointAt(0.37);
    while (tool.viewIsCrowded()) {
        window.canvas().zoomIn();
        window.canvas().centreOn(point);
    }
    return Gesture{point, point};
}

} // namespace

Aim aimOf(const QString& toolId)
{
    static const QMap<QString, Aim> aims{
        {"select", aimSelect}, {"stamp", aimStamp}, {"passage", aimPassage}, {"links", aimLinks}};
    return aims.value(toolId);
}

} // namespace undercroft
