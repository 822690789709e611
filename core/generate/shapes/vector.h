#pragma once

#include "core/base/random.h"

#include <cmath>

namespace undercroft {

/// A point or a step, in cells. It uses only arithmetic and square roots, which every platform rounds alike.
struct Vector {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }

    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
    friend Vector operator/(Vector a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    friend bool operator==(Vector, Vector) = default;
};

/// A unit vector at any angle, found without the sine and cosine, which differ between libraries.
inline Vector randomDirection(Random& random)
{
    while (true) {
        const double x = 2 * random.unit() - 1;
        const double y = 2 * random.unit() - 1;
        if (const double length = Vector{x, y}.length(); length > 0.1 && length <= 1)
            return Vector{x, y} / length;
    }
}

} // namespace undercroft
