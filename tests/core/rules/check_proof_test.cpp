#include "core/rules/check.h"
#include "core/rules/playtest.h"
#include "tests/core/rules/exhaustive_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace undercroft {
namespace {

std::uint32_t puzzleCount()
{
    return runLength("UNDERCROFT_PUZZLES", 2000);
}

QString asTheSearchNamesIt(const Problem& problem)
{
    QString code = QString::fromLatin1(nameOf(problem.code).data(), qsizetype(nameOf(problem.code).size()));
    switch (problem.code) {
    case ProblemCode::UnreachableRoom:
        return code + ' ' + problem.rooms.front().text();
    case ProblemCode::UnreachableExit:
        return code + ' ' + problem.things.front().text();
    case ProblemCode::GateBypassed:
        return code + ' ' + problem.subregions.back().text();
    case ProblemCode::MissingKey:
    case ProblemCode::KeyBehindLock:
    case ProblemCode::LockBypassed:
        return code + ' ' + toText(problem.passages.front().cell) + '-' +
               toText(problem.passages.front().otherCell());
    default:
        return code;
    }
}

struct Replay {
    Playtest play;
    std::vector<std::variant<ThingId, Edge>> history;
    std::set<Edge> crossed;
    bool foundSecret = false;
};

/// Nothing if playtest refuses a step, or a key is not where the walk takes it.
std::optional<Replay> replay(const Layout& layout, const Walk& walk)
{
    using enum Playtest::Event;
    const Route route = traceWalk(RoomGraph(layout), walk);
    Replay done{Playtest::begin(layout).value()};
    std::size_t stop = 0;
    for (int index = 0; index < std::ssize(route.cells); ++index) {
        const Cell from = done.play.position();
        const Cell to = route.cells[index];
        Playtest::Event event = index == 0 ? Moved : done.play.step(to - from);
        if (event == FoundSecret) {
            done.foundSecret = true;
            event = done.play.step(to - from);
        }
        if (done.play.position() != to || stepsBetween(from, to) > 1)
            return {};
        if (index > 0)
            done.crossed.insert(Edge::between(from, to));
        if (event == Unlocked)
            done.history.emplace_back(Edge::between(from, to));
        for (; stop < walk.stops.size() && route.stopSteps[stop] == index; ++stop) {
            if (walk.stops[stop].kind != Stop::Kind::Take)
                continue;
            if (!done.play.pickUp(walk.stops[stop].key))
                return {};
            done.history.emplace_back(walk.stops[stop].key);
        }
    }
    return done;
}

bool showsTheProblem(const Layout& layout, const Problem& problem)
{
    const std::optional<Replay> done = replay(layout, problem.evidence);
    if (!done)
        return false;
    const Cell end = done->play.position();
    switch (problem.code) {
    case ProblemCode::SoftLock:
        return !done->play.hasWon() && !canStillWin(layout, end, done->history);
    case ProblemCode::LockBypassed:
    case ProblemCode::KeyBehindLock:
        return !done->crossed.contains(problem.passages.front()) &&
               layout[layout.passageAt(problem.passages.front())].bounds().contains(end);
    case ProblemCode::GateBypassed:
        return layout.subregions().at(end)->id == problem.subregions.back();
    default:
        return done->play.hasWon() && done->foundSecret;
    }
}

} // namespace

class CheckProofTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAnExhaustiveSearch()
    {
        std::map<ProblemCode, std::uint32_t> levelsWith;
        for (std::uint32_t seed = 0; seed < puzzleCount(); ++seed) {
            const Layout layout = randomPuzzle(Seed{seed});
            const CheckReport report = checkLayout(layout);
            std::set<QString> found;
            for (const Problem& problem : report.problems) {
                found.insert(asTheSearchNamesIt(problem));
                ++levelsWith[problem.code];
            }
            const Verdict truth = searchExhaustively(layout);
            const auto listed = [](const std::set<QString>& all) {
                return QStringList(all.begin(), all.end()).join("; ");
            };
            QVERIFY2(
                found == truth.problems && report.solvable == truth.solvable,
                qPrintable(filled("seed %1: [%2], not [%3]", seed, listed(found), listed(truth.problems))));
        }
        using enum ProblemCode;
        for (const ProblemCode code : {MissingKey, KeyBehindLock, UnreachableExit, SoftLock, GateBypassed,
                                       LockBypassed, SecretRequired})
            QVERIFY2(levelsWith[code] > puzzleCount() / 50, nameOf(code).data());
    }

    void everyRouteReplaysInPlaytest()
    {
        std::uint32_t solutions = 0;
        std::uint32_t proofs = 0;
        for (std::uint32_t seed = 0; seed < puzzleCount(); ++seed) {
            const Layout layout = randomPuzzle(Seed{seed});
            const CheckReport report = checkLayout(layout);
            if (report.solvable.value_or(false)) {
                ++solutions;
                const std::optional<Replay> done = replay(layout, report.solution);
                QVERIFY2(done && done->play.hasWon(), qPrintable(toText(seed)));
                QCOMPARE(done->play.steps(), report.figures.routeLength);
                QCOMPARE(done->foundSecret, report.count(ProblemCode::SecretRequired) > 0);
            }
            for (const Problem& problem : report.problems) {
                proofs += problem.evidence.empty() ? 0 : 1;
                QVERIFY2(problem.evidence.empty() || showsTheProblem(layout, problem),
                         qPrintable(filled("seed %1: %2", seed, problem.message)));
            }
        }
        QVERIFY(solutions > puzzleCount() / 10 && proofs > puzzleCount() / 10);
    }
};

UNDERCROFT_SUITE(CheckProofTest)

} // namespace undercroft

#include "check_proof_test.moc"
