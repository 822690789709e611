#include "core/base/text.h"
#include "core/edit/change.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/passage_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/selection_edits.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QActionGroup>
#include <QMenu>

namespace undercroft {
namespace {

void addPassageItems(QMenu& menu, Document& document)
{
    const Layout& layout = document.layout();
    const Passage& first = layout[layout.passageAt(*document.selection().passages.begin())];
    const auto add = [&](const QString& text, const QString& step,
                         const std::function<void(Passage&)>& change) {
        return menu.addAction(text, &document, [&document, step, change] {
            editSelection(document, step, [change](const Layout& before, const Selection& selection) {
                return changePassages(before, selection, change);
            });
        });
    };
    const auto tick = [](QAction* item, bool checked) {
        item->setCheckable(true);
        item->setChecked(checked);
        return item;
    };
    auto* choices = new QActionGroup(&menu);
    const QStringList labels = passageKindLabels();
    for (int index = 0; index < labels.size(); ++index) {
        const auto kind = PassageKind(index);
        choices->addAction(tick(
            add(labels[index], Text::tr("Retype passage"), [kind](Passage& passage) { passage.kind = kind; }),
            first.kind == kind));
    }
    menu.addSeparator();
    tick(add(Text::tr("One-way"), Text::tr("Change passage"),
             [oneWay = !first.oneWay](Passage& passage) { passage.oneWay = oneWay; }),
         first.oneWay);
    if (first.oneWay)
        add(Text::tr("Reverse"), Text::tr("Reverse passage"),
            [](Passage& passage) { std::swap(passage.from, passage.to); });
}

void showContextMenu(Shell& shell, QPointF cells)
{
    auto* menu = new QMenu(&shell.canvas());
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addGroup = [&](const QStringList& ids) {
        menu->addSeparator();
        for (const QString& id : ids) {
            if (QAction* action = shell.action(id); action->isEnabled())
                menu->addAction(action);
        }
    };
    const Selection& selection = shell.document().selection();
    const bool onlyPassages = !selection.empty() && std::ssize(selection.passages) == selection.size();
    if (onlyPassages)
        addPassageItems(*menu, shell.document());
    addGroup({"edit.pin", "edit.rename", "edit.merge"});
    if (!selection.rooms.empty() || !selection.subregions.empty()) {
        addGroup({"generate.reroll", "generate.variations", "edit.selectContents"});
        addGroup({"edit.flipX", "edit.flipY", "edit.rotate", "edit.savePrefab"});
    }
    // A passage goes wherever its rooms do, and nowhere without them.
    addGroup(onlyPassages
                 ? QStringList{"edit.delete"}
                 : QStringList{"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"});
    menu->popup(shell.canvas().viewport()->mapToGlobal(shell.canvas().viewportPoint(cells).toPoint()));
}

} // namespace

void installContextMenu(Shell& shell)
{
    QObject::connect(&dynamic_cast<SelectTool&>(shell.tools().tool("select")), &SelectTool::menuRequested,
                     &shell.widget(), [&shell](QPointF cells) { showContextMenu(shell, cells); });
}

} // namespace undercroft
