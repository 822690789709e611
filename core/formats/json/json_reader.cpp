#include "core/formats/json/json_reader.h"

#include "core/base/text.h"
#include "core/formats/json/json_tree.h"
#include "core/formats/read_file.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace undercroft {
namespace {

/// An iterator whose position its owner can see, since the parser gives none with its events.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return **position; }
    WatchedIterator& operator++()
    {
        ++*position;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return *position == *other.position; }

    const char** position;
};

/// The library's message, without its own code and position, and without quoting a whole file.
QString syntaxCause(const nlohmann::json::exception& error, QByteArrayView text, qsizetype offset)
{
    const QByteArrayView before = text.first(std::min(offset, text.size())).trimmed();
    if (offset < text.size() && before.endsWith(',') && (text[offset] == ']' || text[offset] == '}'))
        return Text::tr("a comma stands before this closing bracket");
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::size_t start = dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
    const std::string_view cause = message.substr(start, message.find("; last read", start) - start);
    if (cause == "invalid literal")
        return Text::tr("expected a number, true, false, null, or text in straight double quotes");
    return QString::fromUtf8(QByteArrayView(cause.substr(0, 160)));
}

class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(JsonTree& tree, const JsonStream& stream)
        : m_tree(tree), m_stream(stream), m_position(tree.bytes.constBegin())
    {
    }

    void parse()
    {
        allowOneToken();
        nlohmann::json::sax_parse(WatchedIterator{&m_position}, WatchedIterator{&m_end}, this,
                                  nlohmann::json::input_format_t::json, true, true);
        refuseIfCutShort();
    }

    bool null() override
    {
        add(Type::Null);
        return complete();
    }
    bool boolean(bool value) override
    {
        add(Type::Flag).whole = value ? 1 : 0;
        return complete();
    }
    bool number_integer(std::int64_t value) override
    {
        add(Type::Whole).whole = value;
        return completeNumber();
    }
    bool number_unsigned(std::uint64_t value) override
    {
        return std::in_range<qint64>(value) ? number_integer(qint64(value)) : number_float(double(value), {});
    }
    bool number_float(double value, const std::string& spelling) override
    {
        // A double cannot hold every whole number, so one such as 12.0 is read from its digits.
        qint64 whole = 0;
        const auto [rest, status] =
            std::from_chars(spelling.data(), spelling.data() + spelling.size(), whole);
        if (status == std::errc() &&
            spelling.find_first_not_of(".0", rest - spelling.data()) == std::string::npos)
            return number_integer(whole);
        if (value == std::floor(value) && std::abs(value) < 0x1p63)
            return number_integer(qint64(value));
        add(Type::Fraction).fraction = value;
        return completeNumber();
    }
    bool string(std::string& value) override
    {
        JsonTree::Node& node = add(Type::Text);
        node.text = store(value);
        return complete();
    }
    bool binary(nlohmann::json::binary_t& /*bytes*/) override { return false; }
    bool key(std::string& name) override
    {
        m_key = store(name);
        allowOneToken();
        return true;
    }
    bool start_array(std::size_t /*count*/) override { return open(Type::List); }
    bool end_array() override { return close(); }
    bool start_object(std::size_t /*count*/) override { return open(Type::Object); }
    bool end_object() override
    {
        refuseRepeatedKeys();
        return close();
    }
    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        refuseIfCutShort();
        if (const qsizetype marker = m_tree.bytes.indexOf("\n<<<<<<<") + 1;
            marker > 0 || m_tree.bytes.startsWith("<<<<<<<"))
            m_tree.fail(marker, Text::tr("a merge conflict marker; resolve the conflict first"));
        const qsizetype at = std::max<qsizetype>(0, qsizetype(bytesRead) - 1);
        m_tree.fail(at, filled(Text::tr("not valid JSON: %1"), syntaxCause(error, m_tree.bytes, at)));
        return false;
    }

private:
    using Type = JsonValue::Type;

    struct Container {
        int node = 0;
        int childrenSeen = 0;
    };

    std::uint32_t offset() const { return std::uint32_t(m_position - m_tree.bytes.constBegin()); }

    /// The parser has no limit on a token, so it is shown an end of the text that keeps just ahead of it.
    void allowOneToken()
    {
        constexpr qsizetype punctuation = 256;
        m_end = m_position +
                std::min<qsizetype>(maxJsonTextBytes + punctuation, m_tree.bytes.constEnd() - m_position);
    }

    void refuseIfCutShort()
    {
        if (m_position == m_end && m_end != m_tree.bytes.constEnd())
            JsonValue(m_tree, -1)
                .failAt(m_tokenEnd, filled(Text::tr("a string, number or gap is over the limit of %1 MiB"),
                                           maxJsonTextBytes >> 20));
    }

    void refuseIfTooLong(JsonValue list) const
    {
        if (list.type() == Type::List && m_stream.mayBeLong && !m_stream.mayBeLong(list))
            list.fail(filled(Text::tr("the list is over the limit of %1 items"), maxSide));
    }

    JsonTree::Span store(const std::string& text)
    {
        const JsonTree::Span span{std::uint32_t(m_tree.strings.size()), std::uint32_t(text.size())};
        m_tree.strings += text;
        return span;
    }

    JsonTree::Node& add(Type type)
    {
        m_latest = int(m_tree.nodes.size());
        JsonTree::Node& node = m_tree.nodes.emplace_back();
        node.type = type;
        node.place = m_tokenEnd;
        node.end = m_latest + 1;
        node.key = std::exchange(m_key, {}).value_or(JsonTree::Span{std::uint32_t(m_tree.strings.size()), 0});
        if (!m_open.empty()) {
            node.parent = m_open.back().node;
            node.ordinal = m_open.back().childrenSeen++;
            ++m_tree.nodes[node.parent].childCount;
            if (node.ordinal == maxSide)
                refuseIfTooLong(JsonValue(m_tree, node.parent));
        }
        m_tokenEnd = offset();
        allowOneToken();
        return node;
    }

    bool open(Type type)
    {
        add(type).childCount = 0;
        m_open.push_back({m_latest});
        if (std::ssize(m_open) > maxJsonDepth)
            m_tree.fail(offset() - 1,
                        filled(Text::tr("nested deeper than the limit of %1 levels"), maxJsonDepth));
        return !m_tree.fault;
    }

    bool close()
    {
        m_latest = m_open.back().node;
        m_open.pop_back();
        m_tree.nodes[m_latest].end = int(m_tree.nodes.size());
        m_tokenEnd = offset();
        allowOneToken();
        return complete();
    }

    bool completeNumber()
    {
        // The parser finds the end of a number by reading one byte past it.
        --m_tokenEnd;
        return complete();
    }

    bool complete()
    {
        const int depth = int(m_open.size());
        if ((depth == 1 || depth == 2) && m_stream.take && !m_tree.fault &&
            m_stream.take(JsonValue(m_tree, m_latest))) {
            --m_tree.nodes[m_open.back().node].childCount;
            m_tree.strings.resize(m_tree.nodes[m_latest].key.start);
            m_tree.nodes.resize(m_latest);
        }
        return !m_tree.fault;
    }

    void refuseRepeatedKeys()
    {
        m_keys.clear();
        for (int node = m_open.back().node + 1; node < std::ssize(m_tree.nodes);
             node = m_tree.nodes[node].end) {
            const std::string_view name = m_tree.view(m_tree.nodes[node].key);
            m_keys.emplace_back(name.size(), name, node);
        }
        // Lengths come first since they settle most comparisons.
        std::ranges::sort(m_keys);
        const auto repeated = std::ranges::adjacent_find(
            m_keys, {}, [](const auto& entry) { return std::get<std::string_view>(entry); });
        if (repeated != m_keys.end())
            JsonValue(m_tree, std::get<int>(repeated[1])).fail(Text::tr("this key is repeated"));
    }

    JsonTree& m_tree;
    const JsonStream& m_stream;
    const char* m_position;
    const char* m_end = nullptr;
    std::uint32_t m_tokenEnd = 0;
    int m_latest = 0;
    std::optional<JsonTree::Span> m_key;
    std::vector<Container> m_open;
    std::vector<std::tuple<std::size_t, std::string_view, int>> m_keys;
};

} // namespace

void JsonTree::fail(qsizetype offset, const QString& cause, std::optional<Cell> cell)
{
    if (!fault)
        fault = badInput(locatedMessage(source, bytes, offset, cause), cell).error();
}

Result<> readJson(const QByteArray& bytes, const QString& source, const std::function<void(JsonValue)>& read,
                  const JsonStream& stream)
try {
    if (Result<> allowed = validateFileSize(bytes.size(), source); !allowed)
        return allowed;
    JsonTree tree{.source = source, .bytes = asUtf8(bytes)};
    // The parser takes a NUL for the end of the text, and would drop the rest in silence.
    if (const qsizetype nul = tree.bytes.indexOf('\0'); nul >= 0)
        tree.fail(nul, Text::tr("a NUL byte; the file is damaged, or is not text"));
    else if (tree.bytes.isEmpty())
        tree.fail(0, Text::tr("the file is empty"));
    else
        TreeBuilder(tree, stream).parse();
    if (!tree.fault)
        read(JsonValue(tree, 0));
    return tree.fault ? Failure(*tree.fault) : Result<>();
} catch (const std::bad_alloc&) {
    return tooLargeForMemory(source);
}

} // namespace undercroft
