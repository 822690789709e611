#include "core/rules/step.h"

#include "core/base/text.h"

namespace undercroft {

std::map<KeyName, int> keysNeeded(const Passage& lock)
{
    std::map<KeyName, int> needed;
    for (const KeyName& key : lock.keys)
        ++needed[key];
    return needed;
}

QString keysText(const Passage& lock)
{
    QStringList parts;
    for (const auto& [key, entries] : keysNeeded(lock))
        parts << (entries == 1 ? key.text() : filled(QStringLiteral("%1 ×%2"), key, entries));
    return parts.join(QStringLiteral(" + "));
}

Step stepBetween(const Layout& layout, Cell from, Cell to)
{
    const RoomHandle ahead = layout.roomAt(to);
    if (!ahead)
        return {};
    if (ahead == layout.roomAt(from))
        return {Step::Kind::Floor};
    const PassageHandle handle = layout.passageAt(Edge::between(from, to));
    if (!handle)
        return {};
    const Passage& passage = layout[handle];
    const bool forward = to - from == passage.to - passage.from;
    return {leads(passage, forward) ? Step::Kind::Passage : Step::Kind::WrongWay, handle};
}

ThingHandle startOf(const Layout& layout)
{
    ThingHandle first;
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.kind == kinds::start && (!first || thing.id < layout[first].id))
            first = handle;
    }
    return first;
}

} // namespace undercroft
