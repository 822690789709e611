#include "ui/render/pictures/page_text.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "core/formats/export/room_key.h"
#include "ui/render/glyphs.h"

#include <QPainter>
#include <QTextCursor>

#include <set>

namespace undercroft {
namespace {

constexpr int titlePixels = 60;
constexpr int introductionPixels = 27;
constexpr int keyPixels = 24;

QFont pageFont(int pixels, QFont::Weight weight = QFont::Normal)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QTextCharFormat inked(const QFont& font)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(Qt::black);
    return format;
}

std::unique_ptr<QTextDocument> blankText()
{
    auto text = std::make_unique<QTextDocument>();
    text->setUndoRedoEnabled(false);
    text->setUseDesignMetrics(true);
    text->setDocumentMargin(0);
    return text;
}

/// Each capitalised and on a line of its own, within one paragraph.
QString asLines(QStringList lines, const QString& bullet = {})
{
    for (QString& line : lines)
        line = capitalised(line.simplified());
    return lines.join(QChar::LineSeparator + bullet);
}

void beginParagraph(QTextCursor& cursor)
{
    QTextBlockFormat paragraph;
    paragraph.setBottomMargin(keyPixels / 2.0);
    if (cursor.atStart())
        cursor.setBlockFormat(paragraph);
    else
        cursor.insertBlock(paragraph);
}

} // namespace

std::unique_ptr<QTextDocument> pageHeading(const Layout& layout, bool forReferee)
{
    std::unique_ptr<QTextDocument> text = blankText();
    QTextCursor cursor(text.get());
    beginParagraph(cursor);
    cursor.insertText(layout.settings().name.simplified(), inked(pageFont(titlePixels, QFont::Bold)));
    if (const QStringList lines = introductionOf(layout); forReferee && !lines.isEmpty()) {
        beginParagraph(cursor);
        cursor.insertText(asLines(lines), inked(pageFont(introductionPixels)));
    }
    return text;
}

std::unique_ptr<QTextDocument> keyColumns(const Layout& layout)
{
    std::unique_ptr<QTextDocument> text = blankText();
    QTextCursor cursor(text.get());
    for (const RoomKeyEntry& entry : roomKey(layout)) {
        beginParagraph(cursor);
        QString heading = filled(Text::tr("%1. %2"), entry.number, entry.name.simplified());
        if (!entry.name.isEmpty() && !entry.lines.isEmpty())
            heading += Text::tr(". ");
        cursor.insertText(heading, inked(pageFont(keyPixels, QFont::Bold)));
        cursor.insertText(asLines(entry.lines, QStringLiteral("• ")), inked(pageFont(keyPixels)));
    }
    return text;
}

void paintLegend(QPainter& painter, const Layout& layout, QSizeF size)
{
    const MapStyle& style = MapStyle::print();
    const double glyph = size.height();
    painter.save();
    painter.setFont(pageFont(keyPixels * 9 / 10));
    double left = 0;
    const auto add = [&](const QString& name, const auto& paintInOneCell) {
        const double width = 1.3 * glyph + painter.fontMetrics().horizontalAdvance(name);
        if (left + width > size.width())
            return;
        painter.setPen(style.ink);
        painter.drawText(QRectF(left + 1.3 * glyph, 0, width, glyph), Qt::AlignVCenter, name);
        painter.save();
        painter.translate(left, 0);
        painter.scale(glyph, glyph);
        paintInOneCell();
        painter.restore();
        left += width + glyph * 0.7;
    };

    std::set<PassageKind> doors;
    for (const auto& [handle, passage] : layout.passages())
        doors.insert(passage.kind);
    for (const auto& [kind, name] : {std::pair(PassageKind::Door, Text::tr("door")),
                                     {PassageKind::Locked, Text::tr("locked")},
                                     {PassageKind::Secret, Text::tr("secret")}}) {
        const Passage sample{.from = {0, -1},
                             .to = {0, 0},
                             .kind = kind,
                             .keys = std::vector<KeyName>(kind == PassageKind::Locked ? 1 : 0)};
        if (doors.contains(kind)) {
            add(name, [&] {
                painter.translate(0, 0.5);
                paintPassage(painter, sample, style);
            });
        }
    }
    std::set<ThingKind> things;
    for (const auto& [handle, thing] : layout.things())
        things.insert(thing.kind);
    for (const ThingKind& kind : things)
        add(kind.text().simplified(), [&] { paintThing(painter, {.kind = kind}, {0.5, 0.5}, 1, style); });
    painter.restore();
}

} // namespace undercroft
