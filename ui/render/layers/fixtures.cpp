#include "ui/render/glyphs.h"
#include "ui/render/layers/glyph_cache.h"
#include "ui/render/layers/layers.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr double smallestGlyphScale = 7;
constexpr double smallestMarkScale = 5;
/// More things than this on one cell are not told apart.
constexpr int mostInAPile = 4;

/// In cells. A glyph outgrows its cell before it gets too small to read.
double glyphSize(const Frame& frame)
{
    return std::max(1.05, 12.5 / frame.scale);
}

void paintPinBeside(QPainter& painter, const Frame& frame, QPointF glyph)
{
    if (frame.style.showsPins)
        paintPin(painter, glyph + QPointF(0.55, -0.55) * glyphSize(frame), 0.58 * glyphSize(frame));
}

/// Spots of colour, where glyphs could not be read.
void paintMarks(QPainter& painter, const Frame& frame, Rect cells)
{
    const MapStyle& style = frame.style;
    const auto shown = [&](const QColor& colour) { return (style.forPrint ? style.ink : colour).rgb(); };
    const int inset = frame.thickness(0.15);
    RectBatch marks;
    for (const PassageHandle handle : frame.layout.passagesIn(cells)) {
        const Passage& passage = frame.layout[handle];
        if (passage.kind == PassageKind::Open)
            continue;
        const QColor colour = !passage.keys.empty()                 ? keyColour(passage.keys.front())
                              : passage.kind == PassageKind::Secret ? style.secret
                                                                    : style.door;
        const bool upright = passage.edge().side == Edge::Side::East;
        const QMargins depth = upright ? QMargins(1, 0, 2, 0) : QMargins(0, 1, 0, 2);
        marks.add(shown(colour), frame.pixelsOf(passage.edge(), passage.width) + depth);
    }
    for (const ThingHandle handle : frame.layout.thingsIn(cells)) {
        const Thing& thing = frame.layout[handle];
        marks.add(shown(thingColour(thing)), frame.pixelsOf(thing.bounds()).adjusted(inset, inset, 0, 0));
    }
    marks.paint(painter);
}

bool hasPin(const Layout& layout, std::span<const ThingHandle> pile)
{
    return std::ranges::any_of(pile, [&](ThingHandle handle) { return layout[handle].pinned; });
}

/// Things that share a cell stand in a ring within it.
void paintPile(QPainter& painter, const Frame& frame, std::span<const ThingHandle> pile)
{
    const int count = std::min(int(pile.size()), mostInAPile);
    const QPointF centre = centreOf(frame.layout[pile.front()].at);
    for (int index = 0; index < count; ++index) {
        const QPointF offset = QLineF::fromPolar(count > 1 ? 0.3 : 0, 135 + 360.0 * index / count).p2();
        paintThing(painter, frame.layout[pile[index]], centre + offset,
                   glyphSize(frame) * (count > 1 ? 0.7 : 1), frame.style);
    }
    if (hasPin(frame.layout, pile))
        paintPinBeside(painter, frame, centre);
}

/// All that decides how it looks.
std::string glyphName(const Layout& layout, std::span<const ThingHandle> pile)
{
    std::string name{'t', char(hasPin(layout, pile))};
    for (const ThingHandle handle : pile.first(std::min<std::size_t>(pile.size(), mostInAPile)))
        name += layout[handle].kind.utf8() + '\0' + layout[handle].key.utf8() + '\0';
    return name;
}

std::string glyphName(const Passage& passage)
{
    const Cell step = passage.to - passage.from;
    std::string name{'p',          char(passage.kind), char(passage.oneWay), char(passage.pinned),
                     char(step.x), char(step.y)};
    name += std::to_string(passage.width);
    for (const KeyName& key : passage.keys)
        name += '\0' + key.utf8();
    return name;
}

} // namespace

void paintFixtures(QPainter& painter, const Frame& frame, GlyphCache& glyphs)
{
    if (frame.scale < smallestMarkScale)
        return;
    const Layout& layout = frame.layout;
    // A glyph and its pin may reach into the next cell.
    const Rect cells = frame.cells().grown(1);
    if (frame.scale < smallestGlyphScale)
        return paintMarks(painter, frame, cells);

    for (const PassageHandle handle : layout.passagesIn(cells)) {
        const Passage& passage = layout[handle];
        if (passage.kind == PassageKind::Open && !passage.oneWay && !passage.pinned)
            continue;
        glyphs.paint(painter, frame, glyphName(passage), passage.bounds(), [&](QPainter& target) {
            paintPassage(target, passage, frame.style, glyphSize(frame));
            if (passage.pinned)
                paintPinBeside(target, frame, lineOf(passage.edge(), passage.width).center());
        });
    }
    const std::vector<ThingHandle> things = layout.thingsIn(cells);
    for (auto first = things.begin(); first != things.end();) {
        const auto last = std::find_if(
            first, things.end(), [&](ThingHandle handle) { return layout[handle].at != layout[*first].at; });
        const std::span<const ThingHandle> pile(first, last);
        glyphs.paint(painter, frame, glyphName(layout, pile), layout[*first].bounds(),
                     [&](QPainter& target) { paintPile(target, frame, pile); });
        first = last;
    }
}

} // namespace undercroft
