#pragma once

#include "core/base/random.h"
#include "core/base/result.h"

#include <QByteArray>

/// The one fuzz entry, for the seeded mutation test and for libFuzzer.
namespace undercroft {

/// One small random change. Most swap digits or marks, which keeps the syntax and so reaches what lies behind
/// the parser.
void mutate(QByteArray& bytes, Random& random);

/// Gives any bytes to a reader (layout, watabou, donjon or text), and says whether they opened. A failure is
/// a broken promise: a refusal must name the file, and whatever opens, or is repaired, must keep the
/// invariants and come back the same from a save.
Result<bool> fuzzReader(std::string_view reader, const QByteArray& bytes);

} // namespace undercroft
