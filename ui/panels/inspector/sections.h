#pragma once

class QWidget;

/// The inspector's own sections. Each shows itself when the selection has something for it.
namespace undercroft {

class Workspace;

QWidget* createSubregionSection(Workspace& workspace);
QWidget* createRoomSection(Workspace& workspace);
QWidget* createPassageSection(Workspace& workspace);
QWidget* createThingSection(Workspace& workspace);
/// For when nothing is selected.
QWidget* createLayoutSection(Workspace& workspace);
QWidget* createPropertiesSection(Workspace& workspace);

} // namespace undercroft
