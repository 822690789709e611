#include "core/generate/placement/bite.h"
#include "tests/support/suite.h"

namespace undercroft {

/// A search for a way through may cover the whole room beneath, so a carve must make few of them.
class BiteTest : public QObject {
    Q_OBJECT

    /// A corridor that winds up and down in fifty legs, four cells apart.
    static CellSet windingCorridor()
    {
        CellSet cells;
        for (int leg = 0; leg < 50; ++leg) {
            cells = cells | CellSet(Rect{4 * leg, 0, 1, 60});
            if (leg > 0)
                cells = cells | CellSet(Rect{4 * leg - 4, leg % 2 == 1 ? 59 : 0, 4, 1});
        }
        return cells;
    }

    const CellSet m_corridor = windingCorridor();
    const CellSet m_taken{Rect{30, 20, 120, 20}};

    Bite biteFrom(Cell origin) const
    {
        Layout layout({200, 60});
        layout.add(Room{.id = RoomId("way"), .shape = corridorShape, .cells = m_corridor});
        return assessBite(layout, m_taken, origin, 0);
    }

private slots:
    void oneWayServesEveryPieceThatItRunsThrough()
    {
        QCOMPARE((m_corridor - m_taken).pieces().size(), 31);
        const Bite bite = biteFrom({90, 30});
        QCOMPARE(bite.spared.size(), 1);
        QVERIFY(((m_corridor - m_taken) | bite.spared.front()).isOnePiece());
    }

    void theFirstSearchThatFailsIsTheLast()
    {
        const Cell onTheCorridor{88, 30};
        QCOMPARE(biteFrom(onTheCorridor).spared, std::vector{CellSet(Rect::of(onTheCorridor))});
    }
};

UNDERCROFT_SUITE(BiteTest)

} // namespace undercroft

#include "bite_test.moc"
