#include "core/generate/shapes/shape.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>
#include <set>

namespace undercroft {

class ShapeTest : public QObject {
    Q_OBJECT

    static CellSet unobstructed(const char* shape, const RoomParams& params, int seed = 1)
    {
        return growShape({ShapeName(shape), {0, 0}, params, Seed(seed)}, [](Cell) { return true; })->cells;
    }

    static double medianOverSeeds(const char* shape, int cells, double (*measure)(const CellSet&))
    {
        std::vector<double> values;
        values.reserve(101);
        for (int seed = 0; seed < 101; ++seed)
            values.push_back(measure(unobstructed(shape, {.cells = cells}, seed)));
        std::ranges::sort(values);
        return values[50];
    }

    static double perimeter(const CellSet& cells)
    {
        int edges = 0;
        for (const Cell step : sideSteps)
            edges += (cells.translated(step) - cells).size();
        return edges;
    }

    /// The greatest ratio of length to width, over directions a few degrees apart.
    static double elongation(const CellSet& cells)
    {
        const auto extent = [&](double angle) {
            const auto along = [&](Cell cell) { return cell.x * std::cos(angle) + cell.y * std::sin(angle); };
            const auto [low, high] = std::ranges::minmax(cells, {}, along);
            return along(high) - along(low) + 1;
        };
        double best = 0;
        for (int step = 0; step < 18; ++step)
            best = std::max(best, extent(step * std::numbers::pi / 18) /
                                      extent(step * std::numbers::pi / 18 + std::numbers::pi / 2));
        return best;
    }

private slots:
    void shapesThatCountCellsHaveExactlyThoseAskedFor()
    {
        for (const char* shape : {"cave", "diamond", "round", "long", "jagged", "cavern"}) {
            for (const int cells : {1, 2, 7, 60, 100, 3000}) {
                const CellSet room = unobstructed(shape, {.cells = cells}, cells);
                QCOMPARE(room.size(), cells);
                QVERIFY(room.isOnePiece() && room.contains(Cell{0, 0}));
            }
        }
    }

    void withoutASizeAShapeTakesOneOfItsUsualOnes()
    {
        std::map<std::string, std::set<int>> sizes;
        for (int seed = 0; seed < 300; ++seed) {
            for (const char* shape : {"cave", "diamond", "round"})
                sizes[shape].insert(unobstructed(shape, {}, seed).size());
        }
        QCOMPARE(*sizes["cave"].begin(), 60);
        QCOMPARE(*sizes["cave"].rbegin(), 100);
        QCOMPARE(sizes["diamond"], (std::set{25, 61}));
        QCOMPARE(sizes["round"], (std::set{69, 97, 137, 177}));
    }

    void aDiamondGrowsInRings()
    {
        for (const auto& [radius, cells] : {std::pair{1, 5}, {2, 13}, {3, 25}, {5, 61}, {6, 85}}) {
            const CellSet diamond = unobstructed("diamond", {.radius = radius});
            QCOMPARE(diamond.size(), cells);
            QCOMPARE(unobstructed("diamond", {.cells = cells}), diamond);
            for (const Cell cell : diamond)
                QVERIFY(stepsBetween(cell, {0, 0}) <= radius);
        }
    }

    void roundRoomsByRadius()
    {
        int radius = 2;
        for (const int cells : {21, 37, 69, 97, 137, 177, 225}) {
            const CellSet disc = unobstructed("round", {.radius = radius++});
            QCOMPARE(disc.size(), cells);
            QCOMPARE(unobstructed("round", {.cells = cells}), disc);
        }
    }

    void aRectHasARandomWidthAndHeight()
    {
        std::set<std::pair<int, int>> sizes;
        for (int seed = 0; seed < 50; ++seed) {
            const CellSet room = unobstructed("rect", {}, seed);
            QCOMPARE(room, CellSet(room.bounds()));
            sizes.emplace(room.bounds().width, room.bounds().height);
        }
        QVERIFY(sizes.size() > 15);
    }

    void aLongCaveIsLongAtAnyAngle()
    {
        for (const int cells : {30, 60, 100, 400})
            QVERIFY(medianOverSeeds("long", cells, elongation) >= 2.5);
        std::set<int> lies;
        for (int seed = 0; seed < 50; ++seed) {
            const Rect bounds = unobstructed("long", {.cells = 100}, seed).bounds();
            lies.insert(int(bounds.width > 2 * bounds.height) - int(bounds.height > 2 * bounds.width));
        }
        QCOMPARE(lies, (std::set{-1, 0, 1}));
    }

    void aJaggedCaveHasALongPerimeter()
    {
        for (const int cells : {60, 100, 400})
            QVERIFY(medianOverSeeds("jagged", cells, perimeter) >=
                    1.5 * medianOverSeeds("cave", cells, perimeter));
    }

    void aCavernIsSmootherThanACave()
    {
        const auto spurs = [](const CellSet& cells) -> double {
            return std::ranges::count_if(cells, [&](Cell cell) {
                return std::ranges::count_if(sideSteps,
                                             [&](Cell step) { return cells.contains(cell + step); }) == 1;
            });
        };
        QVERIFY(2 * medianOverSeeds("cavern", 150, spurs) < medianOverSeeds("cave", 150, spurs));
    }

    void boxedInAShapeNeverJumps()
    {
        const Rect pen{-1, -2, 3, 4};
        for (const Shape& shape : shapeTable()) {
            std::set<Cell> asked;
            bool askedTwice = false;
            const auto grown = growShape({shape.name, {0, 0}, {.cells = 100}}, [&](Cell cell) {
                askedTwice |= !asked.insert(cell).second;
                return pen.contains(cell) || !pen.grown(1).contains(cell);
            });
            QCOMPARE(grown->cells, CellSet(pen));
            QVERIFY(grown->asked > 90 && !askedTwice);
            QVERIFY(growShape({shape.name}, [](Cell) { return false; })->cells.empty());
        }
    }

    void aPrefabGivesItsFloorTurnedEveryWay()
    {
        const std::vector<Prefab> prefabs{{"ell", std::make_shared<Layout>(sketch({"a..z", "a...", "aab."}))},
                                          {"bare", std::make_shared<Layout>()}};
        const auto grow = [&](const QString& name, int seed) {
            return growShape({prefabShape, {9, 9}, {.prefab = name}, Seed(seed), 1, prefabs},
                             [](Cell) { return true; });
        };
        std::set<std::vector<Cell>> ways;
        for (int seed = 0; seed < 60; ++seed) {
            const CellSet cells = grow("ell", seed)->cells;
            QCOMPARE(cells.size(), 5);
            QCOMPARE(cells.bounds().size(), (Size{3, 3}));
            ways.emplace(cells.begin(), cells.end());
        }
        QCOMPARE(ways.size(), 8U);
        VERIFY_FAILS(grow("bare", 1), "no floor");
        VERIFY_FAILS(grow("gone", 1), "no prefab named \"gone\"");
    }

    void badRequestsAreNamed()
    {
        const FreeTest anywhere = [](Cell) { return true; };
        VERIFY_FAILS(growShape({ShapeName("oval")}, anywhere), "cave, diamond, round");
        VERIFY_FAILS(growShape({caveShape, {}, {.cells = -3}}, anywhere), "cells must be");
        VERIFY_FAILS(growShape({roundShape, {}, {.radius = 99999}}, anywhere), "radius must be");
    }
};

UNDERCROFT_SUITE(ShapeTest)

} // namespace undercroft

#include "shape_test.moc"
