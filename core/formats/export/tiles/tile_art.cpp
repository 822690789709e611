#include "core/formats/export/tiles/tile_art.h"

namespace undercroft {
namespace {

constexpr Rect artBounds{0, 0, artSide, artSide};
constexpr Pixel clear = 0;
constexpr Pixel shadow = 0x38140f1e;
constexpr Pixel ink = 0xff16141c;
constexpr Pixel rock = 0xff1d1b24;
constexpr Pixel coping = 0xff77748a;
constexpr Pixel brick = 0xff524d63;
constexpr Pixel flagstone = 0xffcdb995;
constexpr Pixel cobble = 0xffab9779;

constexpr Pixel lit(Pixel colour, int amount)
{
    Pixel result = colour & 0xff000000;
    for (const int shift : {0, 8, 16})
        result |= Pixel(std::clamp(int(colour >> shift & 0xff) + amount, 0, 255)) << shift;
    return result;
}

/// A fixed scatter of 0 to 255.
constexpr int grain(Cell at, int salt)
{
    std::uint32_t bits = at.x * 0x9e3779b1U + at.y * 0x85ebca77U + salt * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return int((bits ^ bits >> 13) * 0x297a2d39U >> 24);
}

constexpr int speckle(Cell at, int salt)
{
    const int value = grain(at, salt);
    return value < 14 ? -7 : 5 * int(value > 243);
}

/// A pixel of a bevelled stone that fills `stone`, with mortar on its right and below it.
Pixel stonePixel(Cell at, Rect stone, Pixel colour, int salt)
{
    const bool right = at.x == stone.right() - 1;
    const bool bottom = at.y == stone.bottom() - 1;
    if (right || bottom)
        return lit(colour, right && bottom ? -34 : -22);
    const int tone = grain(stone.topLeft(), salt) % 11 - 5;
    return lit(colour, tone + (at.x == stone.x || at.y == stone.y ? 8 : speckle(at, salt)));
}

Pixel floorPixel(Cell at, int variant)
{
    static constexpr auto crack =
        std::to_array<Cell>({{9, 0}, {9, 1}, {10, 2}, {10, 3}, {11, 4}, {12, 4}, {13, 5}});
    if (variant == 7 && std::ranges::contains(crack, at))
        return lit(flagstone, -22);
    const int width = variant == 5 || (variant == 6 && at.y >= 8) ? 8 : 16;
    const int height = variant >= 4 && variant <= 6 ? 8 : 16;
    return stonePixel(at, {at.x / width * width, at.y / height * height, width, height}, flagstone, variant);
}

Pixel corridorPixel(Cell at, int variant)
{
    const int stagger = at.y / 4 % 2 * 4;
    const Rect stone{(at.x + stagger) / 8 * 8 - stagger, at.y / 4 * 4, 8, 4};
    return stonePixel(at, stone, cobble, 20 + variant);
}

/// Walls are seen from a little to the south, so those with floor below them show this much of their face.
constexpr int faceHeight = 6;

Pixel facePixel(Cell at)
{
    const int row = at.y - (artSide - faceHeight);
    const int along = at.x + (row < 3 ? 0 : 4);
    if (row == faceHeight - 1)
        return ink;
    if (row == 2 || along % 8 == 7)
        return lit(brick, -28);
    return lit(brick, grain({along / 8 % 2, row / 3}, 3) % 13 - 6 + (row % 3 == 0 ? 7 : 0) - 2 * row);
}

Pixel wallPixel(Cell at, Neighbours solid)
{
    // The top of the wall ends where floor, or a face above floor, begins.
    int depth = artSide;
    bool runsAcross = false;
    for (int bit = 0; bit < 8; ++bit) {
        if (solid & 1 << bit)
            continue;
        const Cell corner = neighbourSteps[bit] * artSide;
        const Rect open{corner.x, corner.y - faceHeight, artSide, artSide + faceHeight};
        const int across = std::max({open.x - at.x, at.x - open.right() + 1, 0});
        const int down = std::max({open.y - at.y, at.y - open.bottom() + 1, 0});
        if (std::max(across, down) < depth) {
            depth = std::max(across, down);
            runsAcross = down >= across;
        }
    }

    if (depth == 0) {
        const bool atEnd = (at.x == 0 && !(solid & 64)) || (at.x == artSide - 1 && !(solid & 4));
        return atEnd ? ink : facePixel(at);
    }
    if (depth == 1)
        return runsAcross && at.y > 0 && at.y < artSide - faceHeight ? lit(coping, 30) : ink;
    if (depth <= 4) {
        const int along = runsAcross ? at.x : at.y;
        const int tone = grain({(along + 4) / 8 % 2, 0}, 5) % 9 + 12 * (3 - depth);
        return lit(coping, along % 8 == 3 ? -30 : tone + speckle(at, 6));
    }
    if (depth <= 7)
        return lit(rock, (depth == 5 ? 8 : 44 - 5 * depth) + speckle(at, 7));
    return lit(rock, grain(at, 8) > 246 ? 9 : 0);
}

Pixel thinWallPixel(Cell at, Sides sides)
{
    const std::array depths{at.y, artSide - 1 - at.x, artSide - 1 - at.y, at.x};
    int nearest = -1;
    for (int side = 0; side < 4; ++side) {
        if ((sides & 1 << side) && (nearest < 0 || depths[side] < depths[nearest]))
            nearest = side;
    }
    if (depths[nearest] == 0) {
        const int along = nearest % 2 == 0 ? at.x : at.y;
        return lit(coping, along % 8 == 3 ? -30 : 18 * int(nearest == 1 || nearest == 2));
    }
    if (depths[nearest] == 1)
        return lit(ink, 14);
    return (sides & 1) && at.y < 4 ? shadow : clear;
}

/// The middle eight rows of each kind of door, lying from west to east.
constexpr std::array<std::array<std::string_view, 8>, 3> doorPictures{{
    {"###..........###", //
     "#S############S#", //
     "#s#LLiLLLLiLL#s#", //
     "#s#WWIWWWWIWW#s#", //
     "#s#wwiwwwwiww#s#", //
     "#s############s#", //
     "###,,,,,,,,,,###", //
     ",,,..........,,,"},
    {"###..######..###", //
     "#S####GGGG####S#", //
     "#s#II#G##G#II#s#", //
     "#s#ii#G##g#ii#s#", //
     "#s#ww#Gg#g#ww#s#", //
     "#s####gggg####s#", //
     "###,,######,,###", //
     ",,,..,,,,,,..,,,"},
    {"................", //
     "................", //
     "################", //
     "SS#SSSs#SSSS#SSS", //
     "sss#sss#sss#ssss", //
     "################", //
     ",,,,,,,,,,,,,,,,", //
     ",,,,,,,,,,,,,,,,"},
}};

Pixel doorPixel(Cell at, const TileRole& role)
{
    constexpr std::string_view letters = ".,#SsLWwIiGg";
    constexpr std::array<Pixel, letters.size()> colours{clear,      shadow,     ink,        lit(coping, 24),
                                                        coping,     0xffc98a4b, 0xffa86a36, 0xff7f4c28,
                                                        0xffa9b0bd, 0xff646a7a, 0xffffd95e, 0xffd39a2c};
    const int row = (role.vertical ? at.x : at.y) - 4;
    if (row < 0 || row >= 8)
        return clear;
    return colours[letters.find(doorPictures[int(role.door) - 1][row][role.vertical ? at.y : at.x])];
}

Pixel pixelOf(Cell at, const TileRole& role, int variant)
{
    switch (role.kind) {
    case TileRole::Kind::Floor:
        return floorPixel(at, variant);
    case TileRole::Kind::Corridor:
        return corridorPixel(at, variant);
    case TileRole::Kind::Wall:
        return wallPixel(at, role.shape);
    case TileRole::Kind::ThinWall:
        return thinWallPixel(at, role.shape);
    case TileRole::Kind::Door:
        return doorPixel(at, role);
    case TileRole::Kind::None:
        break;
    }
    return clear;
}

} // namespace

Field<Pixel> drawTile(const TileRole& role, int variant)
{
    Field<Pixel> art(artBounds);
    for (const Cell at : CellSet(artBounds))
        art[at] = pixelOf(at, role, variant);
    return art;
}

} // namespace undercroft
