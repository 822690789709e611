#pragma once

#include <QByteArray>
#include <QString>

#include <charconv>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace undercroft {

/// The UTF-8 text of a file, growing at its end. A large one holds millions of numbers, which QTextStream and
/// QXmlStreamWriter would each take through UTF-16.
class Output {
public:
    Output() = default;
    Output(Output&&) = default;

    qsizetype size() const { return m_size; }

    Output& operator<<(std::string_view text)
    {
        std::copy(text.begin(), text.end(), room(qsizetype(text.size())));
        m_size += qsizetype(text.size());
        return *this;
    }
    Output& operator<<(char character) { return *this << std::string_view(&character, 1); }
    template <std::integral Integer>
    Output& operator<<(Integer number)
    {
        char* const start = room(longestNumber);
        m_size += std::to_chars(start, start + longestNumber, number).ptr - start;
        return *this;
    }
    /// The shortest spelling that reads back the same.
    Output& operator<<(double number);

    /// Writes each number with a comma after it.
    void appendList(std::span<const std::uint32_t> numbers);
    /// Takes back the last character if it is this one.
    void dropLast(char character);
    /// Call it once, last.
    QByteArray take();

private:
    static constexpr qsizetype longestNumber = 32;

    char* room(qsizetype count)
    {
        if (m_size + count > m_bytes.size()) [[unlikely]]
            grow(count);
        return m_first + m_size;
    }
    void grow(qsizetype count);

    QByteArray m_bytes;
    char* m_first = nullptr; ///< Of `m_bytes`, which would ask at each write whether it is shared.
    qsizetype m_size = 0;
};

std::string utf8Of(const QString& text);

} // namespace undercroft
