#pragma once

#include "core/model/layout.h"

/// What a referee reads beside a printed map.
namespace undercroft {

/// The rooms that a print numbers from 1, in reading order, and then the corridors that there is something to
/// say about.
std::vector<RoomHandle> numberedRooms(const Layout& layout);

struct RoomKeyEntry {
    int number = 0;
    QString name;
    QStringList lines; ///< Its properties, its things, and those of its passages that are more than a door.
};

/// An entry for each numbered room that has a name or any line.
std::vector<RoomKeyEntry> roomKey(const Layout& layout);

/// The layout's properties that are text, its `story` first.
QStringList introductionOf(const Layout& layout);

} // namespace undercroft
