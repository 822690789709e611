#pragma once

#include "core/base/geometry.h"

#include <QKeyEvent>

#include <optional>

/// What a pressed key means.
namespace undercroft {

inline bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

/// Keys for up, right, down and left: the order of `sideSteps`.
using DirectionKeys = std::array<Qt::Key, 4>;
inline constexpr DirectionKeys arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

/// One of `sideSteps`, if the key is one of the four.
inline std::optional<Cell> stepOfKey(const QKeyEvent& event, const DirectionKeys& keys = arrowKeys)
{
    const auto index = std::size_t(std::ranges::find(keys, event.key()) - keys.begin());
    return index < keys.size() ? std::optional(sideSteps[index]) : std::nullopt;
}

} // namespace undercroft
