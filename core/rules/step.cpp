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

Step stepThroughThinWall(const Layout& layout, Cell from, Cell to)
{
    const PassageHandle handle = layout.passageAt(Edge::between(from, to));
    if (!handle)
        return {};
    const Passage& passage = layout[handle];
    const bool forward = to - from == passage.to - passage.from;
    return {leads(passage, forward) ? Step::Kind::Passage : Step::Kind::WrongWay, handle};
}

ThingHandle startOf(const Layout& layout)
{
    const std::vector<ThingHandle> starts = layout.starts();
    const auto first =
        std::ranges::min_element(starts, {}, [&](ThingHandle start) { return std::tie(layout[start].id); });
    return first == starts.end() ? ThingHandle{} : *first;
}

bool isExitAt(const Layout& layout, Cell cell)
{
    return std::ranges::any_of(layout.thingsIn(Rect::of(cell)),
                               [&](ThingHandle thing) { return layout[thing].kind == kinds::exit; });
}

} // namespace undercroft
