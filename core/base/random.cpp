#include "core/base/random.h"

#include "core/base/fixed_seed.h"

#include <QRandomGenerator>

#include <pcg_random.hpp>

#include <atomic>
#include <bit>

namespace undercroft {
namespace {

// The header keeps only the engine's state, so that PCG's templates are compiled in this file alone.
using Engine = pcg32_oneseq;

template <typename... Bound>
std::uint32_t draw(std::uint64_t& state, Bound... bound)
{
    auto engine = std::bit_cast<Engine>(state);
    const std::uint32_t value = engine(bound...);
    state = std::bit_cast<std::uint64_t>(engine);
    return value;
}

std::atomic<std::optional<Seed>> fixedSeed;

} // namespace

Seed freshSeed()
{
    return fixedSeed.load().value_or(Seed{QRandomGenerator::global()->generate()});
}

FixedSeed::FixedSeed(Seed seed) : m_outer(fixedSeed.exchange(seed)) {}

FixedSeed::~FixedSeed()
{
    fixedSeed = m_outer;
}

// FNV-1a, then SplitMix64's finaliser so that similar inputs differ in every bit.
std::uint64_t stableHash(std::string_view bytes, std::uint64_t salt)
{
    std::uint64_t hash = 0xcbf29ce484222325 ^ (salt * 0x9e3779b97f4a7c15);
    for (const char byte : bytes)
        hash = (hash ^ std::uint8_t(byte)) * 0x100000001b3;
    hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
    return hash ^ (hash >> 31);
}

Random::Random(Seed seed, std::string_view purpose, std::string_view subject)
    : m_state(stableHash(subject, stableHash(purpose, std::uint32_t(seed))))
{
}

int Random::below(int bound)
{
    Q_ASSERT(bound > 0);
    return int(draw(m_state, std::uint32_t(bound)));
}

double Random::unit()
{
    return draw(m_state) * 0x1p-32;
}

Seed Random::seed()
{
    return Seed{draw(m_state)};
}

std::string Random::id()
{
    // 32 symbols, so that each takes five bits; the first sixteen are letters.
    constexpr std::string_view symbols = "abcdefghjkmnpqrstuvwxyz123456789";
    std::uint64_t bits = draw(m_state);
    bits = bits << 32 | draw(m_state);
    std::string text(1, symbols[bits >> 60]);
    for (; text.size() < 10; bits >>= 5)
        text += symbols[bits & 31];
    return text;
}

} // namespace undercroft
