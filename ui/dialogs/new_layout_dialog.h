#pragma once

#include "core/model/layout.h"

class QWidget;

namespace undercroft {

/// Asks for a name, a size and a preset, and gives an empty layout with them, unless the user cancels.
std::optional<Layout> askForNewLayout(QWidget* parent);

} // namespace undercroft
