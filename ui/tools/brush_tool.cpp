#include "ui/tools/brush_tool.h"

#include "core/edit/paint.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace undercroft {
namespace {

constexpr int largestBrush = 64;

/// The end of a line from `from` along the nearer axis.
Cell squaredOff(Cell from, Cell to)
{
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
}

} // namespace

BrushTool::BrushTool(Workspace& workspace, QString name, Ink ink, Path path)
    : PaintTool(workspace, std::move(name), ink), m_path(path)
{
}

QStringList BrushTool::hints() const
{
    const QStringList own =
        m_path == Path::Straight
            ? QStringList{tr("Drag: a line"), tr("Shift: level or upright")}
            : QStringList{erases({}) ? tr("Drag: erase") : tr("Drag: paint"), tr("Shift+click: a line")};
    return own + inkHints() + QStringList{tr("[ and ]: size")};
}

QList<QWidget*> BrushTool::createOptions()
{
    m_sizeBox = numberOption(QStringLiteral("brushSize"), tr("The width of the tip, in cells."), 1,
                             largestBrush, m_size);
    return QList<QWidget*>{labelled(tr("Size"), m_sizeBox),
                           checkOption(QStringLiteral("brushRound"), tr("Round"),
                                       tr("A round tip, not a square one."), m_round)} +
           PaintTool::createOptions();
}

bool BrushTool::keyPress(QKeyEvent& event)
{
    if (event.key() != Qt::Key_BracketLeft && event.key() != Qt::Key_BracketRight)
        return PaintTool::keyPress(event);
    m_size = std::clamp(m_size + (event.key() == Qt::Key_BracketRight ? 1 : -1), 1, largestBrush);
    if (m_sizeBox)
        m_sizeBox->setValue(m_size);
    reconsider();
    return true;
}

Drag BrushTool::dragFrom(const Pointer& start) const
{
    if (m_path == Path::Straight) {
        return [this, start](const Pointer& now, bool moved) {
            const Cell end =
                now.modifiers.testFlag(Qt::ShiftModifier) ? squaredOff(start.cell, now.cell) : now.cell;
            Proposal line = paintProposal(start, now, brushLine(start.cell, end, m_size, m_round));
            line.caption = moved ? sizeCaption(Rect::spanning(start.cell, end).size()) : QString();
            return line;
        };
    }
    Pointer origin = start;
    if (start.modifiers.testFlag(Qt::ShiftModifier))
        origin.cell = m_lastCell.value_or(start.cell);
    return
        [this, origin, last = origin.cell, stroke = CellSet()](const Pointer& now, bool /*moved*/) mutable {
            stroke = stroke | brushLine(std::exchange(last, now.cell), now.cell, m_size, m_round);
            Proposal proposal = paintProposal(origin, now, stroke);
            if (!proposal.heavy)
                proposal.outline = brushLine(now.cell, now.cell, m_size, m_round);
            return proposal;
        };
}

} // namespace undercroft
