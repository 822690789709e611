#pragma once

#include "core/formats/json/json_value.h"

#include <QByteArray>

#include <functional>

namespace undercroft {

inline constexpr int maxJsonDepth = 64;

/// Sees each member of the root (at depth 1) and each child of those (at depth 2) as soon as it is complete.
/// Returning true drops the value, so that a long list is never held whole. A fault ends the reading.
using JsonStream = std::function<bool(JsonValue value, int depth)>;

/// The one strict way in for JSON: it parses the text and hands its root to `read`.
///
/// It takes comments, CRLF and a byte-order mark. It refuses repeated keys, NUL bytes, merge conflict
/// markers, and more than `maxJsonDepth` levels or `maxFileBytes`. The first fault, its own or one that
/// `read` recorded, comes back as `BadInput`: "source:line:column: path.to[2].value: cause".
Result<> readJson(const QByteArray& bytes, const QString& source, const std::function<void(JsonValue)>& read,
                  const JsonStream& stream = {});

} // namespace undercroft
