#include "tests/ui/support/showcase.h"

#include "tests/support/sketch.h"

namespace undercroft {

Layout showcase()
{
    Layout layout = sketch({
        "........................",
        "........................",
        "..aaaaaaabbbb....ddddd..",
        "..aaaaaaabbbb....ddddd..",
        "..aaaaaaabbbbccccddddd..",
        "..aaaaaaabbbb....dd.dd..",
        "..aaaaaaabbbb....ddddd..",
        "..aaaaaaa.bb.....ddddd..",
        "...sss....ee............",
        "...sss...eeee...........",
        "...sss...eeee...........",
        "........................",
    });
    const auto room = [&](const char* id) { return layout.rooms().find(RoomId(id)); };
    layout.change(room("a"), [](Room& hall) {
        hall.name = "Hall";
        hall.kept = true;
    });
    layout.change(room("c"), [](Room& corridor) { corridor.shape = corridorShape; });
    layout.change(room("d"), [](Room& vault) {
        vault.name = "Hoard";
        vault.pinned = true;
    });
    layout.add(Passage{.from = {8, 3}, .to = {9, 3}, .kind = PassageKind::Door, .width = 2});
    layout.add(Passage{.from = {12, 4}, .to = {13, 4}});
    layout.add(Passage{.from = {16, 4},
                       .to = {17, 4},
                       .kind = PassageKind::Locked,
                       .keys = {KeyName("brass")},
                       .pinned = true});
    layout.add(Passage{.from = {4, 7}, .to = {4, 8}, .kind = PassageKind::Secret});
    layout.add(Passage{.from = {10, 7}, .to = {10, 8}, .kind = PassageKind::Door, .oneWay = true});
    layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {3, 3}});
    layout.add(Thing{.id = ThingId("out"), .kind = kinds::exit, .at = {20, 7}});
    layout.add(Thing{.id = ThingId("key"), .kind = kinds::key, .at = {11, 2}, .key = KeyName("brass")});
    layout.add(Thing{.id = ThingId("gem"), .kind = kinds::treasure, .at = {4, 10}, .pinned = true});
    layout.add(Thing{.id = ThingId("orc"), .kind = kinds::monster, .at = {12, 10}});
    layout.add(Thing{.id = ThingId("pit"), .kind = kinds::trap, .at = {9, 10}});
    layout.add(Thing{.id = ThingId("sign"), .kind = kinds::note, .at = {7, 6}});
    layout.add(Thing{.id = ThingId("well"), .kind = ThingKind("fountain"), .at = {20, 2}});
    layout.setSubregions({{.id = SubregionId("west"),
                           .name = "Entry",
                           .area = Area(Rect{0, 0, 17, 12}),
                           .colour = subregionColours[0]},
                          {.id = SubregionId("east"),
                           .name = "Vault",
                           .area = Area(Rect{17, 0, 7, 12}),
                           .colour = subregionColours[2]}});
    return layout;
}

Layout roomLattice(Size size)
{
    constexpr int side = 9;
    constexpr int period = 14;
    Layout layout(size);
    for (int y = 2; y + side < size.height; y += period) {
        for (int x = 2; x + side < size.width; x += period)
            layout.add(Room{.id = RoomId("r" + std::to_string(x) + "_" + std::to_string(y)),
                            .cells = CellSet(Rect{x, y, side, side})});
    }
    return layout;
}

} // namespace undercroft
