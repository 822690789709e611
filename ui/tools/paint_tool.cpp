#include "ui/tools/paint_tool.h"

#include "core/edit/paint.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QComboBox>

namespace undercroft {

PaintTool::PaintTool(Workspace& workspace, QString name, Ink ink)
    : EditTool(workspace), m_name(std::move(name)), m_ink(ink)
{
}

QList<QWidget*> PaintTool::createOptions()
{
    if (m_ink == Ink::Rock)
        return {};
    QComboBox* ink =
        choiceOption(QStringLiteral("ink"), tr("Floor that does not join the room is a new room either way."),
                     {tr("More of the selected room"), tr("A new room")}, int(m_ink),
                     [this](int index) { m_ink = Ink(index); });
    return {labelled(tr("Draw"), ink), carveOption(m_carve)};
}

Proposal PaintTool::paintProposal(const Pointer& start, const Pointer& now, CellSet cells) const
{
    const bool heavy = isHeavy(cells.size());
    return {.name = erases(start) ? tr("Erase") : m_name,
            .edit = [ink = inkFor(start, now), cells](const Layout& before) { return ink(before, cells); },
            .outline = std::move(cells),
            .heavy = heavy};
}

std::function<Result<Edited>(const Layout&, const CellSet&)> PaintTool::inkFor(const Pointer& start,
                                                                               const Pointer& now) const
{
    if (erases(start))
        return eraseCells;
    const bool carve = m_carve != now.modifiers.testFlag(Qt::AltModifier);
    RoomId room;
    if ((m_ink == Ink::SelectedRoom) != now.modifiers.testFlag(Qt::ControlModifier)) {
        // A stroke that starts in a room is more of that room, unless it is there to carve into it.
        const std::set<RoomId>& selected = document().selection().rooms;
        if (const RoomHandle under = layout().roomAt(start.cell); under && !carve)
            room = layout()[under].id;
        else if (selected.size() == 1)
            room = *selected.begin();
    }
    return [room, carve, ids = seed()](const Layout& before, const CellSet& cells) {
        return paintCells(before, {cells, room, carve, ids});
    };
}

QStringList PaintTool::inkHints() const
{
    if (m_ink == Ink::Rock)
        return {};
    return {tr("Right button: erase"),
            m_ink == Ink::NewRoom ? tr("Ctrl: more of the selected room") : tr("Ctrl: a new room"),
            carveHint(m_carve)};
}

bool PaintTool::erases(const Pointer& start) const
{
    return m_ink == Ink::Rock || start.button == Qt::RightButton;
}

} // namespace undercroft
