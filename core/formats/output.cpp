#include "core/formats/output.h"

#include <array>
#include <cmath>
#include <cstring>

namespace undercroft {
namespace {

/// A number below 1000 and its comma, in a size that is copied in one move.
struct ListEntry {
    std::array<char, 4> text{};
    int length = 0;
};

constexpr auto listEntries = [] {
    std::array<ListEntry, 1000> entries{};
    for (int number = 0; ListEntry& entry : entries) {
        for (const int place : {100, 10, 1}) {
            if (number >= place || place == 1)
                entry.text[entry.length++] = char('0' + number / place % 10);
        }
        entry.text[entry.length++] = ',';
        ++number;
    }
    return entries;
}();

} // namespace

Output& Output::operator<<(double number)
{
    if (number == std::floor(number) && std::abs(number) < 0x1p63)
        return *this << qint64(number);
    char* const start = room(longestNumber);
    m_size += std::to_chars(start, start + longestNumber, number).ptr - start;
    return *this;
}

void Output::appendList(std::span<const std::uint32_t> numbers)
{
    constexpr int longestEntry = 11;
    char* const start = room(qsizetype(numbers.size()) * longestEntry);
    char* end = start;
    for (const std::uint32_t number : numbers) {
        if (number < listEntries.size()) [[likely]] {
            const ListEntry& entry = listEntries[number];
            std::memcpy(end, entry.text.data(), entry.text.size());
            end += entry.length;
        } else {
            end = std::to_chars(end, end + longestEntry, number).ptr;
            *end++ = ',';
        }
    }
    m_size += end - start;
}

void Output::grow(qsizetype count)
{
    // Qt sets aside as much again, and a large block is remapped rather than copied.
    m_bytes.resize(m_size + count);
    m_bytes.resize(m_bytes.capacity());
    m_first = m_bytes.data();
}

void Output::dropLast(char character)
{
    if (m_size > 0 && m_bytes.at(m_size - 1) == character)
        --m_size;
}

QByteArray Output::take()
{
    m_bytes.truncate(m_size);
    return std::move(m_bytes);
}

std::string utf8Of(const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    return {utf8.begin(), utf8.end()};
}

} // namespace undercroft
