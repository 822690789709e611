#pragma once

#include "core/base/geometry.h"

#include <QString>

#include <expected>
#include <optional>

namespace undercroft {

/// An expected failure, in words a designer can act on.
struct Error {
    enum class Kind {
        Refused,  ///< The request makes sense but cannot be met.
        BadInput, ///< A bad argument, or a file that cannot be read or written.
        Cancelled,
    };

    Kind kind = Kind::Refused;
    QString message;
    std::optional<Cell> cell; ///< Where on the map to look.
};

template <typename Value = void>
using Result = std::expected<Value, Error>;
using Failure = std::unexpected<Error>;

inline Failure refusal(QString message, std::optional<Cell> cell = {})
{
    return Failure(Error{Error::Kind::Refused, std::move(message), cell});
}

inline Failure badInput(QString message, std::optional<Cell> cell = {})
{
    return Failure(Error{Error::Kind::BadInput, std::move(message), cell});
}

/// Hands a failed result's error on to the caller: `if (!room) return failure(room);`
template <typename Value>
Failure failure(const Result<Value>& failed)
{
    return Failure(failed.error());
}

} // namespace undercroft
