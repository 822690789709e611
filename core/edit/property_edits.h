#pragma once

#include "core/edit/selection.h"

/// Edits to the custom properties of a selection. With nothing selected, they are the layout's.
namespace undercroft {

struct SharedProperty {
    PropertyValue first; ///< Of the first record that has it.
    bool sameForAll = true;
};

/// Every property that some selected record has.
QMap<QString, SharedProperty> propertiesOf(const Layout& layout, const Selection& selection);

Result<Edited> setProperty(const Layout& layout, const Selection& selection, const QString& name,
                           const PropertyValue& value);
/// Refuses a name that is empty or in use.
Result<Edited> renameProperty(const Layout& layout, const Selection& selection, const QString& from,
                              const QString& to);
Result<Edited> removeProperty(const Layout& layout, const Selection& selection, const QString& name);

} // namespace undercroft
