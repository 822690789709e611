#include "core/formats/json/json_writer.h"

#include <array>
#include <charconv>
#include <cmath>

namespace undercroft {
namespace {

using Digits = std::array<char, 32>;

template <typename Number>
std::string_view spelled(Number number, Digits& digits)
{
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

void appendEscaped(std::string& bytes, char byte)
{
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    if (const std::size_t index = special.find(byte); index != std::string_view::npos)
        bytes += {'\\', letters[index]};
    else
        bytes += {'\\', 'u', '0', '0', char('0' + byte / 16), "0123456789abcdef"[byte % 16]};
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    const bool startsLine = m_lineBreaks > 0;
    utf8(name);
    m_bytes += ':';
    if (startsLine)
        m_bytes += ' ';
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::keyText(const QString& name)
{
    const QByteArray bytes = name.toUtf8();
    return key({bytes.begin(), bytes.end()});
}

JsonWriter& JsonWriter::flag(bool value)
{
    return token(value ? "true" : "false");
}

JsonWriter& JsonWriter::whole(qint64 value)
{
    Digits digits;
    return token(spelled(value, digits));
}

JsonWriter& JsonWriter::number(double value)
{
    if (value == std::floor(value) && std::abs(value) < 0x1p63)
        return whole(qint64(value));
    Digits digits;
    return token(std::isfinite(value) ? spelled(value, digits) : "null");
}

JsonWriter& JsonWriter::utf8(std::string_view value)
{
    token("\"");
    const qsizetype start = std::ssize(m_bytes);
    for (const char byte : value) {
        if (uchar(byte) < ' ' || byte == '"' || byte == '\\')
            appendEscaped(m_bytes, byte);
        else
            m_bytes += byte;
    }
    m_longestString = std::max<qsizetype>(m_longestString, std::ssize(m_bytes) - start);
    m_bytes += '"';
    return *this;
}

JsonWriter& JsonWriter::text(const QString& value)
{
    const QByteArray bytes = value.toUtf8();
    return utf8({bytes.begin(), bytes.end()});
}

JsonWriter& JsonWriter::newLine()
{
    ++m_lineBreaks;
    return *this;
}

QByteArray JsonWriter::finish() const
{
    QByteArray bytes;
    bytes.reserve(std::ssize(m_bytes) + 1);
    bytes.append(m_bytes.data(), std::ssize(m_bytes)).append('\n');
    return bytes;
}

JsonWriter& JsonWriter::open(char bracket)
{
    token({&bracket, 1});
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    m_needsComma = false;
    return token({&bracket, 1});
}

JsonWriter& JsonWriter::token(std::string_view spelling)
{
    if (std::exchange(m_needsComma, true))
        m_bytes += ',';
    for (; m_lineBreaks > 0; --m_lineBreaks)
        m_bytes += '\n';
    m_bytes += spelling;
    return *this;
}

} // namespace undercroft
