#include "core/rules/problem.h"

namespace undercroft {

std::string_view nameOf(ProblemCode code)
{
    // In the order of the enum.
    static constexpr std::array<std::string_view, 13> names{
        "missing-key", "key-behind-lock",  "unreachable-exit",    "soft-lock",     "gate-bypassed",
        "undecided",   "unreachable-room", "thin-wall",           "lock-bypassed", "secret-required",
        "no-start",    "no-exit",          "straddles-subregions"};
    return names.at(std::size_t(code));
}

std::string_view nameOf(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

Severity severityOf(ProblemCode code)
{
    return code < ProblemCode::LockBypassed ? Severity::Error : Severity::Warning;
}

} // namespace undercroft
