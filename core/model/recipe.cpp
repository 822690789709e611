#include "core/model/recipe.h"

#include "core/base/text.h"

namespace undercroft {

std::span<const Parameter<Recipe>> Recipe::parameters()
{
    static const std::vector<Parameter<Recipe>> all{
        {{"preset", Text::tr("Preset"), Text::tr("The preset that this recipe began as.")}, &Recipe::preset},
        {{.name = "method",
          .label = Text::tr("Method"),
          .help = Text::tr("How rooms are laid out."),
          .choices = {"grow", "scatter", "maze", "split"}},
         &Recipe::method},
        {{"shapes", Text::tr("Shapes"), Text::tr("The relative chance of each room shape."), 0, 100},
         &Recipe::shapes},
        {{"prefabs", Text::tr("Prefabs"), Text::tr("The chance of each prefab, on the scale of the shapes."),
          0, 100},
         &Recipe::prefabs},
        {{"nested", Text::tr("Nested"), Text::tr("The share of large rooms with a room carved inside."), 0,
          1},
         &Recipe::nested},
        {{"room_size", Text::tr("Room size"), Text::tr("Room area, as a multiple of each shape's usual."),
          0.1, 10},
         &Recipe::roomSize},
        {{"floor_share", Text::tr("Floor share"), Text::tr("How much of the area becomes rooms."), 0, 1},
         &Recipe::floorShare},
        {{"room_count", Text::tr("Room count"),
          Text::tr("How many rooms to make; 0 goes by the floor share."), 0, 1'000'000},
         &Recipe::roomCount},
        {{"gap", Text::tr("Gap"), Text::tr("The least rock between rooms, in cells."), 0, 16}, &Recipe::gap},
        {{"prune", Text::tr("Prune"), Text::tr("The share of a maze's dead ends that is filled in."), 0, 1},
         &Recipe::prune},
        {{"reach", Text::tr("Reach"), Text::tr("Rooms this many cells apart still count as neighbours."), 0,
          64},
         &Recipe::reach},
        {{"loops", Text::tr("Loops"), Text::tr("The share of unlinked neighbours that get a link."), 0, 1},
         &Recipe::loops},
        {{"wiggle", Text::tr("Wiggle"), Text::tr("From straight corridors at 0 to winding ones at 1."), 0, 1},
         &Recipe::wiggle},
        {{"corridor_width", Text::tr("Corridor width"), Text::tr("The width of corridors and their doors."),
          1, 3},
         &Recipe::corridorWidth},
        {{"doors", Text::tr("Doors"), Text::tr("The share of passages that are doors."), 0, 1},
         &Recipe::doors},
        {{"secrets", Text::tr("Secrets"), Text::tr("The share of optional passages that are secret."), 0, 1},
         &Recipe::secrets},
        {{"things", Text::tr("Things"), Text::tr("Treasure, monsters and traps for each room, on average."),
          0, 5},
         &Recipe::things},
    };
    return all;
}

} // namespace undercroft
