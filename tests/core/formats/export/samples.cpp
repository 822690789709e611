#include "tests/core/formats/export/samples.h"

#include "core/base/random.h"
#include "tests/support/sketch.h"

namespace undercroft {

Layout vaultLayout()
{
    const Layout picture = sketch({
        "aaaaa....bbbbbbb..",
        "aaaaaccccbbbdbbb..",
        "aaaaa....bbdddbb..",
        "aa.aa....bbbdbbbee",
        "aaaaa....bbbbbbbee",
        "ffff.......g....ee",
        "ffff.......g......",
        "fffffffffffg......",
    });
    constexpr Cell origin{67, 29};
    Layout layout({91, 41});
    for (const RoomHandle handle : picture.roomsIn(picture.bounds())) {
        Room room = picture[handle];
        room.cells = room.cells.translated(origin);
        if (room.id == RoomId("c") || room.id == RoomId("g"))
            room.shape = corridorShape;
        layout.add(room);
    }
    const KeyName brass("brass");
    for (Passage passage : std::vector<Passage>{
             {.from = {4, 1}, .to = {5, 1}, .kind = PassageKind::Door},
             {PassageId("vault-door"), {8, 1}, {9, 1}, PassageKind::Locked, {brass, brass}},
             {.from = {12, 3}, .to = {12, 4}, .kind = PassageKind::Secret},
             {.from = {1, 4}, .to = {1, 5}, .kind = PassageKind::Door, .width = 2},
             {.from = {15, 3}, .to = {16, 3}, .width = 2},
             {.from = {11, 4}, .to = {11, 5}},
             {.from = {11, 7}, .to = {10, 7}, .oneWay = true, .type = "drop"},
         }) {
        passage.from = passage.from + origin;
        passage.to = passage.to + origin;
        layout.add(passage);
    }
    layout.add(Thing{ThingId("in"), kinds::start, origin + Cell{1, 1}});
    layout.add(Thing{
        .id = ThingId("out"),
        .kind = kinds::exit,
        .at = origin + Cell{17, 5},
        .properties = {{"next", QString("level2")}, {"xp", qint64(40)}, {"light", 0.5}, {"lit", true}}});
    for (const int x : {0, 3})
        layout.add(Thing{.id = ThingId("key" + std::to_string(x)),
                         .kind = kinds::key,
                         .at = origin + Cell{x, 6},
                         .key = brass,
                         .singleUse = true});
    layout.putSubregion({SubregionId("west"), "Entry", Area(Rect{0, 0, 9, 8}.translated(origin))});
    layout.putSubregion({SubregionId("east"), "Vault", Area(Rect{9, 0, 9, 8}.translated(origin))});
    return layout;
}

Layout jumbledLayout(int seed)
{
    Random random(Seed(seed), "jumble");
    Layout layout({41, 70});
    const Rect area = seed % 2 == 0 ? Rect{28, 61, 13, 9} : Rect{0, 0, 7, 12};
    std::array<std::vector<Cell>, 3> colours;
    for (const Cell cell : CellSet(area))
        colours[random.below(5) / 2].push_back(cell);
    for (int colour = 0; colour < 2; ++colour) {
        for (const CellSet& piece : CellSet::fromCells(colours[colour]).pieces())
            layout.add(Room{.id = RoomId(random.id()), .cells = piece});
    }
    for (const Cell from : CellSet(area)) {
        const Cell to = from + random.pick(sideSteps);
        Passage passage{.from = from, .to = to, .kind = PassageKind(random.below(4))};
        passage.oneWay = random.chance(0.2);
        if (passage.kind == PassageKind::Locked)
            passage.keys = {KeyName("iron")};
        if (layout.roomAt(from) && layout.roomAt(to) && layout.roomAt(from) != layout.roomAt(to) &&
            !layout.passageAt(passage.edge()))
            layout.add(passage);
    }
    return layout;
}

QStringList hostileTexts()
{
    return {"a/b",   "a_b",      "a,\"b\"",     "<b>&",    "=1+1", "two\nlines",
            "Склеп", "../../up", "back\\slash", "%1 ]\t[", "9"};
}

Layout hostileLayout()
{
    const QStringList texts = hostileTexts();
    Layout layout({int(texts.size()) + 2, 3});
    layout.editSettings().name = "../" + texts.join(' ');
    std::vector<Subregion> subregions;
    for (int x = 1; const QString& text : texts) {
        const Properties properties{{text, text}};
        const Cell cell{x++, 1};
        const auto key = KeyName::fromText(text);
        layout.editSettings().properties[text] = text;
        layout.add(Room{.id = RoomId::fromText(text),
                        .name = text,
                        .cells = CellSet(Rect::of(cell)),
                        .properties = properties});
        layout.add(Thing{.id = ThingId::fromText(text),
                         .kind = kinds::key,
                         .at = cell,
                         .name = text,
                         .text = text,
                         .key = key,
                         .properties = properties});
        layout.add(Thing{ThingId::fromText(text + '2'), ThingKind::fromText(text), cell});
        subregions.push_back({.id = SubregionId::fromText(text),
                              .name = text,
                              .area = Area(Rect::of(cell)),
                              .properties = properties});
        if (cell.x > 1)
            layout.add(Passage{.id = PassageId::fromText(text),
                               .from = cell,
                               .to = cell - Cell{1, 0},
                               .kind = PassageKind::Locked,
                               .keys = {key},
                               .type = text,
                               .properties = properties});
    }
    layout.setSubregions(subregions);
    return layout;
}

} // namespace undercroft
