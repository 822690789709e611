#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

namespace undercroft {

enum class Menu { File, Edit, Tools, View, Generate, Play, Help };

/// What must be so for a command to be available.
enum class Needs { Nothing, Document, Selection };

/// One action, described once for its menu, its shortcut, the toolbar and the command palette.
struct Command {
    QString id; ///< "edit.undo". It names the action in tests, and its shortcut in the settings.
    Menu menu = Menu::Edit;
    int group = 0; ///< A menu lists its groups from low to high, with a line between them.
    QString text;
    QString tip;
    QList<QKeySequence> shortcuts;
    QString icon;
    Needs needs = Needs::Document;
    /// A further condition, asked after each change and only when `needs` is met. Keep it quick.
    std::function<bool()> enabled;
    /// Makes it a check item.
    std::function<bool()> checked;
    std::function<void()> run;
    bool repeats = false;        ///< While its key is held.
    bool duringTakeover = false; ///< It also works while a playtest or the like has the canvas.
};

} // namespace undercroft
