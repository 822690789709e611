#include "ui/render/glyphs.h"

#include "ui/render/outline.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace undercroft {
namespace {

/// While it lives, the painter's origin is a glyph's centre and the glyph is 20 units wide.
class GlyphSpace {
public:
    GlyphSpace(QPainter& painter, QPointF centre, double size) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(centre);
        painter.scale(size / 20, size / 20);
    }
    ~GlyphSpace() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(GlyphSpace)

private:
    QPainter& m_painter;
};

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawThrough(QPainter& painter, std::initializer_list<QPointF> points)
{
    painter.drawPolyline(points.begin(), int(points.size()));
}

void drawAround(QPainter& painter, std::initializer_list<QPointF> points)
{
    painter.drawPolygon(points.begin(), int(points.size()));
}

QString initials(const QString& name, int count)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    const qsizetype first = letters.toNextBoundary();
    const qsizetype second = count > 1 ? letters.toNextBoundary() : first;
    return name.left(first).toUpper() + name.mid(first, std::max<qsizetype>(0, second - first));
}

void drawLetters(QPainter& painter, const QString& text, QPointF centre, int height, const QColor& colour)
{
    QFont font;
    font.setPixelSize(height);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath letters;
    letters.addText(0, 0, font, text);
    painter.fillPath(letters.translated(centre - letters.boundingRect().center()), colour);
}

void drawKeyTag(QPainter& painter, const KeyName& key, const MapStyle& style)
{
    constexpr double legiblePixelsPerUnit = 1.2;
    if (key.empty() || (!style.forPrint && painter.deviceTransform().m11() < legiblePixelsPerUnit))
        return;
    const QRectF tag(2, 4.5, 13, 9);
    painter.setPen(roundPen(style.ink, 0.9));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(tag, 2.5, 2.5);
    drawLetters(painter, initials(key.text(), 2), tag.center(), 7, style.ink);
}

/// Draws with the painter's pen, and no brush.
void drawEmblem(QPainter& painter, const ThingKind& kind)
{
    if (kind == kinds::start) {
        drawAround(painter, {{-2.6, -4.2}, {4.4, 0}, {-2.6, 4.2}});
    } else if (kind == kinds::exit) {
        drawThrough(painter, {{-5, -3.5}, {-1.7, -3.5}, {-1.7, 0}, {1.7, 0}, {1.7, 3.5}, {5, 3.5}});
    } else if (kind == kinds::key) {
        painter.drawEllipse(QPointF(-3.2, 0), 2.6, 2.6);
        drawThrough(painter, {{-0.6, 0}, {5.6, 0}, {5.6, 2.8}});
    } else if (kind == kinds::treasure) {
        drawAround(painter, {{-2.8, -3.8}, {2.8, -3.8}, {5.2, -0.8}, {0, 5}, {-5.2, -0.8}});
        drawThrough(painter, {{-5, -0.8}, {5, -0.8}});
    } else if (kind == kinds::monster) {
        drawThrough(painter, {{-3.5, -3.5}, {3.5, 3.5}});
        drawThrough(painter, {{-3.5, 3.5}, {3.5, -3.5}});
    } else if (kind == kinds::trap) {
        drawAround(painter, {{-5, 3.2}, {-2.6, -3.8}, {0, 3.2}, {2.6, -3.8}, {5, 3.2}});
    } else if (kind == kinds::note) {
        drawThrough(painter, {{-4, -3.3}, {4, -3.3}});
        drawThrough(painter, {{-4, 0}, {4, 0}});
        drawThrough(painter, {{-4, 3.3}, {0.8, 3.3}});
    } else {
        drawLetters(painter, initials(kind.text(), 1), {}, 13, painter.pen().color());
    }
}

/// The space is that of `paintPassage`: the seam runs along x, and the way through is toward +y.
void drawSecret(QPainter& painter, double halfLength, const MapStyle& style)
{
    constexpr double period = 20.0 / 3;
    for (int dash = 0; dash < qRound(2 * halfLength / period); ++dash)
        painter.fillRect(QRectF(-halfLength + dash * period + 1.2, -1.6, period - 2.4, 3.2), style.secret);
}

} // namespace

void paintThing(QPainter& painter, const Thing& thing, QPointF centre, double size, const MapStyle& style)
{
    const GlyphSpace space(painter, centre, size);
    const bool isKey = thing.kind == kinds::key;
    painter.setPen(roundPen(style.ink, 1.2));
    painter.setBrush(style.forPrint ? style.floor : thingColour(thing));
    painter.drawEllipse(QPointF(), 9.4, 9.4);
    painter.setPen(roundPen(style.forPrint || isKey ? style.ink : QColor(Qt::white), 1.7));
    painter.setBrush(Qt::NoBrush);
    drawEmblem(painter, thing.kind);
    if (isKey)
        drawKeyTag(painter, thing.key, style);
}

void paintKey(QPainter& painter, const KeyName& key, QPointF centre, double size, const MapStyle& style)
{
    paintThing(painter, Thing{.kind = kinds::key, .key = key}, centre, size, style);
}

void paintLock(QPainter& painter, const KeyName& key, QPointF centre, double size, const MapStyle& style)
{
    const GlyphSpace space(painter, centre, size);
    const QColor colour = style.forPrint ? style.floor : keyColour(key);
    const QRectF shackle(-4.5, -9, 9, 13);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(style.ink, 3.8), roundPen(colour, 1.4)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(shackle, 4.5, 4.5);
    }
    painter.setPen(roundPen(style.ink, 1.3));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(-8, -3, 16, 12), 2, 2);
    painter.setPen(roundPen(style.ink, 2.6));
    drawThrough(painter, {{0, 1.8}, {0, 4.2}});
    drawKeyTag(painter, key, style);
}

void paintPin(QPainter& painter, QPointF centre, double size)
{
    const GlyphSpace space(painter, centre, size);
    const MapStyle& style = MapStyle::dark();
    painter.setPen(roundPen(style.ink, 2.4));
    drawThrough(painter, {{0, 0}, {-9, 9}});
    painter.setPen(roundPen(Qt::white, 2.2));
    painter.setBrush(style.danger);
    painter.drawEllipse(QPointF(2, -2), 7, 7);
}

void paintPassage(QPainter& painter, const Passage& passage, const MapStyle& style, double lockSize)
{
    const QPointF middle = lineOf(passage.edge(), passage.width).center();
    {
        const GlyphSpace space(painter, middle, 1);
        const Cell step = passage.to - passage.from;
        painter.setTransform(QTransform(step.y, -step.x, step.x, step.y, 0, 0), true);
        const double half = 10.0 * passage.width;
        painter.setPen(roundPen(style.ink, 1.2));
        painter.setBrush(style.door);
        if (passage.kind == PassageKind::Secret)
            drawSecret(painter, half, style);
        else if (passage.kind != PassageKind::Open)
            painter.drawRoundedRect(QRectF(-half + 1.5, -3.5, 2 * half - 3, 7), 1.2, 1.2);
        if (passage.oneWay) {
            const double tail = passage.kind == PassageKind::Open     ? -3
                                : passage.kind == PassageKind::Locked ? 11
                                                                      : 6;
            painter.setPen(roundPen(style.floor, 1));
            painter.setBrush(style.ink);
            drawAround(painter, {{-6, tail}, {0, tail + 2}, {6, tail}, {0, tail + 9.5}});
        }
    }
    // Several locks overlap like a hand of cards, so that they stay by their door. A tag is at the lower
    // right, so the first lock goes on top.
    const int locks = std::min(int(passage.keys.size()), 4);
    const Cell along = passage.edge().along();
    const double apart = locks < 4 ? 0.7 : 0.5;
    for (int lock = locks - 1; lock >= 0; --lock) {
        const QPointF offset = QPointF(along.x, along.y) * (lock - (locks - 1) / 2.0) * apart;
        paintLock(painter, passage.keys[lock], middle + offset, lockSize, style);
    }
}

} // namespace undercroft
