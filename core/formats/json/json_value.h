#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <span>
#include <string_view>

namespace undercroft {

struct JsonTree;

/// A value in JSON that is being read; it lasts as long as the callback that got it.
///
/// Reading never stops for a fault. Asking for the wrong type records the fault, with its place, and gives
/// the fallback; `readJson` then returns the first one. An absent value gives the fallback and is no fault.
class JsonValue {
public:
    enum class Type : std::uint8_t { Absent, Null, Flag, Whole, Fraction, Text, List, Object };
    class Children;

    JsonValue(JsonTree& tree, int node) : m_tree(&tree), m_node(node) {}

    /// A number with nothing after the point, such as 12.0, is `Whole`.
    Type type() const;
    explicit operator bool() const { return m_node >= 0; }
    /// Its key, if it is a member of an object.
    std::string_view key() const;
    QString keyText() const;
    JsonValue parent() const;
    /// The root is at 0, and its members are at 1.
    int depth() const;
    /// Whether it is an item of the list that the root has under this key.
    bool isItemOf(std::string_view list) const;
    /// The byte at which to look for it, for `failAt`.
    qsizetype place() const;

    bool toBool(bool fallback = false) const;
    qint64 toWhole(qint64 minimum, qint64 maximum, qint64 fallback = 0) const;
    int toInt(int minimum, int maximum, int fallback = 0) const
    {
        return int(toWhole(minimum, maximum, fallback));
    }
    double toNumber(double fallback = 0) const;
    std::string_view toUtf8() const;
    QString toText() const;

    /// A list's items.
    Children items() const;
    /// An object's members, in the file's order.
    Children members() const;
    JsonValue operator[](std::string_view name) const;
    /// A member that counts as absent if it is null, as other programs write what they do not have.
    JsonValue nullable(std::string_view name) const;
    /// A member whose absence is a fault.
    JsonValue required(std::string_view name) const;
    /// Any other key is a fault.
    void allowOnly(std::span<const std::string_view> names) const;
    void allowOnly(std::initializer_list<std::string_view> names) const { allowOnly(std::span(names)); }

    /// Records a fault in this value, unless there is one already.
    void fail(const QString& cause) const;
    /// The same for a member whose key is none of these.
    void failAsUnknown(const QStringList& known) const;
    /// The same for a value that has been dropped, known by its `place()`.
    void failAt(qsizetype place, const QString& cause, std::optional<Cell> cell = {}) const;
    /// Whether the text has had any fault so far.
    bool failed() const;

private:
    bool expect(Type wanted) const;
    Children children(Type container) const;
    QString path() const;

    JsonTree* m_tree;
    int m_node;
};

class JsonValue::Children {
public:
    class Iterator {
    public:
        explicit Iterator(JsonValue value) : m_value(value) {}
        JsonValue operator*() const { return m_value; }
        Iterator& operator++();
        bool operator==(const Iterator& other) const { return m_value.m_node == other.m_value.m_node; }

    private:
        JsonValue m_value;
    };

    Children(JsonValue first, JsonValue end, int count) : m_first(first), m_end(end), m_count(count) {}
    Iterator begin() const { return m_first; }
    Iterator end() const { return m_end; }
    int size() const { return m_count; }

private:
    Iterator m_first;
    Iterator m_end;
    int m_count;
};

} // namespace undercroft
