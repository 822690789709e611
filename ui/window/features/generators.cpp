#include "core/base/text.h"
#include "core/edit/assists.h"
#include "core/generate/generate.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QAction>

namespace undercroft {
namespace {

using Assist = Result<Outcome> (*)(const Layout&, const Selection&, Seed, const Progress&);

void runAssist(Document& document, const QString& name, Assist assist)
{
    document.run(name, [assist, selection = document.selection(),
                        seed = freshSeed()](const Layout& layout, const Progress& progress) {
        // An operation queued before this one may have removed some of the selection.
        return assist(layout, selection.within(layout), seed, progress);
    });
}

Result<Outcome> generateAll(const Layout& layout, const Selection& /*selection*/, Seed seed,
                            const Progress& progress)
{
    return generate(layout, {.seed = seed}, progress);
}

} // namespace

void installGenerators(Shell& shell)
{
    shell
        .addCommand(
            {.id = "generate.all",
             .menu = Menu::Generate,
             .text = Text::tr("&Generate All"),
             .tip = Text::tr("Fill every subregion, or the whole map, keeping what you placed or pinned."),
             .shortcuts = {QKeySequence("Ctrl+R")},
             .icon = "generate",
             .run = [&shell] { runAssist(shell.document(), Text::tr("Generate"), generateAll); }})
        ->setIconText(Text::tr("Generate"));
    shell.addCommand({.id = "generate.reroll",
                      .menu = Menu::Generate,
                      .text = Text::tr("&Reroll"),
                      .tip = Text::tr("Reroll the selected rooms, or regenerate the selected subregions."),
                      .shortcuts = {QKeySequence("R")},
                      .icon = "reroll",
                      .run = [&shell] {
                          const bool roomsOnly = shell.document().selection().subregions.empty();
                          runAssist(shell.document(), roomsOnly ? Text::tr("Reroll") : Text::tr("Regenerate"),
                                    rollAgain);
                      }});
    shell.addCommand(
        {.id = "generate.connect",
         .menu = Menu::Generate,
         .group = 10,
         .text = Text::tr("&Connect"),
         .tip = Text::tr("Join the rooms of the selected subregions, or else of the whole map."),
         .shortcuts = {QKeySequence("Ctrl+J")},
         .icon = "connect",
         .run = [&shell] { runAssist(shell.document(), Text::tr("Connect"), connectSelection); }});
    shell.addCommand(
        {.id = "generate.populate",
         .menu = Menu::Generate,
         .group = 10,
         .text = Text::tr("&Populate"),
         .tip = Text::tr(
             "Place treasure, monsters and traps anew in the selected subregions, or else on the whole map."),
         .shortcuts = {QKeySequence("Ctrl+Shift+T")},
         .icon = "populate",
         .run = [&shell] { runAssist(shell.document(), Text::tr("Populate"), populateSelection); }});
}

} // namespace undercroft
