#include "ui/panels/outline/outline_delegate.h"

#include "ui/controls/icons.h"
#include "ui/render/glyphs.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr int outlineIndent = 16;
constexpr int outlineBadge = 14;

void paintFold(QPainter& painter, QPointF centre, bool open, const QColor& colour)
{
    const QPolygonF chevron = open ? QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}})
                                   : QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(chevron.translated(centre));
}

} // namespace

OutlineDelegate::OutlineDelegate(const OutlineModel& model, const Workspace& workspace, QObject* parent)
    : QStyledItemDelegate(parent),
      m_model(model),
      m_workspace(workspace),
      m_pinned(icon("pin")),
      m_kept(icon("kept"))
{
}

int OutlineDelegate::foldWidth(const OutlineEntry& entry)
{
    return 3 + outlineIndent * (entry.kind == OutlineEntry::Kind::Group ? 1 : 2);
}

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const OutlineEntry& entry = m_model.entryAt(index.row());
    const Document* document = m_workspace.document();
    const QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
    const QColor text = option.palette.color(QPalette::WindowText);
    const QColor quiet = translucent(text, 0.62);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);

    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(highlight) : QPen(Qt::NoPen));
    if (document && m_model.tree().isIn(document->selection(), entry))
        painter->setBrush(translucent(highlight, 0.4));
    else
        painter->setBrush(translucent(text, option.state.testFlag(QStyle::State_MouseOver) ? 0.07 : 0));
    painter->drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    QRect space = option.rect.adjusted(foldWidth(entry), 0, -8, 0);
    if (entry.descendants > 0) {
        const QPointF centre(space.left() - outlineIndent / 2.0, space.toRectF().center().y());
        paintFold(*painter, centre, m_model.isOpen(entry), quiet);
    }
    paintBadge(*painter, entry, space);

    QFont font = option.font;
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
    painter->setFont(font);
    painter->setPen(quiet);
    const QString detail = painter->fontMetrics().elidedText(index.data(OutlineModel::detailRole).toString(),
                                                             Qt::ElideRight, space.width() / 2);
    painter->drawText(space, Qt::AlignRight | Qt::AlignVCenter, detail);
    space.setRight(space.right() - painter->fontMetrics().horizontalAdvance(detail) - 6);
    paintMark(*painter, entry, space);

    font = option.font;
    font.setWeight(entry.kind == OutlineEntry::Kind::Group ? QFont::DemiBold : QFont::Normal);
    painter->setFont(font);
    painter->setPen(text);
    painter->drawText(
        space, Qt::AlignLeft | Qt::AlignVCenter,
        painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, space.width()));
    painter->restore();
}

void OutlineDelegate::paintBadge(QPainter& painter, const OutlineEntry& entry, QRect& space) const
{
    const QPointF centre(space.left() + outlineBadge / 2.0, space.toRectF().center().y());
    if (const Subregion* subregion = m_model.tree().subregion(entry)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQColor(subregion->shownColour()));
        painter.drawRoundedRect(QRectF(-7, -5, 10, 10).translated(centre), 2.5, 2.5);
        space.setLeft(space.left() + outlineIndent);
    } else if (const Thing* thing = m_model.tree().thing(entry)) {
        paintThing(painter, *thing, centre + QPointF(4, 0), outlineBadge + 2);
        space.setLeft(space.left() + outlineBadge + 11);
    }
}

void OutlineDelegate::paintMark(QPainter& painter, const OutlineEntry& entry, QRect& space) const
{
    const Room* room = m_model.tree().room(entry);
    const Thing* thing = m_model.tree().thing(entry);
    const bool pinned = (room && room->pinned) || (thing && thing->pinned);
    if (!pinned && !(room && room->kept))
        return;
    const QRect box(space.right() - outlineBadge, space.center().y() + 1 - outlineBadge / 2, outlineBadge,
                    outlineBadge);
    (pinned ? m_pinned : m_kept).paint(&painter, box);
    space.setRight(box.left() - 4);
}

} // namespace undercroft
