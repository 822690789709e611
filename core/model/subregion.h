#pragma once

#include "core/base/cell_set.h"
#include "core/base/random.h"
#include "core/model/ids.h"
#include "core/model/properties.h"
#include "core/model/recipe.h"

#include <optional>

namespace undercroft {

/// 0xRRGGBB.
enum class Colour : std::uint32_t {};

/// The union of some rectangles, which it remembers so that a file keeps them as they were written.
class Area {
public:
    Area() = default;
    explicit Area(Rect rect) : m_rects{rect}, m_cells(rect) {}
    explicit Area(std::vector<Rect> rects);
    explicit Area(CellSet cells) : m_rects(cells.rects()), m_cells(std::move(cells)) {}

    const std::vector<Rect>& rects() const { return m_rects; }
    const CellSet& cells() const { return m_cells; }
    bool operator==(const Area& other) const { return m_rects == other.m_rects; }

private:
    std::vector<Rect> m_rects;
    CellSet m_cells;
};

/// A named area that confines generation.
struct Subregion {
    SubregionId id;
    QString name;
    Area area;
    std::optional<Colour> colour;
    std::optional<Seed> seed;
    std::optional<Recipe> recipe; ///< Without one it follows the layout's.
    Properties properties;

    /// Its name, or else its id.
    QString title() const { return name.isEmpty() ? id.text() : name; }
    /// Its colour, or else one of `subregionColours` that follows from its id.
    Colour shownColour() const;

    bool operator==(const Subregion&) const = default;
};

/// Hues that tell neighbours apart on dark rock and on light floor, in the order to hand them out.
inline constexpr std::array subregionColours{Colour{0x7fb88c}, Colour{0x7fa7db}, Colour{0xdba070},
                                             Colour{0xb894d6}, Colour{0xd9c46f}, Colour{0x6fc2c0},
                                             Colour{0xdb8a9b}, Colour{0xa9b872}};

/// A declared locked link between two subregions.
struct Gate {
    SubregionId from;
    SubregionId to;
    KeyName key;
    bool singleUse = false;
    Properties properties;

    bool operator==(const Gate&) const = default;
};

} // namespace undercroft
