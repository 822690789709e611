#include "core/edit/delete.h"
#include "core/edit/picking.h"
#include "core/edit/quick_fixes.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "core/rules/key_links.h"
#include "core/rules/playtest.h"
#include "core/rules/progression.h"
#include "tests/bench/timed_work.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace undercroft {
namespace {

using Spoil = void (*)(Layout&);

void removeThingsOfKind(Layout& layout, const ThingKind& kind)
{
    for (const ThingHandle thing : layout.thingsIn(layout.bounds())) {
        if (layout[thing].kind == kind)
            layout.remove(thing);
    }
}

/// Changes some passages, spread evenly over the map.
template <typename Change>
void changeSomePassages(Layout& layout, std::size_t count, Change change)
{
    const std::vector<PassageHandle> passages = layout.passagesIn(layout.bounds());
    count = std::min(count, passages.size());
    for (std::size_t index = 0; index < count; ++index)
        layout.change(passages[(2 * index + 1) * passages.size() / (2 * count)], change);
}

void lockWith(Passage& passage, const KeyName& key)
{
    passage.kind = PassageKind::Locked;
    passage.keys = {key};
}

void loseTheStart(Layout& layout)
{
    removeThingsOfKind(layout, kinds::start);
}

void loseTheExit(Layout& layout)
{
    removeThingsOfKind(layout, kinds::exit);
}

void loseAKey(Layout& layout)
{
    changeSomePassages(layout, 1, [](Passage& passage) { lockWith(passage, KeyName("lost")); });
}

/// Many of them lie on loops, and so have a way round. The keys lie at the start.
void addLocks(Layout& layout)
{
    std::vector<KeyName> names;
    changeSomePassages(layout, 200, [&](Passage& passage) {
        if (passage.keys.empty())
            lockWith(passage, names.emplace_back("extra" + std::to_string(names.size())));
    });
    const Cell start = layout[startOf(layout)].at;
    for (const KeyName& name : names)
        layout.add(Thing{.id = ThingId(name.utf8()), .kind = kinds::key, .at = start, .key = name});
}

void addDrops(Layout& layout)
{
    changeSomePassages(layout, 200, [](Passage& passage) { passage.oneWay = true; });
}

void loseEveryPassage(Layout& layout)
{
    layout = deleteSelection(layout, pickIn(layout, layout.bounds(), BandTakes::Passages))
                 .value_or(Edited({layout}))
                 .layout;
}

void cutOffARoom(Layout& layout)
{
    for (const PassageHandle passage :
         layout.passagesIn(layout[layout.roomsIn(layout.bounds()).back()].cells))
        layout.remove(passage);
}

void forbidThinWalls(Layout& layout)
{
    layout.editSettings().thinWalls = false;
}

template <Spoil spoil>
TimedWork::Run checking(const Layout& sound)
{
    Layout layout = sound;
    spoil(layout);
    return [layout] { return checkLayout(layout).count(ProblemCode::Undecided) == 0; };
}

TimedWork::Run fixing(const Layout& sound, Spoil spoil, ProblemCode code)
{
    Layout layout = sound;
    spoil(layout);
    const std::vector<Problem> problems = checkLayout(layout).problems;
    const auto problem = std::ranges::find(problems, code, &Problem::code);
    if (problem == problems.end() || quickFixName(*problem).isEmpty())
        return {};
    return [layout, problem = *problem] { return applyQuickFix(layout, problem, Seed{1}).has_value(); };
}

template <auto work>
TimedWork::Run finding(const Layout& layout)
{
    return [&layout] {
        std::ignore = work(layout);
        return true;
    };
}

/// Plays the first thousand steps of the solution.
TimedWork::Run playing(const Layout& layout)
{
    std::vector<Cell> cells = checkLayout(layout).route.cells;
    cells.resize(std::min<std::size_t>(cells.size(), 1001));
    return [cells, begun = Playtest::begin(layout).value()] {
        Playtest play = begun;
        for (const Cell cell : std::span(cells).subspan(1)) {
            play.pickUpKeys();
            if (play.step(cell - play.position()) == Playtest::Event::FoundSecret)
                play.step(cell - play.position());
        }
        return play.position() == cells.back();
    };
}

TimedWork::Run clickingTheExit(const Layout& layout)
{
    return [exit = checkLayout(layout).route.cells.back(), play = Playtest::begin(layout).value()] {
        return play.pathTo(exit, true).has_value();
    };
}

using Level = const Layout&;

const std::vector<TimedWork> rulesWork{
    {"Check",
     [](Level level) -> TimedWork::Run { return [&level] { return !checkLayout(level).hasErrors(); }; }},
    {"Check with 200 more locks", checking<addLocks>},
    {"Check with 200 drops", checking<addDrops>},
    {"Check with no passages", checking<loseEveryPassage>},
    {"Check with thin walls off", checking<forbidThinWalls>},
    {"Check the invariants", finding<checkInvariants>},
    {"Distances", finding<[](Level level) { return distancesFromStart(level); }>},
    {"Keys each area needs", finding<[](Level level) { return keyAreas(level); }>},
    {"Key links", finding<keyLinks>},
    {"Begin a playtest", finding<[](Level level) { return Playtest::begin(level); }>},
    {"Play 1,000 steps", playing},
    {"Find a way to the exit", clickingTheExit},
    {"Fix no-start", [](Level level) { return fixing(level, loseTheStart, ProblemCode::NoStart); }},
    {"Fix no-exit", [](Level level) { return fixing(level, loseTheExit, ProblemCode::NoExit); }},
    {"Fix missing-key", [](Level level) { return fixing(level, loseAKey, ProblemCode::MissingKey); }},
    {"Fix unreachable-room",
     [](Level level) { return fixing(level, cutOffARoom, ProblemCode::UnreachableRoom); }},
    {"Fix soft-lock", [](Level level) { return fixing(level, addDrops, ProblemCode::SoftLock); }},
    {"Fix lock-bypassed", [](Level level) { return fixing(level, addLocks, ProblemCode::LockBypassed); }},
    {"Fix thin-wall", [](Level level) { return fixing(level, forbidThinWalls, ProblemCode::ThinWall); }},
};

} // namespace

class CheckBench : public QObject {
    Q_OBJECT

    TimingTable m_table{"Rules, ms (undecided or refused)"};
    TimingTable m_puzzles{"Puzzles"};

private slots:
    void rules_data() { addTimedRows(rulesWork); }
    void rules() { timeCurrentRow(m_table); }

    void chainOf200Keys()
    {
        const Layout layout = keyChain(200, 50, false);
        m_puzzles.set("A chain of 200 keys over 10,000 rooms", "Check, ms",
                      processorMilliseconds([&] { QVERIFY(!checkLayout(layout).hasErrors()); }));
    }

    /// Reports the slowest of many levels, since the cost depends on where the keys happen to lie.
    void eightSmallKeysAndABossKey()
    {
        double slowest = 0;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Layout layout = smallKeyDungeon(Seed{seed});
            const auto decide = [&] { QCOMPARE(checkLayout(layout).count(ProblemCode::Undecided), 0); };
            slowest = std::max(slowest, processorMilliseconds(decide, 1));
        }
        m_puzzles.set("Eight small keys and a boss key, the slowest of 200", "Check, ms", slowest);
    }

    void cleanupTestCase()
    {
        m_table.print();
        m_puzzles.print();
    }
};

UNDERCROFT_SUITE(CheckBench)

} // namespace undercroft

#include "check_bench_test.moc"
