#pragma once

#include "core/base/cell_set.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/formats/json/json_value.h"

namespace undercroft {

/// Where broken invariants go. Opening and repairing take the same path, and differ only here.
class Faults {
public:
    /// With `changes`, each fault is mended and listed there. Without, the first one fails the reading.
    Faults(JsonValue root, QStringList* changes) : m_root(root), m_changes(changes) {}

    bool repairing() const { return m_changes != nullptr; }
    bool stopped() const { return m_root.failed(); }
    /// The place in the file of the record that the next faults are in.
    qsizetype place() const { return m_place; }
    void turnTo(qsizetype place) { m_place = place; }

    void report(const QString& problem, const QString& remedy, std::optional<Cell> cell = {});
    /// For a record that a repair leaves out.
    void drop(const QString& problem, std::optional<Cell> cell = {});
    /// Too many overlaps fail a repair too.
    void countOverlap(const CellSet& shared);

    /// Gives a fresh id in place of one that is used twice.
    template <typename Id>
    void rename(Id& id, Cell cell)
    {
        const Id before = std::exchange(id, Id(m_freshIds.id()));
        report(filled(Text::tr("The id \"%1\" is used twice, the second time at %2"), before, cell),
               filled(Text::tr("renamed that one \"%1\""), id), cell);
    }

private:
    JsonValue m_root;
    QStringList* m_changes;
    qsizetype m_place = 0;
    Random m_freshIds{Seed{}, "repair"};
    int m_overlap = 0;
};

/// A repair can name one record in the note on every other, so its id must not be repeated at any length.
template <typename Id>
QString shortened(const Id& id)
{
    constexpr std::size_t longest = 200;
    return id.utf8().size() <= longest ? id.text() : Id(id.utf8().substr(0, longest)).text() + u'…';
}

/// The remedy for an overlap, or for cells off the map.
QString tookCells(const CellSet& cells, const QString& from);

} // namespace undercroft
