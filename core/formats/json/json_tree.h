#pragma once

#include "core/formats/json/json_value.h"

#include <string>
#include <vector>

namespace undercroft {

/// What `readJson` builds and a `JsonValue` points into: values in the text's order, each followed by its
/// children. Dropping the latest value only shortens two arrays, so reading a record allocates nothing.
struct JsonTree {
    /// A stretch of `strings`.
    struct Span {
        std::uint32_t start;
        std::uint32_t length;
    };

    struct Node {
        JsonValue::Type type = JsonValue::Type::Null;
        std::uint32_t place = 0; ///< The end of the token before it.
        int parent = -1;
        int ordinal = 0; ///< Among its parent's children, dropped ones too.
        int end = 0;     ///< The node after its last descendant.
        Span key{};
        union {
            qint64 whole = 0;
            double fraction;
            Span text;
            int childCount;
        };
    };

    std::string_view view(Span span) const { return {strings.data() + span.start, span.length}; }
    /// Keeps the first fault only.
    void fail(qsizetype offset, const QString& cause, std::optional<Cell> cell = {});

    QString source;
    QByteArray bytes;
    std::vector<Node> nodes;
    std::string strings;
    std::optional<Error> fault;
};

} // namespace undercroft
