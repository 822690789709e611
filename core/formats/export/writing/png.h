#pragma once

#include "core/base/field.h"

#include <QByteArray>

#include <optional>

namespace undercroft {

/// 0xAARRGGBB.
using Pixel = std::uint32_t;

/// The bytes of a PNG file. Core does without QtGui, and needs no more of it than these two functions.
QByteArray encodePng(const Field<Pixel>& image);
/// The size that the start of a PNG file states; none for another kind of file.
std::optional<Size> pngSize(const QByteArray& start);

} // namespace undercroft
