#include "ui/tools/passage_tool.h"

#include "core/edit/change.h"
#include "core/edit/delete.h"
#include "core/edit/passage_edits.h"
#include "core/edit/pins.h"
#include "ui/tools/drags.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace undercroft {

QStringList passageKindLabels()
{
    return {PassageTool::tr("Open"), PassageTool::tr("Door"), PassageTool::tr("Locked"),
            PassageTool::tr("Secret")};
}

QStringList PassageTool::hints() const
{
    if (lastPointer() && passageNear(*lastPointer()))
        return {tr("Click: retype"), tr("Drag: move"), tr("Ctrl+click: pin or unpin"),
                tr("Right-click: remove")};
    if (m_oneWay)
        return {tr("Click by a wall between two rooms: add a passage that leads out of this side")};
    return {tr("Click by a wall between two rooms: add a passage")};
}

QList<QWidget*> PassageTool::createOptions()
{
    QWidget* keys =
        labelled(tr("Keys"), keyOption(QStringLiteral("passageKeys"),
                                       tr("The keys that the lock needs, with commas between them."), m_keys,
                                       workspace()));
    const auto choose = [this, keys](int index) {
        m_kind = PassageKind(index);
        keys->setEnabled(m_kind == PassageKind::Locked);
    };
    return {buttonsOption(QStringLiteral("passageKind"), passageKindLabels(), int(m_kind), choose),
            labelled(tr("Width"), numberOption(QStringLiteral("passageWidth"), tr("How many edges it spans."),
                                               1, 16, m_width)),
            checkOption(QStringLiteral("passageOneWay"), tr("One-way"),
                        tr("It leads away from the side that you click on."), m_oneWay),
            keys};
}

Drag PassageTool::dragFrom(const Pointer& start) const
{
    const PassageHandle handle = passageNear(start);
    if (!handle) {
        if (start.button != Qt::LeftButton)
            return {};
        return [this](const Pointer& now, bool /*moved*/) { return addProposal(now); };
    }

    const Passage& passage = layout()[handle];
    const Selection one{.passages = {passage.edge()}};
    Proposal click = addProposal(start);
    click.name = tr("Retype passage");
    if (start.button == Qt::RightButton) {
        click.name = tr("Delete passage");
        click.edit = [one](const Layout& before) { return deleteSelection(before, one); };
    } else if (start.modifiers.testFlag(Qt::ControlModifier)) {
        click.name = passage.pinned ? tr("Unpin") : tr("Pin");
        click.edit = [one, pin = !passage.pinned](const Layout& before) {
            return setPinned(before, one, pin);
        };
    } else {
        return onceMoved(click, [this, one, start] { return moveDrag(layout(), one, start.cell); });
    }
    return [click](const Pointer& /*now*/, bool /*moved*/) { return click; };
}

Passage PassageTool::chosenPassage() const
{
    Passage passage{.kind = m_kind, .width = m_width, .oneWay = m_oneWay};
    for (const QString& key : m_keys.split(u',', Qt::SkipEmptyParts))
        passage.keys.push_back(KeyName::fromText(key.trimmed()));
    return passage;
}

Proposal PassageTool::addProposal(const Pointer& pointer) const
{
    const std::optional<PassageSite> site =
        nearestPassageSite(layout(), pointer.position, wallReach(pointer));
    return {
        .name = tr("Add passage"),
        .edit = [site, like = chosenPassage(), cell = pointer.cell](const Layout& before) -> Result<Edited> {
            if (!site)
                return refusal(tr("There is no wall between two rooms here; a corridor (C) joins rooms that "
                                  "are apart"),
                               cell);
            return addPassage(before, *site, like);
        },
        .outline = site ? CellSet(Rect::spanning(site->from, site->to)) : CellSet(),
        .withinCell = true};
}

PassageHandle PassageTool::passageNear(const Pointer& pointer) const
{
    const std::optional<PassageSite> site =
        nearestPassageSite(layout(), pointer.position, wallReach(pointer));
    return site ? layout().passageAt(site->edge()) : PassageHandle{};
}

} // namespace undercroft
