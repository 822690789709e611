#include "core/generate/fill/separation.h"

#include <numeric>

namespace undercroft {

namespace {

/// A box moves at most one cell a round, so buckets that are filled with this much slack last as many rounds.
constexpr int roundsPerBucketing = 3;
/// Pushes from opposite sides can cancel for ever, so a crowd that has not parted by then is shaken too.
constexpr int roundsBeforeShaking = 80;

template <typename Visit>
void forEachBucket(Rect buckets, int columns, Visit visit)
{
    for (int y = buckets.y; y < buckets.bottom(); ++y) {
        for (int x = buckets.x; x < buckets.right(); ++x)
            visit(y * columns + x);
    }
}

} // namespace

Box Box::around(Rect cells)
{
    return {{cells.x + cells.width / 2.0, cells.y + cells.height / 2.0},
            double(cells.width),
            double(cells.height)};
}

Rect Box::snapped() const
{
    return {int(std::floor(topLeft().x + 0.5)), int(std::floor(topLeft().y + 0.5)), int(width), int(height)};
}

std::optional<Vector> pushOn(const Box& box, std::span<const Box> others, double margin, Random& random)
{
    Vector sum;
    int count = 0;
    for (const Box& other : others) {
        if (!box.intersects(other, margin))
            continue;
        const Vector away = box.centre - other.centre;
        const double distance = away.length();
        sum = sum + (distance > 0 ? away / distance : randomDirection(random));
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

Separation::Separation(std::vector<Box> boxes, double margin, Rect limits, Random random)
    : m_boxes(std::move(boxes)),
      m_margin(margin),
      m_limits(limits),
      m_random(random),
      m_restless(m_boxes.size(), 1)
{
    // About a box to a bucket.
    const double side = std::max(8.0, std::sqrt(limits.size().area() / (m_boxes.size() + 1.0)));
    m_bucketsPerCell = 1 / side;
    m_buckets = {int(limits.width / side) + 1, int(limits.height / side) + 1};
}

Rect Separation::bucketsUnder(const Box& box, double slack) const
{
    const auto bucketAt = [&](Vector point, double shift) {
        return Cell{
            std::clamp(int((point.x + shift - m_limits.x) * m_bucketsPerCell), 0, m_buckets.width - 1),
            std::clamp(int((point.y + shift - m_limits.y) * m_bucketsPerCell), 0, m_buckets.height - 1)};
    };
    return Rect::spanning(bucketAt(box.topLeft(), -slack), bucketAt(box.bottomRight(), slack));
}

void Separation::fillBuckets()
{
    m_bucketStarts.assign(m_buckets.area() + 1, 0);
    for (const Box& box : m_boxes)
        forEachBucket(bucketsUnder(box, roundsPerBucketing), m_buckets.width,
                      [&](int bucket) { ++m_bucketStarts[bucket]; });
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    m_bucketed.resize(m_bucketStarts.back());
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        forEachBucket(bucketsUnder(m_boxes[index], roundsPerBucketing), m_buckets.width,
                      [&](int bucket) { m_bucketed[--m_bucketStarts[bucket]] = index; });
    }
}

void Separation::collectNeighbours(int index)
{
    const Box box = m_boxes[index];
    const Rect buckets = bucketsUnder(box, m_margin);
    m_neighbours.clear();
    for (int y = buckets.y; y < buckets.bottom(); ++y) {
        const int first = y * m_buckets.width + buckets.x;
        for (int entry = m_bucketStarts[first]; entry < m_bucketStarts[first + buckets.width]; ++entry) {
            if (const int other = m_bucketed[entry];
                box.intersects(m_boxes[other], m_margin) && other != index)
                m_neighbours.push_back(other);
        }
    }
    std::ranges::sort(m_neighbours);
    m_neighbours.erase(std::ranges::unique(m_neighbours).begin(), m_neighbours.end());
    if (m_collision)
        std::erase_if(m_neighbours,
                      [&](int other) { return !m_collision(index, box, other, m_boxes[other]); });
}

void Separation::moveWithinLimits(Box& box, Vector push) const
{
    const auto within = [](double centre, double length, int from, int to) {
        return std::max(from + length / 2, std::min(centre, to - length / 2));
    };
    box.centre = {within(box.centre.x + push.x, box.width, m_limits.x, m_limits.right()),
                  within(box.centre.y + push.y, box.height, m_limits.y, m_limits.bottom())};
}

bool Separation::step()
{
    if (m_round == 0) {
        for (Box& box : m_boxes) {
            if (!box.fixed)
                moveWithinLimits(box, {});
        }
    }
    if (m_round++ % roundsPerBucketing == 0)
        fillBuckets();

    m_contacts = 0;
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        if (!m_restless[index] || m_boxes[index].fixed)
            continue;
        collectNeighbours(index);
        m_neighbourBoxes.clear();
        for (const int other : m_neighbours) {
            m_restless[other] = 1;
            m_neighbourBoxes.push_back(m_boxes[other]);
        }
        const std::optional<Vector> push = pushOn(m_boxes[index], m_neighbourBoxes, m_margin, m_random);
        m_restless[index] = push.has_value();
        if (push) {
            const bool isJammed = m_round > roundsBeforeShaking;
            moveWithinLimits(m_boxes[index],
                             isJammed ? *push * 0.4 + randomDirection(m_random) * 0.6 : *push);
            if (m_contacts == 0)
                m_firstCrowded = index;
            m_contacts += int(m_neighbours.size());
        }
    }
    return m_contacts > 0;
}

} // namespace undercroft
