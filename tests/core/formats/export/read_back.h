#pragma once

#include "core/model/layout.h"

#include <QJsonObject>
#include <QRectF>

#include <set>

/// Readers of the exported formats, which know the formats and share no code with the writers.
namespace undercroft {

/// In the order of `sideSteps`.
inline const QStringList compass{"north", "east", "south", "west"};

/// What a game would find in a file. Lengths are in tiles.
struct ReadLevel {
    struct Door {
        QRectF area;
        QString kind;
        QString oneWayToward; ///< Empty if it goes both ways.
    };

    std::set<Cell> floor;
    std::multimap<Cell, QRectF> solids; ///< By the tile that has them.
    std::vector<Door> doors;
    bool knowsDirections = true;

    void addSolid(Cell tile, const QRectF& withinTile = {0, 0, 1, 1});
    /// Bits: 1 north, 2 east, 4 south, 8 west.
    void addWalls(Cell tile, int sides);
};

ReadLevel readTiledJson(const QJsonObject& map);
ReadLevel readGodot4(const QString& scene);
ReadLevel readLdtk(const QJsonObject& project);
ReadLevel readGame(const QJsonObject& game);
/// The legend is the characters for wall, floor, door, lock and secret door.
ReadLevel readGrid(QString text, const QString& legend);

} // namespace undercroft
