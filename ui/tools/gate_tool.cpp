#include "ui/tools/gate_tool.h"

#include "core/base/text.h"
#include "core/edit/gate_edits.h"
#include "core/edit/picking.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/labels.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace undercroft {
namespace {

void paintGateEnd(QPainter& painter, const Subregion* subregion, const QColor& colour)
{
    if (!subregion)
        return;
    painter.fillPath(outlinePath(subregion->area.cells()), translucent(colour, 0.16));
}

} // namespace

QStringList GateTool::hints() const
{
    if (m_dragFrom)
        return {tr("Release in the subregion that the gate leads to"), tr("Esc: cancel")};
    if (layout().subregions().size() < 2)
        return {tr("A gate joins two subregions: draw them first")};
    QStringList hints{tr("Drag from one subregion to another: declare a gate"),
                      tr("Click a gate's lock: edit it")};
    if (chosen())
        hints << tr("Delete: remove it");
    return hints;
}

QList<QWidget*> GateTool::createOptions()
{
    QLabel* subject = plainLabel();
    subject->setMaximumWidth(280);
    auto* key = new QLineEdit;
    key->setObjectName(QStringLiteral("gate.key"));
    key->setPlaceholderText(tr("Automatic"));
    key->setFixedWidth(120);
    auto* singleUse = new QCheckBox(tr("Single-use key"));
    singleUse->setFocusPolicy(Qt::TabFocus);
    singleUse->setObjectName(QStringLiteral("gate.singleUse"));
    QToolButton* reverse = actionOption(QStringLiteral("gate.reverse"), tr("Turn Round"), [this] {
        change(tr("Turn gate round"), [](Gate& gate) { std::swap(gate.from, gate.to); });
    });
    QToolButton* remove =
        actionOption(QStringLiteral("gate.remove"), tr("Remove"), [this] { removeChosen(); });

    connect(key, &QLineEdit::editingFinished, this, [this, key] {
        if (key->isModified())
            change(tr("Change gate key"),
                   [name = KeyName::fromText(key->text().trimmed())](Gate& gate) { gate.key = name; });
    });
    connect(key, &QLineEdit::returnPressed, this, [this] { canvas().setFocus(); });
    connect(singleUse, &QCheckBox::clicked, this, [this](bool on) {
        m_next.singleUse = on;
        change(tr("Change gate key"), [on](Gate& gate) { gate.singleUse = on; });
    });
    const auto refresh = [=, this] {
        const Gate* gate = chosen();
        const auto title = [&](const SubregionId& id) {
            return layout().subregions().find(id)->title().simplified();
        };
        subject->setText(gate ? filled(QStringLiteral("%1 → %2"), title(gate->from), title(gate->to))
                              : tr("For the next gate:"));
        key->setText((gate ? *gate : m_next).key.text());
        singleUse->setChecked((gate ? *gate : m_next).singleUse);
        reverse->setEnabled(gate);
        remove->setEnabled(gate);
    };
    connect(this, &GateTool::choiceChanged, key, refresh);
    refresh();
    return {subject, labelled(tr("Key"), key), singleUse, reverse, remove};
}

void GateTool::deactivated()
{
    m_arrows.clear();
    choose({});
}

void GateTool::press(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return;
    move(pointer);
    choose(m_hovered);
    if (const Subregion* from = layout().subregions().at(pointer.cell); from && !m_hovered)
        m_dragFrom = from->id;
    else if (!m_hovered)
        document().note(tr("Begin the drag in the subregion that the gate leads out of."));
}

void GateTool::move(const Pointer& pointer)
{
    m_pointer = pointer.position;
    m_hovered.reset();
    double nearest = gateBadgePixels / pointer.cellPixels;
    for (const GateArrow& arrow : m_arrows) {
        if (const double distance = QLineF(arrow.line.center(), pointer.position).length();
            !m_dragFrom && distance <= nearest) {
            nearest = distance;
            m_hovered = Ends{arrow.gate.from, arrow.gate.to};
        }
    }
}

void GateTool::release(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton || !m_dragFrom)
        return;
    const SubregionId from = *std::exchange(m_dragFrom, std::nullopt);
    const Subregion* target = layout().subregions().at(pointer.cell);
    const SubregionId to = target ? target->id : SubregionId();
    if (to != from && document().apply(tr("Add gate"), declared(from, to))) {
        m_next.key = {};
        choose(Ends{from, to});
    }
}

void GateTool::leave()
{
    m_pointer.reset();
    m_hovered.reset();
}

bool GateTool::claimsKey(const QKeyEvent& event) const
{
    return chosen() && (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace ||
                        event.key() == Qt::Key_Escape);
}

bool GateTool::keyPress(QKeyEvent& event)
{
    if (!claimsKey(event))
        return false;
    if (event.key() == Qt::Key_Escape)
        choose({});
    else
        removeChosen();
    return true;
}

void GateTool::paint(QPainter& painter, Rect visible, double cellPixels)
{
    const MapStyle& style = canvas().mapStyle();
    const SubregionList& subregions = layout().subregions();
    const Subregion* under = m_pointer && !m_hovered ? subregions.at(cellUnder(*m_pointer)) : nullptr;
    const Subregion* from = m_dragFrom ? subregions.find(*m_dragFrom) : nullptr;
    const bool blocked = from && under != from && !(under && declared(from->id, under->id));
    paintGateEnd(painter, from, style.accent);
    paintGateEnd(painter, under == from ? nullptr : under, blocked ? style.danger : style.accent);

    for (const auto& [gate, line, built] : m_arrows) {
        if (Rect::spanning(cellUnder(line.p1()), cellUnder(line.p2())).intersects(visible))
            paintGateArrow(painter, line, keyColour(gate.key), built ? Qt::SolidLine : Qt::DashLine,
                           cellPixels);
    }
    for (const GateArrow& arrow : m_arrows) {
        const Ends ends{arrow.gate.from, arrow.gate.to};
        const GateMark unchosen = m_hovered == ends ? GateMark::Hovered : GateMark::None;
        if (visible.contains(cellUnder(arrow.line.center())))
            paintGateBadge(painter, arrow, m_chosen == ends ? GateMark::Chosen : unchosen, style, cellPixels);
    }
    if (from && m_pointer)
        paintGateArrow(painter, {gateAnchor(*from), *m_pointer}, blocked ? style.danger : style.accent,
                       Qt::DashLine, cellPixels);
}

void GateTool::findArrows()
{
    m_arrows = gateArrowsOf(layout());
    emit choiceChanged();
    emit changed();
}

const Gate* GateTool::chosen() const
{
    const auto found = std::ranges::find_if(
        m_arrows, [&](const GateArrow& arrow) { return m_chosen == Ends{arrow.gate.from, arrow.gate.to}; });
    return found == m_arrows.end() ? nullptr : &found->gate;
}

void GateTool::choose(std::optional<Ends> ends)
{
    m_chosen = std::move(ends);
    emit choiceChanged();
    emit changed();
}

void GateTool::change(const QString& name, const std::function<void(Gate&)>& edit)
{
    if (!chosen())
        return edit(m_next);
    Gate changed = *chosen();
    edit(changed);
    const bool applied = document().apply(name, changeGate(layout(), *chosen(), changed));
    choose(applied ? Ends{changed.from, changed.to} : m_chosen);
}

void GateTool::removeChosen()
{
    document().apply(tr("Remove gate"), removeGate(layout(), *chosen()));
}

Result<Edited> GateTool::declared(const SubregionId& from, const SubregionId& to) const
{
    return addGate(layout(), {from, to, m_next.key, m_next.singleUse});
}

} // namespace undercroft
