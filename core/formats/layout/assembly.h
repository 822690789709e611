#pragma once

#include "core/formats/layout/records.h"

#include <deque>

namespace undercroft {

/// A record, and where in the file it stands.
template <typename Record>
struct Listed {
    Record record;
    qsizetype place = 0;
};

/// What a file lists, before anyone has checked that it fits together.
struct ListedRecords {
    std::deque<Listed<SubregionRecord>> subregions;
    std::deque<Listed<Gate>> gates;
    std::deque<Listed<Room>> rooms;
    std::deque<Listed<Passage>> passages;
    std::deque<Listed<Thing>> things;
};

/// Where broken invariants go. Opening and repairing take the same path, and differ only here.
class Faults {
public:
    /// With `changes`, each fault is mended and listed there. Without, the first one fails the reading.
    Faults(JsonValue root, QStringList* changes) : m_root(root), m_changes(changes) {}

    bool repairing() const { return m_changes != nullptr; }
    bool stopped() const { return m_root.failed(); }
    void report(qsizetype place, const QString& problem, const QString& remedy,
                std::optional<Cell> cell = {});
    /// Fails a repair too.
    void giveUp(qsizetype place, const QString& problem) { m_root.failAt(place, problem); }

private:
    JsonValue m_root;
    QStringList* m_changes;
};

/// Puts the records into an empty layout. Unless the faults have stopped, it then keeps every invariant.
void assemble(Layout& layout, ListedRecords records, Faults& faults);

} // namespace undercroft
