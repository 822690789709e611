#include "core/edit/change.h"
#include "core/edit/clip_layout.h"
#include "core/edit/delete.h"
#include "core/edit/move.h"
#include "core/edit/paint.h"
#include "core/edit/passage_edits.h"
#include "core/edit/paste.h"
#include "core/edit/picking.h"
#include "core/edit/resize.h"
#include "core/edit/room_edits.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/thing_edits.h"
#include "core/formats/layout_file.h"
#include "core/generate/place.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {
namespace {

/// Makes any hand edit, with arguments that are often unreasonable.
class Meddler {
public:
    static constexpr int kindCount = 15;

    Meddler(const Layout& layout, Seed seed) : m_layout(layout), m_random(seed, "meddler") {}

    Result<Edited> edit(int kind)
    {
        const Cell from = cell();
        const Cell to = cell();
        const Selection chosen = selection();
        const Seed seed = m_random.seed();
        const int small = m_random.between(1, 3);
        const bool flag = m_random.chance(0.3);
        const Orientation way{flag, m_random.below(4)};
        const Rect rect{from.x, from.y, small + 2, 6 - small};
        const RoomId room = chosen.rooms.empty() ? RoomId() : *chosen.rooms.begin();
        const auto site = nearestPassageSite(m_layout, {from.x + 0.3, from.y + 0.4}, 6);
        const Failure noSite = refusal("no site");
        switch (kind) {
        case 0:
            return paintCells(m_layout, {CellSet(rect), {}, flag, seed});
        case 1:
            return paintCells(m_layout, {brushLine(from, to, small, flag), room, flag, seed});
        case 2:
            return eraseCells(m_layout, brushLine(from, from + Cell{small, 3}, 1, false));
        case 3:
            return site ? addPassage(m_layout, *site, {.kind = PassageKind(way.quarterTurns), .width = small})
                        : noSite;
        case 4:
            return site && !chosen.passages.empty() ? movePassage(m_layout, *chosen.passages.begin(), *site)
                                                    : noSite;
        case 5:
            return addThing(m_layout, {.kind = m_random.pick(kinds::builtIn), .at = from}, seed);
        case 6:
            return moveSelection(m_layout, chosen,
                                 {sideSteps[way.quarterTurns] * small, flag ? way : Orientation{}}, seed);
        case 7:
            return pasteClip(m_layout, clipFromLayout(layoutFromClip(Clip::of(m_layout, chosen))),
                             {from, way}, seed);
        case 8:
            return deleteSelection(m_layout, chosen);
        case 9:
            return splitRoom(m_layout, {from, flag ? Edge::Side::East : Edge::Side::South});
        case 10:
            return mergeRooms(m_layout, pickIn(m_layout, rect));
        case 11:
            return changePassages(m_layout, chosen, [&](Passage& passage) { passage.width = small; });
        case 12:
            return flag ? addSubregion(m_layout, rect.grown(2), seed)
                        : resizeLayout(m_layout, {24 + small, 26 - small}, Anchor(m_random.below(9)));
        case 13:
            return digCorridor(m_layout, {from, to, small, flag, seed});
        default:
            return placeRoom(m_layout, {ShapeName("diamond"), from, {.cells = 13 * small}, flag, {}, seed});
        }
    }

private:
    Cell cell()
    {
        const int x = m_random.between(-1, m_layout.size().width);
        return {x, m_random.between(-1, m_layout.size().height)};
    }

    Selection selection()
    {
        const Rect band = Rect::of(cell()).grown(m_random.below(5));
        Selection picked = m_random.chance(0.7) ? pickIn(m_layout, band) : Selection{};
        for (const PassageHandle passage : m_layout.passagesIn(band.grown(2)))
            picked.passages.insert(m_layout[passage].edge());
        for (const ThingHandle thing : m_layout.thingsIn(band.grown(2)))
            picked.things.insert(m_layout[thing].id);
        return picked;
    }

    const Layout& m_layout;
    Random m_random;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditKeepsTheInvariantsAndTheWallRule()
    {
        const int runs = std::max(40, qEnvironmentVariableIntValue("UNDERCROFT_SEEDS"));
        std::array<int, Meddler::kindCount> accepted{};
        for (int run = 0; run < runs; ++run) {
            Random random(Seed(run), "edits");
            Layout layout({26, 24});
            layout.editSettings().thinWalls = run % 2 == 0;
            for (int step = 0; step < 120; ++step) {
                const int kind = random.below(Meddler::kindCount);
                const Result<Edited> edited = Meddler(layout, random.seed()).edit(kind);
                if (!edited)
                    continue;
                ++accepted[kind];
                const auto where = [&](const QString& fault) {
                    return filled("Run %1, step %2, edit %3: %4\n%5\n\n%6", run, step, kind, fault,
                                  pictureOf(layout).join('\n'), pictureOf(edited->layout).join('\n'));
                };
                const Result<> sound = checkInvariants(edited->layout);
                QVERIFY2(sound, sound ? "" : qPrintable(where(sound.error().message)));
                if (checkLayout(edited->layout).count(ProblemCode::ThinWall) > 0)
                    QFAIL(qPrintable(where("a thin wall")));
                layout = edited->layout;
            }
            const Result<Layout> twin = readLayout(writeLayout(layout));
            VERIFY_OK(twin);
            QVERIFY(*twin == layout);
        }
        QVERIFY(std::ranges::min(accepted) > 0);
    }
};

UNDERCROFT_SUITE(RandomEditsTest)

} // namespace undercroft

#include "random_edits_test.moc"
