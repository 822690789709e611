#pragma once

#include "core/base/parameter.h"

namespace undercroft {

/// Refuses the first member of a settings struct that is neither valid nor at its default.
template <typename Owner>
Result<> validateParameters(const Owner& owner)
{
    static const Owner defaults;
    for (const Parameter<Owner>& parameter : Owner::parameters()) {
        const ParameterValue value = parameter.get(owner);
        if (value == parameter.get(defaults))
            continue;
        if (Result<> valid = parameter.spec.validate(value); !valid)
            return valid;
    }
    return {};
}

} // namespace undercroft
