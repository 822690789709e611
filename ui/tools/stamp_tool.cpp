#include "ui/tools/stamp_tool.h"

#include "core/base/text.h"
#include "core/edit/paste.h"
#include "ui/tools/options.h"
#include "ui/tools/tool_host.h"

#include <QKeyEvent>

namespace undercroft {
namespace {

bool isHeavyClip(const Clip& clip)
{
    return isHeavy(clip.box.size().area()) && !clip.rooms.empty();
}

} // namespace

StampTool& stampToolOf(const ToolHost& tools)
{
    return dynamic_cast<StampTool&>(tools.tool(stampToolId));
}

void StampTool::holdPrefab(const QString& name, Clip clip)
{
    m_prefab = {std::make_shared<const Clip>(std::move(clip)), filled(tr("Stamp %1"), name)};
    m_pasted = {};
    orient({});
}

void StampTool::holdPasted(Clip clip)
{
    m_pasted = {std::make_shared<const Clip>(std::move(clip)), tr("Paste")};
    orient({});
}

void StampTool::orient(Orientation further)
{
    Held& turned = m_pasted.clip ? m_pasted : m_prefab;
    if (!turned.clip)
        return;
    turned.orientation = turned.orientation.then(further);
    if (!isHeavyClip(*turned.clip))
        turned.ghost = turned.clip->placed({{}, turned.orientation}).floor();
    reconsider();
}

QStringList StampTool::hints() const
{
    if (!isHolding())
        return {tr("Pick a prefab in the Prefabs panel")};
    return {m_pasted.clip ? tr("Click: paste here") : tr("Click: stamp"), tr("X, Y: flip"), tr("Z: rotate"),
            tr("Right-click or Esc: put it away")};
}

QList<QWidget*> StampTool::createOptions()
{
    return {orientButtons([this](Orientation further) { orient(further); })};
}

void StampTool::activated()
{
    if (!isHolding())
        emit prefabWanted();
}

bool StampTool::keyPress(QKeyEvent& event)
{
    if (!claimsKey(event))
        return EditTool::keyPress(event);
    putAway();
    return true;
}

bool StampTool::claimsKey(const QKeyEvent& event) const
{
    return event.key() == Qt::Key_Escape && isHolding();
}

Drag StampTool::dragFrom(const Pointer& start) const
{
    if (!isHolding() || start.button != Qt::LeftButton)
        return {};
    return [this](const Pointer& now, bool /*moved*/) {
        const Size size = held().orientation.apply(held().clip->box.size());
        const Placement placement{now.cell - Cell{size.width / 2, size.height / 2}, held().orientation};
        return Proposal{
            .name = held().stepName,
            .edit = [clip = held().clip, placement,
                     ids = m_pasted.clip ? PastedIds::KeptIfFree : PastedIds::New, fresh = seed()](
                        const Layout& before) { return pasteClip(before, *clip, placement, fresh, ids); },
            .outline = held().ghost.translated(placement.topLeft),
            .frame = Rect{0, 0, size.width, size.height}.translated(placement.topLeft),
            .heavy = isHeavyClip(*held().clip)};
    };
}

void StampTool::pressed(const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton)
        putAway();
}

void StampTool::applied(const Pointer& /*pointer*/)
{
    if (m_pasted.clip)
        putAway();
}

void StampTool::putAway()
{
    cancel();
    m_pasted = {};
    emit finished();
}

} // namespace undercroft
