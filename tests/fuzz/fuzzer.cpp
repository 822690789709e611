#include "tests/support/fuzz_entry.h"

#include <algorithm>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): these are libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

/// libFuzzer's own changes nearly always break the JSON, so they take only half of the turns.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed)
{
    undercroft::Random random(undercroft::Seed(seed), "mutation");
    if (random.chance(0.5))
        return LLVMFuzzerMutate(data, size, capacity);
    QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    undercroft::mutate(bytes, random);
    bytes.truncate(qsizetype(capacity));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const std::string reader = qgetenv("UNDERCROFT_FUZZ_READER").toStdString();
    const auto opened =
        undercroft::fuzzReader(reader, QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    if (!opened)
        qFatal("%s", qUtf8Printable(opened.error().message));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
