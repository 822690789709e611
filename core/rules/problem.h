#pragma once

#include "core/rules/check_table.h"
#include "core/rules/route.h"

namespace undercroft {

enum class ProblemCode {
#define UNDERCROFT_CODE(code, name, severity, find) code,
    UNDERCROFT_CHECKS(UNDERCROFT_CODE)
#undef UNDERCROFT_CODE
};

enum class Severity { Error, Warning };

/// "soft-lock", as `check --json` prints it.
std::string_view nameOf(ProblemCode code);
std::string_view nameOf(Severity severity);
Severity severityOf(ProblemCode code);

struct Problem {
    ProblemCode code = ProblemCode::Undecided;
    QString message;
    std::optional<Cell> cell;

    // The records it is about.
    std::vector<RoomId> rooms;
    std::vector<Edge> passages;
    std::vector<ThingId> things;
    std::vector<SubregionId> subregions; ///< For a gate, `from` and then `to`.
    std::vector<KeyName> keys;

    /// For an unreachable room or exit: no passages at all lead there, whatever keys and directions allow.
    bool cutOff = false;

    /// The walk that shows it, where one does: the way round a lock, the moves that lose.
    Walk evidence;

    Severity severity() const { return severityOf(code); }
    bool operator==(const Problem&) const = default;
};

} // namespace undercroft
