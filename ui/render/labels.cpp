#include "ui/render/labels.h"

#include "core/formats/export/room_key.h"
#include "ui/render/glyphs.h"
#include "ui/render/map_painter.h"
#include "ui/render/outline.h"

#include <QPainter>

#include <limits>

namespace undercroft {
namespace {

constexpr double smallestRoomLabelScale = 7;
constexpr double pinPixels = 11;

/// Control characters have no glyph, and no place in an SVG file.
QString oneLine(const QString& name)
{
    return name.simplified().removeIf(
        [](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
}

QFontMetricsF useLabelFont(QPainter& painter, const LabelLook& look)
{
    QFont font = painter.font();
    font.setPixelSize(look.textPixels);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    return painter.fontMetrics();
}

void drawCentred(QPainter& painter, const QFontMetricsF& metrics, QPointF centre, const QString& text)
{
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

QPointF centroid(const CellSet& cells)
{
    QPointF sum;
    for (const Run run : cells.runs())
        sum += toQRectF(run.rect()).center() * run.length();
    return sum / cells.size();
}

bool coversGlyph(const Layout& layout, Rect cells)
{
    return !layout.thingsIn(cells).empty() ||
           std::ranges::any_of(layout.passagesIn(cells), [&](PassageHandle passage) {
               return layout[passage].kind == PassageKind::Locked;
           });
}

/// The place nearest a room's middle where a label lies on its floor, clear of things and locks if it can be.
/// `depth` reaches from the middle of its first line to that of its last. All in cells.
std::optional<QPointF> labelSpot(const Layout& layout, const Room& room, double width, double depth = 0)
{
    constexpr double coveringPenalty = 6;
    const QPointF middle = centroid(room.cells);
    std::optional<QPointF> best;
    double bestCost = std::numeric_limits<double>::infinity();
    for (const Run run : room.cells.runs()) {
        if (run.length() < width)
            continue;
        const double x = std::max(run.left + width / 2, std::min(middle.x(), run.right - width / 2));
        const QPointF spot(x, run.y + 0.5);
        double cost = (spot - middle).manhattanLength();
        const Rect under = cellsUnder({x - width / 2, spot.y() - depth / 2, width, depth + 0.1});
        if (cost >= bestCost || (under.height > 1 && !room.cells.contains(CellSet(under))))
            continue;
        if (coversGlyph(layout, under))
            cost += coveringPenalty;
        if (cost < bestCost) {
            best = spot;
            bestCost = cost;
        }
    }
    return best;
}

double widthOf(const QFontMetricsF& metrics, const QStringList& lines)
{
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    return width;
}

/// Splits text at the space that gives the narrowest two lines. Without a space there is only one.
QStringList inTwoLines(const QFontMetricsF& metrics, const QString& text)
{
    QStringList best{text};
    double narrowest = std::numeric_limits<double>::infinity();
    for (qsizetype space = text.indexOf(u' '); space >= 0; space = text.indexOf(u' ', space + 1)) {
        const QStringList lines{text.left(space), text.mid(space + 1)};
        if (const double width = widthOf(metrics, lines); width < narrowest) {
            best = lines;
            narrowest = width;
        }
    }
    return best;
}

/// Draws lines in a room and returns the pixel at the right end of the first, or nothing if they do not fit.
std::optional<QPointF> drawLinesInRoom(QPainter& painter, const QFontMetricsF& metrics, const Layout& layout,
                                       const Room& room, const QStringList& lines, double scale)
{
    const double depth = metrics.height() * double(lines.size() - 1);
    const std::optional<QPointF> spot =
        labelSpot(layout, room, widthOf(metrics, lines) / scale, depth / scale);
    if (!spot)
        return {};
    const QPointF first = *spot * scale - QPointF(0, depth / 2);
    for (int line = 0; line < lines.size(); ++line)
        drawCentred(painter, metrics, first + QPointF(0, line * metrics.height()), lines[line]);
    return first + QPointF(metrics.horizontalAdvance(lines.front()) / 2, 0);
}

/// The same for text on one line, or else on two.
std::optional<QPointF> drawInRoom(QPainter& painter, const QFontMetricsF& metrics, const Layout& layout,
                                  const Room& room, const QString& text, double scale)
{
    constexpr int longestWrapped = 80;
    const std::optional<QPointF> end = drawLinesInRoom(painter, metrics, layout, room, {text}, scale);
    if (end || text.size() > longestWrapped)
        return end;
    return drawLinesInRoom(painter, metrics, layout, room, inTwoLines(metrics, text), scale);
}

/// The first place for a chip, from where it is up to the pixel `right`, at which it hides no thing or lock.
std::optional<QRectF> slidClear(const Layout& layout, QRectF chip, double right, double scale)
{
    if (scale < MapPainter::smallestDetailScale)
        return chip;
    while (coversGlyph(layout, cellsUnder({chip.topLeft() / scale, chip.size() / scale}))) {
        chip.translate(scale, 0);
        if (chip.right() > right)
            return {};
    }
    return chip;
}

} // namespace

void paintRoomLabels(QPainter& painter, const Layout& layout, Rect visible, const LabelLook& look)
{
    if (look.scale < smallestRoomLabelScale)
        return;
    const QFontMetricsF metrics = useLabelFont(painter, look);
    painter.setPen(look.style.label);
    const double pinSize = pinPixels * look.textPixels / 12;
    for (const RoomHandle handle : layout.roomsIn(visible)) {
        const Room& room = layout[handle];
        std::optional<QPointF> end;
        if (!room.name.isEmpty())
            end = drawInRoom(painter, metrics, layout, room, oneLine(room.name), look.scale);
        if (room.pinned && look.style.showsPins) {
            const QPointF at =
                end ? *end + QPointF(0.7, -0.6) * pinSize : *labelSpot(layout, room, 1) * look.scale;
            paintPin(painter, at, pinSize);
        }
    }
}

void paintRoomNumbers(QPainter& painter, const Layout& layout, const LabelLook& look)
{
    if (look.scale < smallestRoomLabelScale)
        return;
    const QFontMetricsF metrics = useLabelFont(painter, look);
    painter.setPen(look.style.label);
    int count = 0;
    for (const RoomHandle handle : numberedRooms(layout)) {
        const Room& room = layout[handle];
        const QString number = QString::number(++count);
        const auto draw = [&](const QString& text) {
            return drawInRoom(painter, metrics, layout, room, text, look.scale).has_value();
        };
        if ((room.name.isEmpty() || !draw(number + ". " + oneLine(room.name))) && !draw(number))
            drawCentred(painter, metrics, *labelSpot(layout, room, 1) * look.scale, number);
    }
}

void paintSubregionChips(QPainter& painter, const Layout& layout, Rect visible, const LabelLook& look)
{
    const QFontMetricsF metrics = useLabelFont(painter, look);
    const double height = look.textPixels * 1.6;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Subregion& subregion : layout.subregions()) {
        const CellSet& cells = subregion.area.cells();
        if (cells.empty())
            continue;
        const Run top = cells.runs().front();
        const double span =
            std::max(top.length(), cells.runs()[cells.runs().size() / 2].length()) * look.scale;
        const double depth = (cells.runs().back().y + 1 - top.y) * look.scale;
        if (span < 3.5 * height || depth < 2 * height ||
            !toQRectF(visible).intersects({top.left - 1.0, top.y - 1.0, span / look.scale, 2}))
            continue;
        const QString text =
            metrics.elidedText(oneLine(subregion.title()), Qt::ElideRight, span - 1.5 * height);
        // It sits astride the border, unless that would take it out of the picture.
        const double y = std::max(top.y * look.scale - height / 2, visible.y * look.scale);
        const QRectF atCorner(top.left * look.scale + height / 2.5, y,
                              metrics.horizontalAdvance(text) + height, height);
        const std::optional<QRectF> clear = slidClear(layout, atCorner, top.right * look.scale, look.scale);
        const QRectF chip = clear.value_or(atCorner);
        painter.setOpacity(clear ? 1 : 0.55);
        const QColor colour = toQColor(subregion.shownColour());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(chip, height / 2, height / 2);
        painter.setPen(textColourOn(colour));
        drawCentred(painter, metrics, chip.center(), text);
    }
    painter.setOpacity(1);
}

} // namespace undercroft
