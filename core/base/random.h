#pragma once

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace undercroft {

enum class Seed : std::uint32_t {};

/// A seed from the system, for when the designer names none.
Seed freshSeed();

/// A hash that is the same in every run and on every platform, unlike qHash and std::hash.
std::uint64_t stableHash(std::string_view bytes, std::uint64_t salt = 0);

/// A stream of random numbers that depends on its seed, purpose and subject alone, on every platform.
/// Draw once a statement: compilers evaluate arguments in different orders.
class Random {
public:
    /// `subject` is the id of what is being made, so that each room and subregion has a stream of its own.
    Random(Seed seed, std::string_view purpose, std::string_view subject = {});

    /// 0 to bound - 1.
    int below(int bound);
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    /// From 0 up to, and not including, 1.
    double unit();
    bool chance(double probability) { return unit() < probability; }
    Seed seed();
    /// Ten lower-case letters and digits, the first a letter.
    std::string id();

    template <typename Range>
    decltype(auto) pick(const Range& range)
    {
        return range[below(int(std::size(range)))];
    }

    template <typename Range>
    void shuffle(Range& range)
    {
        for (int count = int(std::size(range)); count > 1; --count)
            std::swap(range[count - 1], range[below(count)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace undercroft
