#pragma once

#include "core/base/name.h"
#include "core/base/random.h"

#include <QByteArray>

namespace undercroft {

/// Tells one content of a file from another.
using Fingerprint = Name<struct FingerprintTag>;

inline Fingerprint fingerprintOf(const QByteArray& bytes)
{
    return Fingerprint(std::to_string(stableHash({bytes.constData(), std::size_t(bytes.size())})));
}

} // namespace undercroft
