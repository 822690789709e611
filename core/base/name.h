#pragma once

#include <QString>
#include <QtEndian>

#include <array>
#include <compare>
#include <string>
#include <string_view>

namespace undercroft {

/// An id or keyword of one kind, which cannot be mixed up with another kind. It is held as UTF-8, so a short
/// one needs no allocation and sorts the same everywhere.
template <typename Tag>
class Name {
public:
    Name() = default;
    explicit Name(std::string utf8) : m_utf8(std::move(utf8)) {}
    static Name fromText(const QString& text)
    {
        const QByteArray utf8 = text.toUtf8();
        return Name(std::string(utf8.begin(), utf8.end()));
    }

    const std::string& utf8() const { return m_utf8; }
    QString text() const { return QString::fromUtf8(m_utf8.data(), qsizetype(m_utf8.size())); }
    bool empty() const { return m_utf8.empty(); }
    /// Its first bytes as a number, which orders names as they order themselves, but for ties.
    std::uint32_t rank() const
    {
        std::array<char, sizeof(std::uint32_t)> bytes{};
        m_utf8.copy(bytes.data(), bytes.size());
        return qFromBigEndian<std::uint32_t>(bytes.data());
    }

    friend bool operator==(const Name&, const Name&) = default;
    friend std::strong_ordering operator<=>(const Name& a, const Name& b) { return a.m_utf8 <=> b.m_utf8; }

private:
    std::string m_utf8;
};

} // namespace undercroft

template <typename Tag>
struct std::hash<undercroft::Name<Tag>> { // NOLINT(bugprone-std-namespace-modification): Name is our own
    std::size_t operator()(const undercroft::Name<Tag>& name) const noexcept
    {
        return std::hash<std::string>{}(name.utf8());
    }
};
