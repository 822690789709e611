#include "ui/window/features.h"

#include "ui/window/main_window.h"

namespace undercroft {

// Panels that share a place, and the inspector's sections, stand in this order.
void installFeatures(MainWindow& window)
{
    installFiles(window);
    installExporting(window);
    installTools(window);
    installClipboard(window);
    installSelecting(window);
    installContextMenu(window);
    installLayoutSettings(window);
    installView(window);
    installGenerators(window);
    installChecks(window);
    installPlaytest(window);
    installNavigation(window);
    installStartPage(window);
    installPrefabs(window);
    installHistory(window);
    installRecipes(window);
    installVariations(window);
    installPreviewedGenerators(window);
    installHelp(window);
}

} // namespace undercroft
