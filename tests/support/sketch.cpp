#include "tests/support/sketch.h"

#include <map>

namespace undercroft {

Layout sketch(const QStringList& rows)
{
    std::map<QChar, std::vector<Cell>> cellsByLetter;
    Size size{1, int(rows.size())};
    for (int y = 0; y < rows.size(); ++y) {
        size.width = std::max(size.width, int(rows[y].size()));
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x].isLetter())
                cellsByLetter[rows[y][x]].push_back({x, y});
        }
    }
    Layout layout(size);
    for (const auto& [letter, cells] : cellsByLetter)
        layout.add(Room{.id = RoomId::fromText(letter), .cells = CellSet::fromCells(cells)});
    return layout;
}

QStringList pictureOf(const Layout& layout)
{
    QStringList rows(layout.size().height, QString(layout.size().width, u'.'));
    for (const auto& [handle, room] : layout.rooms()) {
        for (const Cell cell : room.cells)
            rows[cell.y][cell.x] = room.id.text().front();
    }
    return rows;
}

const Room& roomNamed(const Layout& layout, const char* id)
{
    const Room* room = layout.rooms().get(RoomId(id));
    if (!room)
        qFatal("There is no room \"%s\"", id);
    return *room;
}

} // namespace undercroft
