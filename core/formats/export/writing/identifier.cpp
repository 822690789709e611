#include "core/formats/export/writing/identifier.h"

#include "core/base/random.h"

#include <QByteArray>

namespace undercroft {

std::string identifierFor(std::string_view text, std::string_view alsoAllowed)
{
    std::string name;
    for (const char c : text) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        if (plain || c == '_' || alsoAllowed.contains(c))
            name += c;
        else if (!name.ends_with('_'))
            name += '_';
    }
    if (name == text && !name.empty())
        return name;
    if (!name.ends_with('_'))
        name += '_';
    return name + QByteArray::number(qulonglong(stableHash(text) >> 20), 36).constData();
}

} // namespace undercroft
