#include "tests/support/puzzles.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "tests/support/paths.h"

namespace undercroft {
namespace {

const QStringList puzzleKeys{"a", "a", "b", "c"};

void joinAtRandom(Puzzle& puzzle, Cell from, Cell to, Random& random, double dropShare, double lockShare)
{
    if (random.chance(0.5))
        std::swap(from, to);
    QStringList keys;
    for (double chance = lockShare; keys.size() < 3 && random.chance(chance); chance = 0.2)
        keys << random.pick(puzzleKeys);
    puzzle.join(from, to, keys);
    // Nothing is removed from a puzzle, so the last slot is the passage just made.
    puzzle.layout.change(PassageHandle{puzzle.layout.passages().slotLimit() - 1}, [&](Passage& passage) {
        passage.oneWay = random.chance(dropShare);
        passage.shortcut = !keys.empty() && random.chance(0.1);
        if (keys.empty() && random.chance(0.15))
            passage.kind = PassageKind::Secret;
    });
}

void gateAtRandom(Puzzle& puzzle, Size size, Random& random)
{
    for (int column = 0; column < size.width; ++column)
        puzzle.subregion(toText(column), {column, 0, 1, size.height});
    for (int column = 1; column < size.width; ++column) {
        if (random.chance(0.7))
            puzzle.gate(toText(column - 1), toText(column), random.pick(puzzleKeys));
    }
}

} // namespace

Puzzle::Puzzle(Size rooms, int roomSide)
    : layout({rooms.width * roomSide, rooms.height * roomSide}), m_side(roomSide)
{
    for (const Cell room : CellSet(Rect{0, 0, rooms.width, rooms.height})) {
        layout.add(Room{.id = RoomId::fromText(toText(room)),
                        .cells = CellSet(Rect{room.x * m_side, room.y * m_side, m_side, m_side})});
    }
}

Passage Puzzle::passageBetween(Cell from, Cell to) const
{
    const Cell first = std::min(from, to) * m_side;
    const Edge edge = from.y == to.y ? Edge{first + Cell{m_side - 1, m_side / 2}, Edge::Side::East}
                                     : Edge{first + Cell{m_side / 2, m_side - 1}, Edge::Side::South};
    const Cell near = from < to ? edge.cell : edge.otherCell();
    return {.from = near, .to = near + to - from, .kind = PassageKind::Door};
}

Puzzle& Puzzle::join(Cell from, Cell to, const QStringList& keys)
{
    Passage passage = passageBetween(from, to);
    for (const QString& name : keys) {
        passage.kind = PassageKind::Locked;
        passage.keys.push_back(KeyName::fromText(name));
    }
    layout.add(passage);
    return *this;
}

Puzzle& Puzzle::drop(Cell from, Cell to)
{
    Passage passage = passageBetween(from, to);
    passage.oneWay = true;
    layout.add(passage);
    return *this;
}

Puzzle& Puzzle::secret(Cell from, Cell to)
{
    Passage passage = passageBetween(from, to);
    passage.kind = PassageKind::Secret;
    layout.add(passage);
    return *this;
}

Puzzle& Puzzle::put(Thing thing, Cell room)
{
    thing.id = ThingId::fromText(filled(QStringLiteral("t%1"), layout.things().size()));
    thing.at = room * m_side;
    layout.add(std::move(thing));
    return *this;
}

Puzzle& Puzzle::put(const ThingKind& kind, Cell room)
{
    return put(Thing{.kind = kind}, room);
}

Puzzle& Puzzle::key(const QString& name, Cell room)
{
    return put(Thing{.kind = kinds::key, .key = KeyName::fromText(name)}, room);
}

Puzzle& Puzzle::smallKey(const QString& name, Cell room)
{
    return put(Thing{.kind = kinds::key, .key = KeyName::fromText(name), .singleUse = true}, room);
}

Puzzle& Puzzle::subregion(const QString& id, Rect rooms)
{
    layout.putSubregion({.id = SubregionId::fromText(id),
                         .area = Area(Rect{rooms.x * m_side, rooms.y * m_side, rooms.width * m_side,
                                           rooms.height * m_side})});
    return *this;
}

Puzzle& Puzzle::gate(const QString& from, const QString& to, const QString& key)
{
    std::vector<Gate> gates = layout.gates();
    gates.push_back({SubregionId::fromText(from), SubregionId::fromText(to), KeyName::fromText(key)});
    layout.setGates(std::move(gates));
    return *this;
}

Layout randomPuzzle(Seed seed)
{
    Random random(seed, "puzzle");
    const Size size = random.pick(std::array{Size{3, 2}, Size{4, 2}, Size{3, 3}, Size{5, 1}});
    const Rect grid{0, 0, size.width, size.height};
    const CellSet rooms(grid);
    const double dropShare = random.pick(std::array{0.0, 0.15, 0.4});
    const double lockShare = random.pick(std::array{0.2, 0.45});
    const double singleUseShare = random.pick(std::array{0.0, 0.6, 1.0});
    Puzzle puzzle(size, random.chance(0.25) ? 2 : 1);
    for (const Cell room : rooms) {
        for (const Cell next : {room + Cell{1, 0}, room + Cell{0, 1}}) {
            if (grid.contains(next) && random.chance(size.height == 1 ? 1 : 0.8))
                joinAtRandom(puzzle, room, next, random, dropShare, lockShare);
        }
    }
    const auto anyRoom = [&] { return rooms.at(random.below(rooms.size())); };
    const Cell start = random.chance(0.6) ? Cell{} : anyRoom();
    puzzle.put(kinds::start, start);
    for (int exits = random.pick(std::array{1, 1, 1, 1, 2, 0}); exits > 0; --exits)
        puzzle.put(kinds::exit, anyRoom());
    for (int keys = random.between(1, 5); keys > 0; --keys) {
        const QString name = random.pick(puzzleKeys);
        const Cell room = random.chance(0.3) ? start : anyRoom();
        if (random.chance(singleUseShare))
            puzzle.smallKey(name, room);
        else
            puzzle.key(name, room);
    }
    if (random.chance(0.3))
        gateAtRandom(puzzle, size, random);
    return puzzle.layout;
}

Layout keyChain(int keys, int roomsInRow, bool singleUse)
{
    Puzzle puzzle({roomsInRow, keys + 1});
    puzzle.put(kinds::start, {0, 0}).put(kinds::exit, {roomsInRow - 1, keys});
    for (int row = 0; row <= keys; ++row) {
        puzzle.subregion(toText(row), {0, row, roomsInRow, 1});
        for (int column = 1; column < roomsInRow; ++column)
            puzzle.join({column - 1, row}, {column, row});
    }
    for (int row = 0; row < keys; ++row) {
        const QString name = toText(row);
        puzzle.join({0, row}, {0, row + 1}, {name}).gate(toText(row), toText(row + 1), name);
        if (singleUse)
            puzzle.smallKey(name, {roomsInRow - 1, row});
        else
            puzzle.key(name, {roomsInRow - 1, row});
    }
    return puzzle.layout;
}

Layout smallKeyDungeon(Seed seed)
{
    constexpr int side = 6;
    Random random(seed, "small keys");
    std::vector<std::pair<Cell, Cell>> links;
    for (const Cell room : CellSet(Rect{0, 0, side, side})) {
        // Each room leads north or west, and now and then both.
        const bool north = room.y > 0 && (room.x == 0 || random.chance(0.5));
        if (north)
            links.emplace_back(room - Cell{0, 1}, room);
        if (room.x > 0 && (!north || random.chance(0.4)))
            links.emplace_back(room - Cell{1, 0}, room);
    }
    random.shuffle(links);
    Puzzle puzzle({side + 1, side});
    const int locks = random.between(8, 12);
    const int drops = random.between(0, 4);
    for (int index = 0; const auto& [from, to] : links) {
        if (index++ < locks)
            puzzle.join(from, to, {"small"});
        else if (index <= locks + drops)
            puzzle.drop(from, to);
        else
            puzzle.join(from, to);
    }
    const CellSet rooms(Rect{0, 0, side, side});
    for (int key = 0; key < 8; ++key)
        puzzle.smallKey("small", rooms.at(random.below(rooms.size())));
    puzzle.key("boss", rooms.at(random.below(rooms.size())));
    for (int row = 1; row < side; ++row)
        puzzle.join({side, row - 1}, {side, row});
    return puzzle.join({side - 1, side - 1}, {side, side - 1}, {"boss"})
        .put(kinds::start, {})
        .put(kinds::exit, {side, 0})
        .layout;
}

Layout loadCase(const QString& name)
{
    return loadLayout(sourcePath(QStringLiteral("tests/samples/cases/%1.dungeon.json").arg(name))).value();
}

} // namespace undercroft
