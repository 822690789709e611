#pragma once

#include <QSharedData>

#include <utility>

namespace undercroft {

/// A value that copies share until one of them writes. A copy may be read or dropped on any thread.
template <typename Value>
class Shared {
public:
    /// Holds nothing, and allocates nothing, until the first write.
    Shared() = default;
    explicit Shared(Value value) : m_box(new Box(std::move(value))) {}

    explicit operator bool() const { return bool(m_box); }
    const Value* get() const { return m_box ? &m_box->value : nullptr; }
    const Value& operator*() const { return m_box->value; }
    const Value* operator->() const { return &m_box->value; }
    bool isSameAs(const Shared& other) const { return m_box == other.m_box; }

    /// The value, cloned first if another copy shares it.
    Value& write()
    {
        // Acquiring orders this write after the last read by a thread that has just dropped its copy.
        if (!m_box)
            m_box.reset(new Box);
        else if (m_box->ref.loadAcquire() != 1)
            m_box.reset(new Box(*m_box));
        return m_box->value;
    }

private:
    struct Box : QSharedData {
        Box() = default;
        explicit Box(Value initial) : value(std::move(initial)) {}
        Value value{};
    };

    QExplicitlySharedDataPointer<Box> m_box;
};

} // namespace undercroft
