#pragma once

#include "core/formats/export/tiles/skin.h"

namespace undercroft {

/// The colour of the rock behind the built-in tiles.
inline constexpr std::string_view rockColour = "#1d1b24";

/// The built-in tiles, which have every role, as the image would be found in a folder.
Look builtInLook(const QString& folder, Size tile);
/// Its image, as a PNG. The art is 16 pixels a side, and is stretched to match a skin of another size.
QByteArray builtInImage(Size tile);
bool isBuiltInImageName(const QString& fileName);

} // namespace undercroft
