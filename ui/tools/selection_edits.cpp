#include "ui/tools/selection_edits.h"

#include "core/base/text.h"
#include "core/edit/move.h"
#include "ui/document/document.h"
#include "ui/document/weight.h"
#include "ui/tools/proposal.h"

namespace undercroft {
namespace {

void transformSelection(Document& document, const QString& name, Motion motion)
{
    editSelection(document, name, [motion](const Layout& layout, const Selection& selection) {
        return moveSelection(layout, selection, motion, reroutingSeed);
    });
}

} // namespace

void editSelection(Document& document, const QString& name,
                   std::function<Result<Edited>(const Layout&, const Selection&)> edit)
{
    const Selection& selection = document.selection();
    Proposal{
        .name = name,
        .edit = [edit = std::move(edit), selection](const Layout& layout) { return edit(layout, selection); },
        .heavy = isHeavy(document.layout(), selection)}
        .applyTo(document);
}

void nudgeSelection(Document& document, Cell by)
{
    transformSelection(document, Text::tr("Nudge"), {by});
}

void orientSelection(Document& document, Orientation orientation)
{
    transformSelection(document, orientation.mirrored ? Text::tr("Flip") : Text::tr("Rotate"),
                       {{}, orientation});
}

} // namespace undercroft
