#pragma once

#include "core/base/text.h"

#include <optional>

namespace undercroft {

/// Why the path cannot be used, if so. Qt reads the system's names as UTF-8 in any locale, and marks the
/// bytes that are not; using such a path would reach another file than the one that was named.
inline std::optional<QString> faultInPath(const QString& path)
{
    if (!path.contains(QChar::ReplacementCharacter))
        return {};
    return Text::tr("its name is not in UTF-8; rename it, or use a UTF-8 locale");
}

} // namespace undercroft
