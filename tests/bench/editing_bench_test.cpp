#include "core/edit/delete.h"
#include "core/edit/move.h"
#include "core/edit/paint.h"
#include "core/edit/paste.h"
#include "core/edit/picking.h"
#include "core/edit/resize.h"
#include "core/generate/corridor.h"
#include "core/generate/generate.h"
#include "tests/support/suite.h"

namespace undercroft {

/// Local edits should cost the same on every size of map; whole-map ones should grow in step with it.
class EditingBenchmark : public QObject {
    Q_OBJECT

    std::map<int, Layout> m_maps;

    const Layout& map()
    {
        QFETCH_GLOBAL(const int, side);
        if (!m_maps.contains(side))
            m_maps[side] = generate(Layout({side, side}), {.seed = Seed{1}}).value().layout;
        return m_maps[side];
    }

    /// Fifty rooms of like shapes on any map, from its top left.
    std::vector<Room> someRooms()
    {
        std::vector<Room> rooms;
        for (const RoomHandle handle : map().roomsIn(Rect{30, 30, 200, 200})) {
            if (map()[handle].isGrown() && rooms.size() < 50)
                rooms.push_back(map()[handle]);
        }
        return rooms;
    }

    template <typename Edit>
    void timeOnEachRoom(Edit edit)
    {
        const Layout& layout = map();
        const std::vector<Room> rooms = someRooms();
        std::size_t next = 0;
        QBENCHMARK
        {
            if (const auto edited = edit(layout, rooms[next++ % rooms.size()]))
                diff(layout, edited->layout);
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("side");
        for (const int side : {256, 1024, 4096})
            QTest::addRow("%d", side) << side;
    }

    void brushStep()
    {
        timeOnEachRoom([](const Layout& layout, const Room& room) {
            return paintCells(
                layout, {brushLine(room.cells.first(), room.cells.first() - Cell{4, 2}, 3, false), room.id});
        });
    }

    void moveRoom()
    {
        timeOnEachRoom([](const Layout& layout, const Room& room) {
            return moveSelection(layout, {.rooms = {room.id}}, {{1, 0}}, Seed{1});
        });
    }

    void deleteRoom()
    {
        timeOnEachRoom([](const Layout& layout, const Room& room) {
            return deleteSelection(layout, {.rooms = {room.id}});
        });
    }

    void digCorridor()
    {
        timeOnEachRoom([](const Layout& layout, const Room& room) {
            return routeCorridor(layout, room.cells.first(), room.cells.first() + Cell{20, 12}, 1, Seed{1});
        });
    }

    void selectAll()
    {
        const Layout& layout = map();
        QBENCHMARK_ONCE
        {
            everything(layout);
        }
    }

    void copyAll()
    {
        const Selection all = everything(map());
        QBENCHMARK_ONCE
        {
            layoutFromClip(Clip::of(map(), all));
        }
    }

    void flipAll()
    {
        const Selection all = everything(map());
        QBENCHMARK_ONCE
        {
            VERIFY_OK(moveSelection(map(), all, {.orientation = flipAcross}, Seed{1}));
        }
    }

    void resizeByHalf()
    {
        const Layout& layout = map();
        QBENCHMARK_ONCE
        {
            VERIFY_OK(resizeLayout(layout, {layout.size().width / 2, layout.size().height}, Anchor::Centre));
        }
    }
};

UNDERCROFT_SUITE(EditingBenchmark)

} // namespace undercroft

#include "editing_bench_test.moc"
