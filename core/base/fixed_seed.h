#pragma once

#include "core/base/random.h"

#include <QtGlobal>

#include <optional>

namespace undercroft {

/// While one lives, `freshSeed` gives its seed on every thread, so that a script of clicks and keys has the
/// same result in every run. The innermost one counts.
class FixedSeed {
public:
    explicit FixedSeed(Seed seed);
    ~FixedSeed();
    Q_DISABLE_COPY_MOVE(FixedSeed)

private:
    std::optional<Seed> m_outer;
};

} // namespace undercroft
