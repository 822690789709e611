#include "ui/panels/outline/outline_model.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "ui/controls/labels.h"

namespace undercroft {
namespace {

SubregionId groupId(const Subregion* subregion)
{
    return subregion ? subregion->id : SubregionId();
}

template <typename Id>
void setMember(std::set<Id>& set, const Id& id, bool member)
{
    if (member)
        set.insert(id);
    else
        set.erase(id);
}

} // namespace

void OutlineModel::setTree(OutlineTree tree)
{
    beginResetModel();
    m_tree = std::move(tree);
    listRows();
    endResetModel();
}

void OutlineModel::clear()
{
    m_foldedGroups.clear();
    m_openRooms.clear();
    setTree({});
}

bool OutlineModel::isOpen(const OutlineEntry& entry) const
{
    if (m_tree.filtered)
        return true;
    if (entry.kind == OutlineEntry::Kind::Group)
        return !m_foldedGroups.contains(groupId(m_tree.subregion(entry)));
    return !m_openRooms.empty() && m_tree.room(entry) && m_openRooms.contains(m_tree.room(entry)->id);
}

void OutlineModel::setOpen(int row, bool open)
{
    remember(entryAt(row), open);
    beginResetModel();
    listRows();
    endResetModel();
}

int OutlineModel::uncover(int position)
{
    // The last row above a hidden entry is the folded one that hides it.
    while (rowOf(position) < 0)
        setOpen(int(std::ranges::lower_bound(m_rows, position) - m_rows.begin()) - 1, true);
    return rowOf(position);
}

int OutlineModel::rowOf(int position) const
{
    const auto row = std::ranges::lower_bound(m_rows, position);
    return row != m_rows.end() && *row == position ? int(row - m_rows.begin()) : -1;
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineEntry& entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return title(entry).simplified();
    case detailRole:
        return detail(entry).simplified();
    case Qt::AccessibleDescriptionRole:
        return description(entry);
    case Qt::ToolTipRole:
        return plainTip(title(entry) + u'\n' + description(entry));
    default:
        return {};
    }
}

void OutlineModel::remember(const OutlineEntry& entry, bool open)
{
    if (entry.kind == OutlineEntry::Kind::Group)
        setMember(m_foldedGroups, groupId(m_tree.subregion(entry)), !open);
    else if (const Room* room = m_tree.room(entry))
        setMember(m_openRooms, room->id, open);
}

void OutlineModel::listRows()
{
    m_rows.clear();
    for (int position = 0; position < std::ssize(m_tree.entries); ++position) {
        m_rows.push_back(position);
        if (const OutlineEntry& entry = m_tree.entries[position]; entry.descendants > 0 && !isOpen(entry))
            position += entry.descendants;
    }
}

QString OutlineModel::title(const OutlineEntry& entry) const
{
    if (const Room* room = m_tree.room(entry))
        return !room->name.isEmpty()       ? room->name
               : room->shape == drawnShape ? tr("Room")
                                           : capitalised(room->shape.text());
    if (const Thing* thing = m_tree.thing(entry)) {
        return thing->name.isEmpty() ? describe(*thing) : thing->name;
    }
    if (const Subregion* subregion = m_tree.subregion(entry))
        return subregion->title();
    return m_tree.layout.subregions().empty() ? tr("Map") : tr("In no subregion");
}

QString OutlineModel::detail(const OutlineEntry& entry) const
{
    if (const Room* room = m_tree.room(entry))
        return room->name.isEmpty() ? room->id.text() : room->shape.text();
    if (const Thing* thing = m_tree.thing(entry))
        return thing->name.isEmpty() ? toText(thing->at) : thing->kind.text();
    return counted(entry.rooms, tr("%1 room"), tr("%1 rooms"));
}

QString OutlineModel::description(const OutlineEntry& entry) const
{
    const Room* room = m_tree.room(entry);
    const Thing* thing = m_tree.thing(entry);
    if ((room && room->pinned) || (thing && thing->pinned))
        return tr("Pinned: no generator changes it.");
    return room && room->kept ? tr("Kept: regenerating never discards it.") : detail(entry);
}

} // namespace undercroft
