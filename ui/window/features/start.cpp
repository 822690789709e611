#include "core/base/text.h"
#include "core/generate/generate.h"
#include "ui/panels/start/start_page.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QAction>

namespace undercroft {

void installStartPage(Shell& shell)
{
    auto* page = new StartPage(shell.recentFiles());
    QObject::connect(page, &StartPage::dungeonChosen, page, [&shell](const Layout& empty, Seed seed) {
        shell.openUntitled(empty).run(
            Text::tr("Generate"), [seed](const Layout& layout, const Progress& progress) {
                // How many rooms were replaced is no news on a map that had none.
                return generate(layout, {.seed = seed}, progress).transform([](Outcome made) {
                    return Outcome{std::move(made.layout)};
                });
            });
    });
    QObject::connect(page, &StartPage::layoutChosen, page,
                     [&shell](const Layout& layout) { shell.openUntitled(layout); });
    QObject::connect(page, &StartPage::fileChosen, page,
                     [&shell](const QString& path) { shell.openFile(path); });
    QObject::connect(page, &StartPage::browseRequested, page,
                     [&shell] { shell.action("file.open")->trigger(); });
    shell.setStartPage(page);
}

} // namespace undercroft
