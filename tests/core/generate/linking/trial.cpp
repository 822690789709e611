#include "tests/core/generate/linking/trial.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/generate/connect.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/place.h"
#include "core/generate/reroll.h"
#include "core/generate/shapes/shape.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/core/generate/linking/random_blanks.h"

namespace undercroft {
namespace {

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
            ++m_report.refusals;

        if (!broken.isEmpty())
            m_report.broken = name + ": " + broken;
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

} // namespace

TrialReport runTrial(Seed seed)
{
    return Trial(seed).run();
}

} // namespace undercroft
