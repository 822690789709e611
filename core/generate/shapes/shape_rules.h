#pragma once

#include "core/generate/shapes/growth.h"

/// What the shape table is made of. Each shape's functions are in the file of its name.
namespace undercroft {

int growCave(Growth& growth, Extent extent, Random& random);
int growCavern(Growth& growth, Extent extent, Random& random);
int growDiamond(Growth& growth, Extent extent, Random& random);
int growJagged(Growth& growth, Extent extent, Random& random);
int growLong(Growth& growth, Extent extent, Random& random);
int growRect(Growth& growth, Extent extent, Random& random);
int growRound(Growth& growth, Extent extent, Random& random);

int cellsInDiamond(int radius);
int cellsInDisc(int radius);
int cellsInSquare(int radius);

} // namespace undercroft
