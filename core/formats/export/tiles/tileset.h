#pragma once

#include "core/formats/export/tiles/skin.h"

#include <bitset>

namespace undercroft {

/// A tile's number among those of all sheets, from 1, as Tiled counts; 0 is no tile.
using Gid = std::uint32_t;
using RoleSet = std::bitset<roles::count>;

/// The sheets of one export, and the tile for each role in each look.
class Tileset {
public:
    struct Source {
        Sheet sheet;
        Size grid; ///< Its columns and rows.
        Gid firstGid = 1;
        bool builtIn = false;
        /// The tiles in use, by number. Of a tile's roles this has the last, which for a wall is a shape.
        std::map<int, RoleIndex> roles;
    };

    /// Look 0 is the whole map's, and the rest follow the skin's subregions. The built-in sheet, found in
    /// `folder`, joins only if the skin lacks a needed role.
    Tileset(const Skin& skin, const RoleSet& needed, const QString& folder);

    Size tileSize() const { return m_tileSize; }
    const std::vector<Source>& sources() const { return m_sources; }
    /// The needed roles that the built-in tiles supply.
    const RoleSet& builtInRoles() const { return m_builtInRoles; }

    /// The choice among a role's tiles follows from the place alone, so an edit changes no other tile.
    Gid gidAt(Cell tile, RoleIndex role, int look) const
    {
        const std::uint32_t mixed = tile.x * 0x9e3779b1U + tile.y * 0x85ebca77U;
        return m_choices[look * roles::count + role]
                        [(mixed ^ mixed >> 15) * 0x2c1b3c6dU >> (32 - choiceBits)];
    }

    /// Where a tile is: the position of its source, and its number there.
    struct Place {
        int source = 0;
        int index = 0;
    };
    Place placeOf(Gid gid) const
    {
        const auto source = std::prev(std::ranges::upper_bound(m_sources, gid, {}, &Source::firstGid));
        return {int(source - m_sources.begin()), int(gid - source->firstGid)};
    }
    /// Its column and row in its image.
    Cell cellOf(Place place) const
    {
        const int columns = m_sources[place.source].grid.width;
        return {place.index % columns, place.index / columns};
    }
    /// Its pixels in its image.
    Rect rectOf(Place place) const { return m_sources[place.source].sheet.rectOf(place.index, m_tileSize); }

private:
    static constexpr int choiceBits = 6;
    using Choices = std::array<Gid, 1 << choiceBits>;

    void addLook(const Look& look);
    Choices choicesFrom(const Look& look, RoleIndex role);
    Source& sourceFor(const Sheet& sheet);

    Size m_tileSize;
    std::vector<Source> m_sources;
    std::vector<Choices> m_choices;
    RoleSet m_builtInRoles;
};

} // namespace undercroft
