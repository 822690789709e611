#include "core/edit/assists.h"
#include "core/edit/change.h"
#include "core/generate/shapes/shape.h"
#include "core/model/limits.h"
#include "ui/panels/inspector/record_section.h"
#include "ui/panels/inspector/sections.h"

namespace undercroft {
namespace {

using RoomSection = RecordSection<Room>;

bool allGrown(const RoomSection::Records& rooms)
{
    return std::ranges::all_of(rooms, &Room::isGrown);
}

/// The shape, size and seed are not stored as typed: the room is grown again with them.
void addGrowthRows(RoomSection& section, Workspace& workspace)
{
    const auto regrow = [&section, &workspace](const QString& name, const RerollChange& change) {
        Document& document = *workspace.document();
        document.run(
            name, [selection = document.selection(), change](const Layout& layout, const Progress& progress) {
                return rerollRooms(layout, selection, change, progress);
            });
        section.reload();
    };

    std::vector<ChoiceField::Choice> shapes;
    for (const Shape& shape : shapeTable())
        shapes.push_back({shape.name.text(), shape.label});
    section
        .addShown("shape", Text::tr("Shape"), new ChoiceField(shapes),
                  [](const Room& room) { return room.shape.text(); })
        ->entered = [regrow](const QString& shape) {
        regrow(Text::tr("Change shape"), {.shape = ShapeName::fromText(shape)});
    };

    section
        .addShown(
            "roomCells", Text::tr("Cells"), new NumberField(1, maxSide * maxSide),
            [](const Room& room) { return room.params.cells > 0 ? room.params.cells : room.cells.size(); },
            allGrown)
        ->entered = [regrow](int cells) {
        regrow(Text::tr("Change size"), {.params = RoomParams{.cells = cells}});
    };

    section
        .addShown(
            "seed", Text::tr("Seed"), new TextField,
            [](const Room& room) { return room.seed ? toText(std::uint32_t(*room.seed)) : QString(); },
            allGrown)
        ->entered = [regrow, &section, &workspace](const QString& text) {
        bool valid = false;
        if (const Seed seed{text.toUInt(&valid)}; valid)
            return regrow(Text::tr("Change seed"), {.seed = seed});
        workspace.document()->refuse({.message = Text::tr("A seed is a whole number from 0 to 4294967295.")});
        section.reload();
    };
}

} // namespace

Section* createRoomSection(Workspace& workspace)
{
    auto* section = new RoomSection(workspace, changeRooms, Text::tr("Room"), Text::tr("%1 rooms"));
    section->add("name", Text::tr("Name"), &Room::name);
    addGrowthRows(*section, workspace);
    section->addName("id", Text::tr("Id"), &Room::id, RoomSection::single);
    section->add("kept", Text::tr("Kept"), &Room::kept);
    section->add("pinned", Text::tr("Pinned"), &Room::pinned);
    return section;
}

} // namespace undercroft
