#include "core/formats/export/tiles/tileset.h"

#include "core/formats/export/tiles/built_in_tiles.h"

namespace undercroft {

Tileset::Tileset(const Skin& skin, const RoleSet& needed, const QString& folder) : m_tileSize(skin.tileSize)
{
    addLook(skin.look);
    for (const auto& [id, look] : skin.subregions)
        addLook(look);

    for (RoleIndex role = 0; role < roles::count; ++role)
        m_builtInRoles[role] = needed[role] && !skin.look.tilesFor(role);
    const Look builtIn = m_builtInRoles.any() ? builtInLook(folder, m_tileSize) : Look{};
    if (m_builtInRoles.any())
        sourceFor(builtIn.sheet).builtIn = true;

    for (RoleIndex role = 0; role < roles::count; ++role) {
        const Choices builtInChoices = choicesFrom(builtIn, role);
        for (std::size_t slot = role; slot < m_choices.size(); slot += roles::count) {
            if (m_choices[slot].front() == 0)
                m_choices[slot] = slot == role ? builtInChoices : m_choices[role];
        }
    }
}

void Tileset::addLook(const Look& look)
{
    for (RoleIndex role = 0; role < roles::count; ++role)
        m_choices.push_back(choicesFrom(look, role));
}

Tileset::Choices Tileset::choicesFrom(const Look& look, RoleIndex role)
{
    Choices choices{};
    const std::vector<int>* tiles = look.tilesFor(role);
    if (!tiles)
        return choices;

    Source& source = sourceFor(look.sheet);
    const bool standsIn = !look.tiles.contains(role);
    for (const int tile : *tiles) {
        if (!standsIn || !source.roles.contains(tile))
            source.roles[tile] = role;
    }
    for (std::size_t slot = 0; slot < choices.size(); ++slot)
        choices[slot] = source.firstGid + (*tiles)[slot % tiles->size()];
    return choices;
}

Tileset::Source& Tileset::sourceFor(const Sheet& sheet)
{
    if (const auto found = std::ranges::find(m_sources, sheet, &Source::sheet); found != m_sources.end())
        return *found;
    const Gid firstGid = m_sources.empty() ? 1 : m_sources.back().firstGid + m_sources.back().grid.area();
    return m_sources.emplace_back(Source{sheet, sheet.grid(m_tileSize), firstGid});
}

} // namespace undercroft
