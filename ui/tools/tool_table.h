#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace undercroft {

class Tool;
class Workspace;

struct ToolEntry {
    QString id; ///< Also the name of its icon.
    QString label;
    QKeySequence shortcut;
    QString tip;
    std::function<std::unique_ptr<Tool>(Workspace&)> create;
    /// Neighbours in the table with one group share a button of the tool strip.
    QString group;

    QString commandId() const { return QStringLiteral("tool.") + id; }
};

/// Every tool, in the order of the tool strip. The first is active at the start.
std::vector<ToolEntry> toolTable();

} // namespace undercroft
