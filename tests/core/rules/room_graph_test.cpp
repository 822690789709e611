#include "core/rules/room_graph.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace undercroft {

class RoomGraphTest : public QObject {
    Q_OBJECT

private slots:
    void blindBranchesSpareLoopsAndTheWaysToWantedRooms()
    {
        // 0 - 1 - 2 - 3
        // |   |   |
        // 4 - 5   6 - 7
        Puzzle puzzle({4, 2});
        for (const int x : {0, 1, 2}) {
            puzzle.join({x, 0}, {x + 1, 0});
            puzzle.join({x, 0}, {x, 1});
        }
        puzzle.join({0, 1}, {1, 1});
        puzzle.join({2, 1}, {3, 1});
        const RoomGraph graph(puzzle.layout);

        using Flags = std::vector<bool>;
        QCOMPARE(graph.blindBranches({}), (Flags{false, false, true, true, false, false, true, true}));
        QCOMPARE(graph.blindBranches(std::array{6}),
                 (Flags{false, false, false, true, false, false, false, true}));
    }
};

UNDERCROFT_SUITE(RoomGraphTest)

} // namespace undercroft

#include "room_graph_test.moc"
