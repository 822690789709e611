#pragma once

#include "core/formats/output.h"

#include <QByteArray>
#include <QString>

#include <string_view>
#include <utility>

namespace undercroft {

/// Appends JSON to a buffer with no tree in between, and places the commas. It is compact except where the
/// caller asks for a `newLine`: `json.beginObject().key("at").beginList().whole(3).whole(4).endList()`.
class JsonWriter {
public:
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginList() { return open('['); }
    JsonWriter& endList() { return close(']'); }
    /// A key that starts a line has a space after its colon.
    JsonWriter& key(std::string_view name);
    JsonWriter& keyText(const QString& name);

    JsonWriter& flag(bool value) { return token(value ? "true" : "false"); }
    JsonWriter& whole(qint64 value)
    {
        next() << value;
        return *this;
    }
    /// Many elements of the open list at once.
    JsonWriter& wholes(std::span<const std::uint32_t> values);
    /// The shortest spelling that reads back the same. JSON has none for infinity or NaN: they become null.
    JsonWriter& number(double value);
    JsonWriter& utf8(std::string_view value);
    JsonWriter& text(const QString& value);
    /// Values or members that are JSON already.
    JsonWriter& token(std::string_view spelling)
    {
        next() << spelling;
        return *this;
    }

    /// Breaks the line before whatever comes next, after its comma. Twice leaves a blank line.
    JsonWriter& newLine();

    /// In bytes, as it was written.
    qsizetype longestString() const { return m_longestString; }
    /// What was written, with a final line break. Call it once, last.
    QByteArray finish();

private:
    /// The text, ready for the next value.
    Output& next()
    {
        if (std::exchange(m_needsComma, true))
            m_out << ',';
        for (; m_lineBreaks > 0; --m_lineBreaks)
            m_out << '\n';
        return m_out;
    }
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    Output m_out;
    bool m_needsComma = false;
    int m_lineBreaks = 0;
    qsizetype m_longestString = 0;
};

} // namespace undercroft
