#include "core/formats/json/json_value.h"

#include "core/base/text.h"
#include "core/formats/json/json_tree.h"

#include <QStringDecoder>

namespace undercroft {
namespace {

/// Unlike `QString::fromUtf8`, it keeps a leading U+FEFF, which here is part of the text.
QString decoded(std::string_view utf8)
{
    if (utf8.empty())
        return {};
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)
        .decode(QByteArrayView(utf8.data(), qsizetype(utf8.size())));
}

QString abridged(std::string_view utf8)
{
    constexpr std::size_t longest = 60;
    return utf8.size() <= longest ? decoded(utf8) : decoded(utf8.substr(0, longest)) + u'…';
}

QString typeName(JsonValue::Type type)
{
    switch (type) {
    case JsonValue::Type::Flag:
        return Text::tr("true or false");
    case JsonValue::Type::Whole:
        return Text::tr("a whole number");
    case JsonValue::Type::Fraction:
        return Text::tr("a number");
    case JsonValue::Type::Text:
        return Text::tr("a string");
    case JsonValue::Type::List:
        return Text::tr("a list");
    case JsonValue::Type::Object:
        return Text::tr("an object");
    default:
        return QStringLiteral("null");
    }
}

QString described(const JsonTree& tree, const JsonTree::Node& node)
{
    switch (node.type) {
    case JsonValue::Type::Flag:
        return node.whole != 0 ? QStringLiteral("true") : QStringLiteral("false");
    case JsonValue::Type::Whole:
        return toText(node.whole);
    case JsonValue::Type::Fraction:
        return QString::number(node.fraction, 'g', 15);
    case JsonValue::Type::Text:
        return filled(Text::tr("the string \"%1\""), abridged(tree.view(node.text)));
    default:
        return typeName(node.type);
    }
}

/// Passes over the spaces, commas and comments before a token.
qsizetype nextToken(const QByteArray& text, qsizetype offset)
{
    while (offset < text.size()) {
        if (text[offset] == '/') {
            const QByteArrayView closing = text[offset + 1] == '*' ? "*/" : "\n";
            const qsizetype found = text.indexOf(closing, offset + 2);
            offset = found < 0 ? text.size() : found + closing.size();
        } else if (QByteArrayView(" \t\r\n,").contains(text[offset])) {
            ++offset;
        } else {
            break;
        }
    }
    return offset;
}

} // namespace

JsonValue::Type JsonValue::type() const
{
    return *this ? m_tree->nodes[m_node].type : Type::Absent;
}

std::string_view JsonValue::key() const
{
    return *this ? m_tree->view(m_tree->nodes[m_node].key) : std::string_view();
}

QString JsonValue::keyText() const
{
    return decoded(key());
}

JsonValue JsonValue::parent() const
{
    return {*m_tree, *this ? m_tree->nodes[m_node].parent : -1};
}

int JsonValue::depth() const
{
    return parent() ? parent().depth() + 1 : 0;
}

bool JsonValue::isItemOf(std::string_view list) const
{
    return depth() == 2 && parent().type() == Type::List && parent().key() == list;
}

qsizetype JsonValue::place() const
{
    return *this ? m_tree->nodes[m_node].place : 0;
}

bool JsonValue::expect(Type wanted) const
{
    if (type() == wanted)
        return true;
    if (*this && !failed())
        fail(filled(Text::tr("expected %1, not %2"), typeName(wanted),
                    described(*m_tree, m_tree->nodes[m_node])));
    return false;
}

bool JsonValue::toBool(bool fallback) const
{
    return expect(Type::Flag) ? m_tree->nodes[m_node].whole != 0 : fallback;
}

qint64 JsonValue::toWhole(qint64 minimum, qint64 maximum, qint64 fallback) const
{
    if (!expect(Type::Whole))
        return fallback;
    const qint64 value = m_tree->nodes[m_node].whole;
    if (value >= minimum && value <= maximum)
        return value;
    fail(filled(Text::tr("%1 is outside the limit of %2 to %3"), value, minimum, maximum));
    return fallback;
}

double JsonValue::toNumber(double fallback) const
{
    if (type() == Type::Whole)
        return double(m_tree->nodes[m_node].whole);
    return expect(Type::Fraction) ? m_tree->nodes[m_node].fraction : fallback;
}

std::string_view JsonValue::toUtf8() const
{
    return expect(Type::Text) ? m_tree->view(m_tree->nodes[m_node].text) : std::string_view();
}

QString JsonValue::toText() const
{
    return decoded(toUtf8());
}

JsonValue::Children JsonValue::children(Type container) const
{
    if (!expect(container))
        return {*this, *this, 0};
    const JsonTree::Node& node = m_tree->nodes[m_node];
    return {{*m_tree, m_node + 1}, {*m_tree, node.end}, node.childCount};
}

JsonValue::Children JsonValue::items() const
{
    return children(Type::List);
}

JsonValue::Children JsonValue::members() const
{
    return children(Type::Object);
}

JsonValue::Children::Iterator& JsonValue::Children::Iterator::operator++()
{
    m_value.m_node = m_value.m_tree->nodes[m_value.m_node].end;
    return *this;
}

JsonValue JsonValue::operator[](std::string_view name) const
{
    if (expect(Type::Object)) {
        const std::vector<JsonTree::Node>& nodes = m_tree->nodes;
        for (int member = m_node + 1; member < nodes[m_node].end; member = nodes[member].end) {
            if (m_tree->view(nodes[member].key) == name)
                return {*m_tree, member};
        }
    }
    return {*m_tree, -1};
}

JsonValue JsonValue::nullable(std::string_view name) const
{
    const JsonValue member = (*this)[name];
    return member.type() == Type::Null ? JsonValue(*m_tree, -1) : member;
}

JsonValue JsonValue::required(std::string_view name) const
{
    const JsonValue member = (*this)[name];
    if (*this && !member)
        fail(filled(Text::tr("the key \"%1\" is missing"), decoded(name)));
    return member;
}

void JsonValue::allowOnly(std::span<const std::string_view> names) const
{
    for (const JsonValue member : members()) {
        if (std::ranges::contains(names, member.key()))
            continue;
        QStringList known;
        std::ranges::transform(names, std::back_inserter(known), decoded);
        member.failAsUnknown(known);
        return;
    }
}

QString JsonValue::path() const
{
    QString steps;
    for (JsonValue value = *this; value.parent(); value = value.parent()) {
        if (value.parent().type() == Type::List)
            steps.prepend(filled(QStringLiteral("[%1]"), m_tree->nodes[value.m_node].ordinal));
        else
            steps.prepend(u'.' + abridged(value.key()));
    }
    return steps.startsWith(u'.') ? steps.mid(1) : steps;
}

void JsonValue::fail(const QString& cause) const
{
    if (!failed())
        failAt(place(), parent() ? path() + QStringLiteral(": ") + cause : cause);
}

void JsonValue::failAsUnknown(const QStringList& known) const
{
    fail(filled(Text::tr("unknown key \"%1\"; the keys here are %2"), abridged(key()), known.join(u", ")));
}

void JsonValue::failAt(qsizetype place, const QString& cause, std::optional<Cell> cell) const
{
    if (!failed())
        m_tree->fail(nextToken(m_tree->bytes, place), cause, cell);
}

bool JsonValue::failed() const
{
    return m_tree->fault.has_value();
}

} // namespace undercroft
