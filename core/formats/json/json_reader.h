#pragma once

#include "core/formats/json/json_value.h"

#include <QByteArray>

#include <functional>

namespace undercroft {

inline constexpr int maxJsonDepth = 64;
/// For one string or number, which the parser would otherwise hold three times before anyone saw it.
inline constexpr qsizetype maxJsonTextBytes = qsizetype{16} << 20;

/// Lets a reader look at a text while it is being parsed. A fault ends the reading.
struct JsonStream {
    /// Sees each member of the root (at depth 1) and each child of those (at depth 2) as soon as it is
    /// complete. Returning true drops the value, so that a long list is never held whole.
    std::function<bool(JsonValue value)> take;
    /// Is asked once of a list that grows longer than a map's side, before the rest of it is read. Returning
    /// false refuses it. Only the list's key and its parents may be looked at.
    std::function<bool(JsonValue list)> mayBeLong;
};

/// The one strict way in for JSON: it parses the text and hands its root to `read`.
///
/// It takes comments, CRLF and a byte-order mark. It refuses repeated keys, NUL bytes, merge conflict
/// markers, and what is over `maxJsonDepth`, `maxJsonTextBytes` or `maxFileBytes`. The first fault, its own
/// or one that `read` recorded, comes back as `BadInput`: "source:line:column: path.to[2].value: cause".
Result<> readJson(const QByteArray& bytes, const QString& source, const std::function<void(JsonValue)>& read,
                  const JsonStream& stream = {});

} // namespace undercroft
