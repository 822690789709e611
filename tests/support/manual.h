#pragma once

#include <QStringList>

/// The README and docs/, for the tests that hold them to the programs.
namespace undercroft {

/// Every page, by its path in the checkout.
QStringList manualPages();
QString pageText(const QString& page);

/// The first group of each match. `^` and `$` match at every line.
QStringList captures(const QString& text, const QString& pattern);
/// The text of each fenced block in a language, which is a pattern too.
QStringList codeBlocks(const QString& text, const QString& language);
/// The cells of every row of every table whose first column has this heading.
QList<QStringList> tableRows(const QString& text, const QString& heading);

} // namespace undercroft
