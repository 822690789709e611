#pragma once

/// The inspector's own sections. Each shows itself when the selection has something for it.
namespace undercroft {

class Section;
class Workspace;

Section* createSubregionSection(Workspace& workspace);
Section* createRoomSection(Workspace& workspace);
Section* createPassageSection(Workspace& workspace);
Section* createThingSection(Workspace& workspace);
/// For when nothing is selected.
Section* createLayoutSection(Workspace& workspace);
Section* createPropertiesSection(Workspace& workspace);

} // namespace undercroft
