#pragma once

#include "core/edit/selection.h"

/// Hand edits to gates. A gate is known by its value, as it has no id.
namespace undercroft {

/// Declares a gate, which connect and generate then build. One without a key gets a suggested name.
/// Two subregions have at most one gate between them.
Result<Edited> addGate(const Layout& layout, Gate gate);

/// If the gate is built, its lock follows a new key name, and so do its keys unless another lock needs them.
Result<Edited> changeGate(const Layout& layout, const Gate& gate, const Gate& changed);

/// If the gate is built, its lock becomes a door and its key goes, unless another lock needs it.
Result<Edited> removeGate(const Layout& layout, const Gate& gate);

} // namespace undercroft
