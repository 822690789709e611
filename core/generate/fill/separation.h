#pragma once

#include "core/base/geometry.h"
#include "core/generate/shapes/vector.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace undercroft {

/// A rectangle by its centre, anywhere between cells.
struct Box {
    Vector centre;
    double width = 0;
    double height = 0;
    bool fixed = false; ///< It pushes and does not move.

    static Box around(Rect cells);
    Vector topLeft() const { return {centre.x - width / 2, centre.y - height / 2}; }
    Vector bottomRight() const { return {centre.x + width / 2, centre.y + height / 2}; }
    /// The nearest cells.
    Rect snapped() const;

    /// Touching counts, and so does being within a margin.
    bool intersects(const Box& other, double margin = 0) const
    {
        return 2 * std::abs(centre.x - other.centre.x) <= width + other.width + 2 * margin &&
               2 * std::abs(centre.y - other.centre.y) <= height + other.height + 2 * margin;
    }
};

/// The mean of the unit vectors that point to a box from the others that it intersects; none if there are
/// none. One on the very same centre pushes in a random direction, or the two would never part.
std::optional<Vector> pushOn(const Box& box, std::span<const Box> others, double margin, Random& random);

/// Pushes boxes apart, a round at a time, at a cost that follows their number.
class Separation {
public:
    /// Boxes part until more than `margin` lies between them, and those that move stay within `limits`.
    Separation(std::vector<Box> boxes, double margin, Rect limits, Random random);

    /// A closer look at two boxes that intersect, each with its index: whether they are to push.
    using Collision = std::function<bool(int mover, const Box&, int other, const Box&)>;
    void refineWith(Collision collision) { m_collision = std::move(collision); }

    /// Moves one box after another by its push. False, with nothing moved, once no box that can move
    /// intersects another. A crowd may never get there, so count the rounds.
    bool step();
    const std::vector<Box>& boxes() const { return m_boxes; }
    /// The first box that the last round pushed.
    int firstCrowded() const { return m_firstCrowded; }
    /// How many times one box pushed another in the last round.
    int contacts() const { return m_contacts; }

private:
    Rect bucketsUnder(const Box& box, double slack) const;
    void fillBuckets();
    void collectNeighbours(int index);
    void moveWithinLimits(Box& box, Vector push) const;

    std::vector<Box> m_boxes;
    double m_margin;
    Rect m_limits;
    Random m_random;
    std::vector<std::uint8_t> m_restless; ///< Whether a box may intersect another.
    Collision m_collision;
    int m_round = 0;
    int m_firstCrowded = 0;
    int m_contacts = 0;

    double m_bucketsPerCell = 1;
    Size m_buckets;
    std::vector<int> m_bucketStarts; ///< Where each bucket's boxes begin in `m_bucketed`.
    std::vector<int> m_bucketed;
    std::vector<int> m_neighbours;
    std::vector<Box> m_neighbourBoxes;
};

} // namespace undercroft
