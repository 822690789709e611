#pragma once

#include "core/base/name.h"
#include "core/formats/json/json_writer.h"
#include "core/formats/output.h"

#include <variant>

namespace undercroft {

/// A JsonWriter for long documents: values are told apart by type, and brackets close themselves.
class JsonBuilder {
public:
    /// Starts a member; its value comes next.
    JsonBuilder& key(std::string_view name) { return chained(m_writer.key(name)); }
    /// Puts what comes next on a line of its own.
    JsonBuilder& line() { return chained(m_writer.newLine()); }
    /// Values or members that are JSON already.
    JsonBuilder& raw(std::string_view json) { return chained(m_writer.token(json)); }

    JsonBuilder& value(std::string_view text) { return chained(m_writer.utf8(text)); }
    JsonBuilder& value(const char* text) { return chained(m_writer.utf8(text)); }
    JsonBuilder& value(const std::string& text) { return chained(m_writer.utf8(text)); }
    JsonBuilder& value(const QString& text) { return chained(m_writer.text(text)); }
    JsonBuilder& value(bool flag) { return chained(m_writer.flag(flag)); }
    JsonBuilder& value(std::integral auto number) { return chained(m_writer.whole(qint64(number))); }
    JsonBuilder& value(double number) { return chained(m_writer.number(number)); }
    JsonBuilder& value(std::nullptr_t) { return raw("null"); }
    template <typename Tag>
    JsonBuilder& value(const Name<Tag>& name)
    {
        return value(name.utf8());
    }
    template <typename... Types>
    JsonBuilder& value(const std::variant<Types...>& any)
    {
        std::visit([this](const auto& held) { this->value(held); }, any);
        return *this;
    }

    template <typename Value>
    JsonBuilder& member(std::string_view name, const Value& held)
    {
        return key(name).value(held);
    }
    /// Many elements of the open array at once.
    JsonBuilder& numbers(std::span<const std::uint32_t> elements)
    {
        return chained(m_writer.wholes(elements));
    }

    JsonBuilder& object(std::invocable auto body)
    {
        m_writer.beginObject();
        body();
        return chained(m_writer.endObject());
    }
    JsonBuilder& array(std::invocable auto body)
    {
        m_writer.beginList();
        body();
        return chained(m_writer.endList());
    }
    /// An array of a few values.
    JsonBuilder& tuple(const auto&... values)
    {
        return array([&] { (value(values), ...); });
    }

    QByteArray take() { return m_writer.finish(); }

private:
    JsonBuilder& chained(const JsonWriter& /*written*/) { return *this; }

    JsonWriter m_writer;
};

} // namespace undercroft
