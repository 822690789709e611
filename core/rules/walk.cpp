#include "core/rules/walk.h"

#include "core/base/text.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

/// Empty if it has no name, or the stop before has just given it.
QString roomNameAt(const Layout& layout, const Walk& walk, std::size_t index)
{
    const RoomHandle room = layout.roomAt(walk.stops[index].at);
    const Stop* before = index > 0 ? &walk.stops[index - 1] : nullptr;
    return before && !before->crosses() && layout.roomAt(before->at) == room ? QString() : layout[room].name;
}

QString describeStop(const Layout& layout, const Stop& stop, const QString& room)
{
    switch (stop.kind) {
    case Stop::Kind::Start:
        return room.isEmpty() ? Text::tr("start") : room;
    case Stop::Kind::Take: {
        const QString key = filled(Text::tr("%1 key"), layout.things().get(stop.key)->key);
        return room.isEmpty() ? key : filled(QStringLiteral("%1 (%2)"), room, key);
    }
    case Stop::Kind::Unlock:
        return filled(Text::tr("%1 lock"),
                      keysText(layout[layout.passageAt(Edge::between(stop.at, stop.beyond))]));
    case Stop::Kind::Drop:
        return filled(Text::tr("one-way at %1"), stop.at);
    case Stop::Kind::Arrive:
        break;
    }
    if (!room.isEmpty())
        return room;
    return isExitAt(layout, stop.at) ? Text::tr("exit") : toText(stop.at);
}

} // namespace

QString describeWalk(const Layout& layout, const Walk& walk)
{
    constexpr std::size_t shownAtEachEnd = 7;
    QStringList parts;
    for (std::size_t index = 0; index < walk.stops.size(); ++index) {
        if (index < shownAtEachEnd || index + shownAtEachEnd >= walk.stops.size())
            parts << describeStop(layout, walk.stops[index], roomNameAt(layout, walk, index));
        else if (index == shownAtEachEnd)
            parts << QStringLiteral("…");
    }
    return parts.join(QStringLiteral(" → "));
}

} // namespace undercroft
