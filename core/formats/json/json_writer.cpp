#include "core/formats/json/json_writer.h"

#include <algorithm>
#include <cmath>

namespace undercroft {
namespace {

bool needsEscape(char byte)
{
    return uchar(byte) < ' ' || byte == '"' || byte == '\\';
}

void appendEscaped(Output& out, char byte)
{
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    if (const std::size_t index = special.find(byte); index != std::string_view::npos)
        out << '\\' << letters[index];
    else
        out << "\\u00" << byte / 16 << "0123456789abcdef"[byte % 16];
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    const bool startsLine = m_lineBreaks > 0;
    utf8(name);
    m_out << ':';
    if (startsLine)
        m_out << ' ';
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::keyText(const QString& name)
{
    const QByteArray bytes = name.toUtf8();
    return key({bytes.begin(), bytes.end()});
}

JsonWriter& JsonWriter::wholes(std::span<const std::uint32_t> values)
{
    if (!values.empty()) {
        next().appendList(values);
        m_out.dropLast(',');
    }
    return *this;
}

JsonWriter& JsonWriter::number(double value)
{
    if (!std::isfinite(value))
        return token("null");
    next() << value;
    return *this;
}

JsonWriter& JsonWriter::utf8(std::string_view value)
{
    const qsizetype start = (next() << '"').size();
    while (true) {
        const auto plain = std::size_t(std::ranges::find_if(value, needsEscape) - value.begin());
        m_out << value.substr(0, plain);
        if (plain == value.size())
            break;
        appendEscaped(m_out, value[plain]);
        value.remove_prefix(plain + 1);
    }
    m_longestString = std::max(m_longestString, m_out.size() - start);
    m_out << '"';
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

QByteArray JsonWriter::finish()
{
    return (m_out << '\n').take();
}

JsonWriter& JsonWriter::open(char bracket)
{
    next() << bracket;
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    m_needsComma = false;
    next() << bracket;
    return *this;
}

} // namespace undercroft
