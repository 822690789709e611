#include "ui/tools/stamp_tool.h"

#include "core/base/text.h"
#include "core/edit/paste.h"
#include "ui/controls/icons.h"
#include "ui/tools/tool_host.h"

#include <QKeyEvent>
#include <QToolButton>

namespace undercroft {
namespace {

bool isHeavyClip(const Clip& clip)
{
    return Proposal::isHeavy(clip.box.size().area()) && !clip.rooms.empty();
}

} // namespace

StampTool& stampToolOf(const ToolHost& tools)
{
    return dynamic_cast<StampTool&>(tools.tool(stampToolId));
}

void StampTool::holdPrefab(const QString& name, Clip clip)
{
    hold(filled(tr("Stamp %1"), name), std::move(clip), false);
}

void StampTool::holdPasted(Clip clip)
{
    hold(tr("Paste"), std::move(clip), true);
}

void StampTool::hold(const QString& stepName, Clip clip, bool once)
{
    m_clip = std::make_shared<const Clip>(std::move(clip));
    m_stepName = stepName;
    m_once = once;
    m_orientation = {};
    orient({});
}

void StampTool::orient(Orientation further)
{
    if (!m_clip)
        return;
    m_orientation = m_orientation.then(further);
    m_ghost = isHeavyClip(*m_clip) ? CellSet() : m_clip->placed({{}, m_orientation}).floor();
    reconsider();
}

QStringList StampTool::hints() const
{
    if (!m_clip)
        return {tr("Pick a prefab in the Prefabs panel")};
    return {m_once ? tr("Click: paste here") : tr("Click: stamp"), tr("X, Y: flip"), tr("Z: rotate"),
            tr("Right-click or Esc: put it away")};
}

QList<QWidget*> StampTool::createOptions()
{
    const auto button = [this](const char* iconName, const QString& text, Orientation further) -> QWidget* {
        auto* made = new QToolButton;
        made->setIcon(icon(QLatin1StringView(iconName)));
        made->setText(text);
        made->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        made->setAutoRaise(true);
        connect(made, &QToolButton::clicked, this, [this, further] { orient(further); });
        return made;
    };
    return {button("flip-horizontal", tr("Flip across"), flipAcross),
            button("flip-vertical", tr("Flip upside down"), flipUpsideDown),
            button("rotate", tr("Rotate"), turnClockwise)};
}

void StampTool::activated()
{
    if (!m_clip)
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
    return event.key() == Qt::Key_Escape && m_clip;
}

Drag StampTool::dragFrom(const Pointer& start) const
{
    if (!m_clip || start.button != Qt::LeftButton)
        return {};
    return [this](const Pointer& now, bool /*moved*/) {
        const Size size = m_orientation.apply(m_clip->box.size());
        const Placement placement{now.cell - Cell{size.width / 2, size.height / 2}, m_orientation};
        return Proposal{
            .name = m_stepName,
            .edit = [clip = m_clip, placement,
                     ids = seed()](const Layout& before) { return pasteClip(before, *clip, placement, ids); },
            .outline = m_ghost.translated(placement.topLeft),
            .frame = Rect{0, 0, size.width, size.height}.translated(placement.topLeft),
            .heavy = isHeavyClip(*m_clip)};
    };
}

void StampTool::pressed(const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton)
        putAway();
}

void StampTool::applied(const Pointer& /*pointer*/)
{
    if (m_once)
        putAway();
}

void StampTool::putAway()
{
    cancel();
    m_clip.reset();
    emit finished();
}

} // namespace undercroft
