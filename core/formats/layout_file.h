#pragma once

#include "core/model/layout.h"

#include <QByteArray>

/// The layout file, NAME.dungeon.json. Every failure to read is `BadInput`, worded as
/// "crypt.dungeon.json:12:5: rooms[3].at: cause". `source` is the name that such a message starts with.
namespace undercroft {

inline constexpr QLatin1StringView layoutSuffix{".dungeon.json"};

/// A file's name without its folder and its extension: "crypt" for "maps/crypt.dungeon.json".
QString layoutBaseName(const QString& path);

/// Reads any JSON spelling of a layout. What it returns keeps every invariant.
Result<Layout> readLayout(const QByteArray& bytes, const QString& source = {});
Result<Layout> loadLayout(const QString& path);

/// Reads a layout that may break invariants, as a merge can, and mends it, with a note for each change. It
/// fails as `readLayout` does on any other fault, so success means that a repair is worth offering.
Result<Outcome> repairLayout(const QByteArray& bytes, const QString& source = {});

/// The canonical bytes: equal layouts give equal bytes. Nothing is checked.
QByteArray writeLayout(const Layout& layout);
/// The same bytes, unless `readLayout` would refuse them.
Result<QByteArray> writeCheckedLayout(const Layout& layout);
/// Checks, then writes as `writeFile` does.
Result<> saveLayout(const Layout& layout, const QString& path);

} // namespace undercroft
