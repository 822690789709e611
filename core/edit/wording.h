#pragma once

#include "core/model/room.h"
#include "core/model/thing.h"

namespace undercroft {

/// A keyword as a title: "cave" becomes "Cave".
QString capitalised(const QString& word);

/// What a thing is: "trap", or "brass key".
QString kindInWords(const Thing& thing);

/// What it is, its name and its text: "trap, Pit: Ten feet deep".
QString describe(const Thing& thing);

/// Its name, or else its shape: "cave". A made-up id would tell nobody anything.
QString describe(const Room& room);

} // namespace undercroft
