#include "tests/core/rules/exhaustive_search.h"

#include "core/base/text.h"

#include <map>

namespace undercroft {
namespace {

using Bits = std::uint32_t;

struct Situation {
    Cell cell;
    Bits taken = 0;  ///< By thing slot.
    Bits spent = 0;  ///< Likewise.
    Bits opened = 0; ///< By passage slot.
    bool won = false;

    auto operator<=>(const Situation&) const = default;
};

template <typename Record>
Bits bitOf(Handle<Record> handle)
{
    return Bits(1) << handle.slot;
}

bool roomHasExit(const Layout& layout, Cell cell)
{
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.kind == kinds::exit && layout.roomAt(thing.at) == layout.roomAt(cell))
            return true;
    }
    return false;
}

bool payFor(const Layout& layout, const KeyName& name, Situation& now)
{
    Bits single = 0;
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.key != name || !(now.taken & ~now.spent & bitOf(handle)))
            continue;
        if (!thing.singleUse)
            return true;
        single = bitOf(handle);
    }
    now.spent |= single;
    return single != 0;
}

std::optional<Situation> afterStep(const Layout& layout, Situation now, Cell to, Bits walled)
{
    if (!layout.roomAt(to))
        return {};
    if (layout.roomAt(to) != layout.roomAt(now.cell)) {
        const PassageHandle handle = layout.passageAt(Edge::between(now.cell, to));
        if (!handle || (walled & bitOf(handle)))
            return {};
        const Passage& passage = layout[handle];
        if (passage.oneWay && layout.roomAt(passage.to) != layout.roomAt(to))
            return {};
        if (passage.kind == PassageKind::Locked && !(now.opened & bitOf(handle))) {
            if (!std::ranges::all_of(passage.keys,
                                     [&](const KeyName& key) { return payFor(layout, key, now); }))
                return {};
            now.opened |= bitOf(handle);
        }
        now.won = now.won || roomHasExit(layout, to);
    }
    now.cell = to;
    return now;
}

/// Every situation that can follow from the first, each with those that lead straight to it.
struct AllWalks {
    AllWalks(const Layout& layout, Situation first, Bits walled)
    {
        first.won = roomHasExit(layout, first.cell);
        sources[first];
        for (std::vector open{first}; !open.empty();) {
            const Situation now = open.back();
            open.pop_back();
            rooms.insert(layout.roomAt(now.cell));
            opened |= now.opened;
            wins = wins || now.won;
            const auto reach = [&](const Situation& next) {
                const auto [entry, isNew] = sources.try_emplace(next);
                entry->second.push_back(now);
                if (isNew)
                    open.push_back(next);
            };
            for (const Cell side : sideSteps) {
                if (const auto next = afterStep(layout, now, now.cell + side, walled))
                    reach(*next);
            }
            for (const auto& [handle, thing] : layout.things()) {
                if (thing.at == now.cell && thing.kind == kinds::key && !(now.taken & bitOf(handle)))
                    reach({now.cell, now.taken | bitOf(handle), now.spent, now.opened, now.won});
            }
        }
    }

    bool hasDeadEnd() const
    {
        std::set<Situation> hopeful;
        std::vector<Situation> open;
        for (const auto& [situation, before] : sources) {
            if (situation.won)
                open.push_back(situation);
        }
        while (!open.empty()) {
            const Situation now = open.back();
            open.pop_back();
            if (hopeful.insert(now).second)
                open.append_range(sources.at(now));
        }
        return hopeful.size() < sources.size();
    }

    std::map<Situation, std::vector<Situation>> sources;
    std::set<RoomHandle> rooms;
    Bits opened = 0;
    bool wins = false;
};

class Judge {
public:
    explicit Judge(const Layout& layout)
        : m_layout(layout), m_start{layout.things().get(ThingId("t0"))->at}, m_all(layout, m_start, 0)
    {
        judgeEnds();
        for (const auto& [handle, room] : layout.rooms())
            report(!m_all.rooms.contains(handle), "unreachable-room " + room.id.text());
        for (const auto& [handle, passage] : layout.passages()) {
            if (passage.kind == PassageKind::Locked)
                judgeLock(handle, passage);
        }
        for (const Gate& gate : layout.gates())
            judgeGate(gate);
    }

    Verdict verdict;

private:
    void report(bool applies, const QString& problem)
    {
        if (applies)
            verdict.problems.insert(problem);
    }

    template <typename Test>
    Bits passagesWhere(Test test) const
    {
        Bits bits = 0;
        for (const auto& [handle, passage] : m_layout.passages())
            bits |= test(passage) ? bitOf(handle) : 0;
        return bits;
    }

    bool keyExists(const KeyName& name, bool mustBeReusable) const
    {
        for (const auto& [handle, thing] : m_layout.things()) {
            if (thing.key == name && !(mustBeReusable && thing.singleUse))
                return true;
        }
        return false;
    }

    void judgeEnds()
    {
        for (const auto& [handle, thing] : m_layout.things()) {
            if (thing.kind == kinds::exit) {
                verdict.solvable = m_all.wins;
                report(!m_all.rooms.contains(m_layout.roomAt(thing.at)),
                       "unreachable-exit " + thing.id.text());
            }
        }
        report(!verdict.solvable, "no-exit");
        report(m_all.wins && m_all.hasDeadEnd(), "soft-lock");
        const Bits secrets =
            passagesWhere([](const Passage& each) { return each.kind == PassageKind::Secret; });
        report(m_all.wins && secrets && !AllWalks(m_layout, m_start, secrets).wins, "secret-required");
    }

    void judgeLock(PassageHandle handle, const Passage& lock)
    {
        const QString place = toText(lock.edge().cell) + '-' + toText(lock.edge().otherCell());
        const bool keysExist =
            std::ranges::all_of(lock.keys, [&](const KeyName& key) { return keyExists(key, false); });
        const RoomHandle from = m_layout.roomAt(lock.from);
        const RoomHandle to = m_layout.roomAt(lock.to);
        const bool reached = m_all.rooms.contains(from) || (!lock.oneWay && m_all.rooms.contains(to));
        report(!keysExist, "missing-key " + place);
        report(keysExist && reached && !(m_all.opened & bitOf(handle)), "key-behind-lock " + place);

        const Bits sharing = passagesWhere([&](const Passage& other) {
            return std::ranges::any_of(other.keys, [&](const KeyName& key) {
                return std::ranges::contains(lock.keys, key) && keyExists(key, true);
            });
        });
        const AllWalks around(m_layout, m_start, sharing | bitOf(handle));
        report(!lock.shortcut && around.rooms.contains(from) && around.rooms.contains(to),
               "lock-bypassed " + place);
    }

    /// In these layouts every room is in a subregion, and one gate at most leads into each.
    void judgeGate(const Gate& gate)
    {
        const auto locksJoining = [&](const SubregionId& a, const SubregionId& b) {
            return passagesWhere([&](const Passage& each) {
                return std::ranges::contains(each.keys, gate.key) &&
                       std::set{m_layout.subregions().at(each.from)->id,
                                m_layout.subregions().at(each.to)->id} == std::set{a, b};
            });
        };
        Bits locks = locksJoining(gate.from, gate.to);
        if (!locks)
            locks = locksJoining(gate.from, gate.from) | locksJoining(gate.to, gate.to);
        for (const auto& [situation, before] : m_all.sources) {
            report(!(situation.opened & locks) && m_layout.subregions().at(situation.cell)->id == gate.to,
                   "gate-bypassed " + gate.to.text());
        }
    }

    const Layout& m_layout;
    Situation m_start;
    AllWalks m_all;
};

} // namespace

Verdict searchExhaustively(const Layout& layout)
{
    return Judge(layout).verdict;
}

bool canStillWin(const Layout& layout, Cell cell, const std::vector<std::variant<ThingId, Edge>>& history)
{
    Situation now{cell};
    for (const auto& event : history) {
        if (const auto* key = std::get_if<ThingId>(&event)) {
            now.taken |= bitOf(layout.things().find(*key));
            continue;
        }
        const PassageHandle lock = layout.passageAt(std::get<Edge>(event));
        for (const KeyName& key : layout[lock].keys)
            payFor(layout, key, now);
        now.opened |= bitOf(lock);
    }
    return AllWalks(layout, now, 0).wins;
}

} // namespace undercroft
