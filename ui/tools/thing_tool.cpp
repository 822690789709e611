#include "ui/tools/thing_tool.h"

#include "core/base/text.h"
#include "core/edit/delete.h"
#include "core/edit/selected_records.h"
#include "core/edit/thing_edits.h"
#include "core/edit/wording.h"
#include "ui/controls/arranging.h"
#include "ui/render/glyphs.h"
#include "ui/tools/drags.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QPainter>
#include <QToolButton>

namespace undercroft {
namespace {

constexpr int badgePixels = 20;

QIcon badgeOf(const ThingKind& kind, double pixelRatio)
{
    const int side = qRound(badgePixels * pixelRatio);
    QPixmap badge(side, side);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    paintThing(painter, {.kind = kind, .key = KeyName("brass")}, QPointF(side, side) / 2, side * 0.85);
    painter.end();
    return badge;
}

} // namespace

QStringList ThingTool::hints() const
{
    if (lastPointer() && !thingUnder(*lastPointer()).empty())
        return {tr("Click: select"), tr("Drag: move"), tr("Shift+click: add another here"),
                tr("Right-click: remove")};
    return {tr("Click on floor: place a thing"), tr("Type any name as its kind to make your own")};
}

QList<QWidget*> ThingTool::createOptions()
{
    QComboBox* kind =
        nameOption(QStringLiteral("thingKind"), tr("Pick a kind, or type a name for one of your own."),
                   tr("Your own kind"), m_kind, [this] {
                       QStringList names;
                       for (const ThingKind& known : thingKindsIn(layout()))
                           names << known.text();
                       return names;
                   });
    QWidget* key = labelled(tr("Key"), keyOption(QStringLiteral("thingKey"),
                                                 tr("The name that its locks ask for."), m_key, workspace()));
    key->layout()->addWidget(checkOption(QStringLiteral("thingSingleUse"), tr("Single-use key"),
                                         tr("Opening a lock spends the key."), m_singleUse));
    key->setEnabled(false);
    connect(kind, &QComboBox::editTextChanged, key,
            [this, key] { key->setEnabled(m_kind == kinds::key.text()); });
    return {createKindButtons(*kind), labelled(tr("Kind"), kind), key};
}

QWidget* ThingTool::createKindButtons(QComboBox& kindBox)
{
    QWidgetList buttons;
    for (const ThingKind& kind : kinds::builtIn) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("thing.") + kind.text());
        button->setIcon(badgeOf(kind, kindBox.devicePixelRatio()));
        button->setIconSize({badgePixels, badgePixels});
        button->setToolTip(capitalised(kind.text()));
        button->setCheckable(true);
        const auto follow = [this, button, &kind] { button->setChecked(m_kind == kind.text()); };
        connect(&kindBox, &QComboBox::editTextChanged, button, follow);
        connect(button, &QToolButton::clicked, &kindBox, [&kindBox, &kind, follow] {
            kindBox.setEditText(kind.text());
            follow();
        });
        follow();
        buttons << button;
    }
    return sideBySide(buttons, 2);
}

Drag ThingTool::dragFrom(const Pointer& start) const
{
    const Selection under = thingUnder(start);
    const CellSet cell(Rect::of(start.cell));
    if (!under.empty() && start.button == Qt::LeftButton)
        return onceMoved({.outline = cell},
                         [this, under, start] { return moveDrag(layout(), under, start.cell); });
    if (!under.empty()) {
        return [under, cell](const Pointer& /*now*/, bool /*moved*/) {
            return Proposal{.name = tr("Delete thing"),
                            .edit = [under](const Layout& before) { return deleteSelection(before, under); },
                            .outline = cell};
        };
    }
    if (start.button != Qt::LeftButton)
        return {};
    return [this](const Pointer& now, bool /*moved*/) {
        const Thing thing{.kind = ThingKind::fromText(m_kind),
                          .at = now.cell,
                          .key = KeyName::fromText(m_key),
                          .singleUse = m_singleUse};
        return Proposal{
            .name = filled(tr("Place %1"), m_kind),
            .edit = [thing, id = seed()](const Layout& before) { return addThing(before, thing, id); },
            .outline = CellSet(thing.bounds())};
    };
}

void ThingTool::pressed(const Pointer& pointer)
{
    if (const Selection under = thingUnder(pointer); !under.empty())
        document().setSelection(under);
}

void ThingTool::applied(const Pointer& /*pointer*/)
{
    const auto things = selectedRecords<Thing>(layout(), document().selection());
    if (things.size() == 1 && things.front()->kind == kinds::note && things.front()->text.isEmpty())
        emit workspace().textRequested();
}

Selection ThingTool::thingUnder(const Pointer& pointer) const
{
    const std::vector<ThingHandle> things = layout().thingsIn(Rect::of(pointer.cell));
    if (things.empty() || pointer.modifiers.testFlag(Qt::ShiftModifier))
        return {};
    return {.things = {layout()[things.back()].id}};
}

} // namespace undercroft
