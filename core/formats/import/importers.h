#pragma once

#include "core/model/layout.h"

#include <QByteArray>

/// Each reads one other format. `source` is the name that messages start with.
namespace undercroft {

Result<Outcome> importWatabou(const QByteArray& bytes, const QString& source);
Result<Outcome> importDonjon(const QByteArray& bytes, const QString& source);
/// A character to a cell, or donjon's tab-separated codes. The text must be UTF-8.
Result<Outcome> importTextGrid(const QByteArray& text, const QString& source);

} // namespace undercroft
