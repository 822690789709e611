#pragma once

/// A feature is one file in features/, with one function that adds its commands and panels to a window.
namespace undercroft {

class MainWindow;
class Shell;

void installFeatures(MainWindow& window);

void installFiles(MainWindow& window);
void installExporting(Shell& shell);
void installHistory(Shell& shell);
void installTools(Shell& shell);
void installClipboard(Shell& shell);
void installSelecting(Shell& shell);
void installContextMenu(Shell& shell);
void installPrefabs(Shell& shell);
void installLayoutSettings(Shell& shell);
void installView(MainWindow& window);
void installGenerators(Shell& shell);
void installChecks(Shell& shell);
void installPlaytest(Shell& shell);
void installNavigation(Shell& shell);
void installStartPage(Shell& shell);
void installRecipes(Shell& shell);
void installVariations(Shell& shell);
void installPreviewedGenerators(Shell& shell);
void installHelp(Shell& shell);

} // namespace undercroft
