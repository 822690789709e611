#include "core/edit/clip_layout.h"

#include "core/base/text.h"
#include "core/model/floor.h"

namespace undercroft {
namespace {

const QString footingProperty = QStringLiteral("undercroft.footing");

/// Puts floor under those of a clip's passages and things that the layout has none for.
void addFootings(Layout& layout, const Clip& clip)
{
    const auto support = [&](Rect rect) {
        std::vector<Run> bare;
        for (int y = rect.y; y < rect.bottom(); ++y) {
            forEachStretch(layout, {y, rect.x, rect.right()}, [&](Run stretch, RoomHandle room) {
                if (!room)
                    bare.push_back(stretch);
            });
        }
        for (CellSet& piece : CellSet::fromRuns(std::move(bare)).pieces()) {
            layout.add(Room{.id = RoomId::fromText(footingProperty + u'.' + toText(piece.first())),
                            .cells = std::move(piece),
                            .properties = {{footingProperty, true}}});
        }
    };
    for (const Passage& passage : clip.passages) {
        const Edge first = passage.edge();
        const Edge last = passage.edge(passage.width - 1);
        support(Rect::spanning(first.cell, last.cell));
        support(Rect::spanning(first.otherCell(), last.otherCell()));
    }
    for (const Thing& thing : clip.things)
        support(thing.bounds());
}

} // namespace

Layout layoutFromClip(Clip clip)
{
    Layout layout(clip.empty() ? Size{1, 1} : clip.box.size());
    clip = std::move(clip).placed({});
    clip.forgetAbsentHosts();
    Clip standing{.passages = std::exchange(clip.passages, {}), .things = std::exchange(clip.things, {})};
    std::move(clip).addTo(layout);
    addFootings(layout, standing);
    std::move(standing).addTo(layout);
    return layout;
}

Clip clipFromLayout(const Layout& layout)
{
    Clip clip = Clip::ofRecords(layout, Records::all(layout));
    std::erase_if(clip.rooms, [](const Room& room) { return room.properties.contains(footingProperty); });
    return clip;
}

} // namespace undercroft
