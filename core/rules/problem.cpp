#include "core/rules/problem.h"

namespace undercroft {
namespace {

struct CodeFacts {
    std::string_view name;
    Severity severity;
};

#define UNDERCROFT_FACTS(code, name, severity, find) CodeFacts{name, Severity::severity},
constexpr std::array codeFacts{UNDERCROFT_CHECKS(UNDERCROFT_FACTS)};
#undef UNDERCROFT_FACTS

} // namespace

std::string_view nameOf(ProblemCode code)
{
    return codeFacts.at(std::size_t(code)).name;
}

std::string_view nameOf(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

Severity severityOf(ProblemCode code)
{
    return codeFacts.at(std::size_t(code)).severity;
}

} // namespace undercroft
