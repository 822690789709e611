#pragma once

#include <QByteArray>
#include <QString>

#include <charconv>
#include <concepts>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace undercroft {

/// The UTF-8 text of a file, growing at its end. An export holds millions of numbers, which QTextStream and
/// QXmlStreamWriter would each take through UTF-16.
class Output {
public:
    explicit Output(qsizetype expectedSize = 0) : m_bytes(expectedSize, Qt::Uninitialized) {}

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
        if (m_size + count > m_bytes.size())
            m_bytes.resize(2 * m_bytes.size() + count);
        return m_bytes.data() + m_size;
    }

    QByteArray m_bytes;
    qsizetype m_size = 0;
};

std::string utf8Of(const QString& text);

} // namespace undercroft
