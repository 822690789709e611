#include "tests/core/generate/linking/trial.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/place.h"
#include "core/generate/reroll.h"
#include "core/generate/shapes/shape.h"
#include "core/rules/check.h"
#include "core/rules/gate_locks.h"
#include "tests/core/generate/linking/promises.h"

namespace undercroft {
namespace {

Layout randomBlank(Size size, Random& random)
{
    Layout layout = layoutFromPreset(size, random.pick(builtInPresets()));
    LayoutSettings& settings = layout.editSettings();
    if (random.chance(0.3))
        settings.thinWalls = !settings.thinWalls;
    if (random.chance(0.3))
        settings.recipe.shapes = {{random.pick(shapeTable()).name.text(), 1}};
    if (random.chance(0.3))
        settings.recipe.corridorWidth = random.between(1, 3);
    if (random.chance(0.3))
        settings.recipe.wiggle = random.unit();
    if (random.chance(0.2))
        settings.recipe.nested = 1;
    return layout;
}

enum class Plan { None, Halves, Gated, Ring, Thread, TwoPieces, NearlyFull, Count };

void divide(Layout& layout, Plan plan, Random& random)
{
    const auto add = [&](const char* id, const CellSet& cells) {
        layout.putSubregion({.id = SubregionId(id), .area = Area(cells)});
    };
    const auto [width, height] = layout.size();
    const CellSet west(Rect{0, 0, width / 2, height});
    const CellSet middle(layout.bounds().grown(-9));
    switch (plan) {
    case Plan::Halves:
        add("west", west);
        add("east", CellSet(Rect::fromSides(width / 2 + random.below(4), 0, width, height)));
        break;
    case Plan::Gated: {
        const Seed seed = random.seed();
        layout = *gatedLayout(layout, random.between(2, 4), seed);
        break;
    }
    case Plan::Ring:
        add("ring", CellSet(layout.bounds()) - middle);
        add("core", middle);
        break;
    case Plan::Thread:
        add("west", west);
        add("thread", CellSet(Rect{width / 2 + random.below(4), 0, 1, height}));
        break;
    case Plan::TwoPieces:
        add("both", CellSet(Rect{0, 0, 12, height}) | CellSet(Rect{width - 12, 0, 12, height}));
        add("between", CellSet(Rect::fromSides(13, 8, width - 13, height)));
        break;
    case Plan::NearlyFull:
        add("west", west);
        add("east", CellSet(layout.bounds()) - west);
        layout.add(Room{
            .id = RoomId("hall"), .cells = CellSet(Rect{1, 2, width / 2 - 3, height - 3}), .pinned = true});
        break;
    default:
        break;
    }
    if (layout.subregions().size() == 2 && layout.gates().empty() && random.chance(0.4))
        layout.setGates(
            {{layout.subregions()[1].id, layout.subregions()[0].id, KeyName("brass"), random.chance(0.5)}});
}

class Trial {
public:
    explicit Trial(Seed seed) : m_random(seed, "trial")
    {
        const int width = m_random.between(32, 48);
        const int height = m_random.between(26, 40);
        m_layout = randomBlank({width, height}, m_random);
        const auto plan = Plan(m_random.below(int(Plan::Count)));
        divide(m_layout, plan, m_random);
        m_isEasy = plan <= Plan::Ring;
    }

    TrialReport run()
    {
        regenerate({});
        const bool pins = m_random.chance(0.7);
        for (int step = 0; step < 5 && m_report.broken.isEmpty() && !m_layout.rooms().empty(); ++step) {
            for (int count = pins ? m_random.below(4) : 0; count > 0; --count)
                pinSomething();
            switch (m_random.below(7)) {
            case 0:
                regenerate(someSubregion());
                break;
            case 1:
                regenerate(m_random.chance(0.5) ? someSubregion() : std::nullopt);
                break;
            case 2:
                placeAndConnect();
                break;
            case 3:
                loop();
                break;
            default:
                reroll();
            }
        }
        return m_report;
    }

private:
    using Operation = std::function<Result<Outcome>(const Layout&)>;

    void perform(const QString& name, const Operation& operation,
                 const std::function<QString(const Layout&)>& promise)
    {
        if (!m_report.broken.isEmpty())
            return;
        ++m_report.steps;
        const Result<Outcome> outcome = operation(m_layout);
        const Result<Outcome> twin = operation(*readLayout(writeLayout(m_layout)));
        QString broken;
        if (outcome.has_value() != twin.has_value() || (outcome && !(outcome->layout == twin->layout)))
            broken = "the reloaded twin went another way";
        else if (outcome)
            broken = promise(outcome->layout);
        else if (m_isEasy || !outcome.error().cell)
            broken = "refused: " + outcome.error().message;
        else
            m_report.refusals << name + ": " + outcome.error().message;

        if (!broken.isEmpty())
            m_report = {name + ": " + broken, m_layout, outcome ? outcome->layout : m_layout, m_report.steps};
        else if (outcome)
            m_layout = outcome->layout;
    }

    std::optional<SubregionId> someSubregion()
    {
        return m_layout.subregions().empty() ? std::nullopt
                                             : std::optional(m_random.pick(m_layout.subregions().all()).id);
    }

    RoomHandle someRoom() { return m_random.pick(m_layout.roomsIn(m_layout.bounds())); }

    void regenerate(const std::optional<SubregionId>& subregion)
    {
        const GenerateRequest request{subregion, m_random.seed()};
        perform(
            "generate " + subregion.value_or(SubregionId("all")).text(),
            [&](const Layout& layout) { return generate(layout, request); },
            [&](const Layout& after) { return promises::ofGenerate(m_layout, after, subregion); });
    }

    void reroll()
    {
        const Room room = m_layout[someRoom()];
        if (room.pinned || !room.isGrown() ||
            (!room.carvedFrom.empty() && m_layout.rooms().get(room.carvedFrom)->pinned))
            return;
        RerollRequest request{.room = room.id, .seed = m_random.seed()};
        if (m_random.chance(0.4))
            request.shape = m_random.pick(shapeTable()).name;
        perform(
            "reroll " + room.id.text(), [&](const Layout& layout) { return rerollRoom(layout, request); },
            [&](const Layout& after) { return promises::ofReroll(m_layout, after, room.id); });
    }

    void loop()
    {
        const LoopsRequest request{.share = m_random.chance(0.5) ? 1 : 0.5, .seed = m_random.seed()};
        perform(
            "loops", [&](const Layout& layout) { return addLoops(layout, request); },
            [&](const Layout& after) { return promises::ofLoops(m_layout, after); });
    }

    void placeAndConnect()
    {
        const int x = m_random.below(m_layout.size().width);
        const int y = m_random.below(m_layout.size().height);
        const PlaceRequest place{.shape = m_random.pick(shapeTable()).name,
                                 .at = {x, y},
                                 .params = {.cells = 20},
                                 .carve = m_random.chance(0.5),
                                 .seed = m_random.seed()};
        if (const Result<Outcome> placed = placeRoom(m_layout, place)) {
            m_layout = placed->layout;
            // A room wedged into a finished map may have no space around it, where walls take a cell.
            m_isEasy =
                m_isEasy && m_layout.settings().thinWalls && m_layout.subregionOf(m_layout.roomAt(place.at));
        }
        const ConnectRequest request{m_random.chance(0.3) ? someSubregion() : std::nullopt, m_random.seed()};
        perform(
            "connect", [&](const Layout& layout) { return connectRooms(layout, request); },
            [&](const Layout& after) {
                const Result<Outcome> again = connectRooms(after, {request.subregion, Seed{1}});
                return again && again->layout == after
                           ? promises::ofConnect(m_layout, after, request.subregion)
                           : "run again, it changed something";
            });
    }

    void pinSomething()
    {
        m_isEasy = false;
        const RoomHandle room = someRoom();
        const CellSet cells = m_layout[room].cells;
        const Cell cell = cells.at(m_random.below(cells.size()));
        const std::vector<PassageHandle> passages = m_layout.passagesIn(cells);
        const std::vector<ThingHandle> things = m_layout.thingsIn(m_layout.bounds());
        const int choice = m_random.below(8);
        if (choice == 0)
            m_layout.change(room, [](Room& changed) { changed.pinned = true; });
        else if (choice == 1)
            m_layout.change(room, [](Room& changed) { changed.kept = true, changed.name = "Mine"; });
        else if (choice == 2)
            m_layout.change(room, [&](Room& changed) {
                changed.kept = true, changed.paintedIn = CellSet(Rect::of(cell));
            });
        else if (choice == 3 && !things.empty())
            m_layout.change(m_random.pick(things), [](Thing& changed) { changed.pinned = true; });
        else if (!passages.empty())
            editPassage(m_random.pick(passages));
    }

    /// Pins or retypes it, unless that alone would spoil the level.
    void editPassage(PassageHandle handle)
    {
        Layout edited = m_layout;
        const int choice = edited[handle].kind == PassageKind::Locked ? 0 : m_random.below(5);
        const KeyName key(m_random.id());
        const bool pinned = choice < 2 || m_random.chance(0.7);
        edited.change(handle, [&](Passage& passage) {
            passage.pinned = passage.pinned || pinned;
            passage.oneWay = passage.oneWay || choice == 2;
            passage.kind = choice == 3   ? PassageKind::Secret
                           : choice == 4 ? PassageKind::Locked
                                         : passage.kind;
            if (choice == 4)
                passage.keys = {key};
        });
        if (choice == 4) {
            const Cell at = m_layout[someRoom()].cells.first();
            const bool singleUse = m_random.chance(0.3);
            edited.add(Thing{.id = ThingId(key.utf8()),
                             .kind = kinds::key,
                             .at = at,
                             .key = key,
                             .singleUse = singleUse,
                             .pinned = m_random.chance(0.5)});
        }
        if (checkLayout(edited).count(Severity::Error) <= checkLayout(m_layout).count(Severity::Error))
            m_layout = edited;
    }

    Random m_random;
    Layout m_layout;
    bool m_isEasy = true; ///< No pins, and room to work: nothing may be refused.
    TrialReport m_report;
};

QString flawOf(const Result<Outcome>& outcome)
{
    if (!outcome)
        return outcome.error().message;
    const Layout& layout = outcome->layout;
    const CheckReport report = checkLayout(layout);
    if (!report.problems.empty())
        return report.problems.front().message;
    const GateLocks locks(layout);
    const auto hasOneLock = [&](const Gate& gate) { return locks.of(gate).size() == 1; };
    if (report.figures.locks != std::ssize(layout.gates()) ||
        !std::ranges::all_of(layout.gates(), hasOneLock))
        return "a gate is not exactly one lock";
    int keys = 0;
    for (const auto& [handle, thing] : layout.things())
        keys += thing.kind == kinds::key ? 1 : 0;
    return report.solvable == true && keys == report.figures.locks ? QString()
                                                                   : "its keys do not match its locks";
}

} // namespace

TrialReport runTrial(Seed seed)
{
    return Trial(seed).run();
}

QString runGatedTrial(Seed seed)
{
    Random random(seed, "gated trial");
    const int width = random.between(40, 72);
    const int height = random.between(40, 64);
    Layout layout = randomBlank({width, height}, random);
    layout = *gatedLayout(layout, random.between(2, 7), seed);
    std::vector<Gate> gates = layout.gates();
    const int keying = random.below(4);
    for (Gate& gate : gates) {
        gate.singleUse = keying >= 2;
        gate.key = keying == 3 ? KeyName("small") : gate.key;
    }

    layout.setGates(gates);

    const Result<Outcome> whole = generate(layout, {.seed = seed});
    if (QString flaw = flawOf(whole); !flaw.isEmpty())
        return flaw;
    const SubregionId again = random.pick(layout.subregions().all()).id;
    const QString flaw = flawOf(generate(whole->layout, {again, random.seed()}));
    return flaw.isEmpty() ? flaw : filled("after regenerating %1: %2", again, flaw);
}

} // namespace undercroft
