#include "core/generate/gated_layout.h"

#include "core/base/text.h"

#include <cmath>

namespace undercroft {
namespace {

/// The least side of a subregion that still holds a room and the corridor to a gate.
constexpr int smallestSide = 8;
constexpr double branchChance = 0.25;

constexpr std::array placeNames{QT_TRANSLATE_NOOP("Text", "Entrance"), QT_TRANSLATE_NOOP("Text", "Cellars"),
                                QT_TRANSLATE_NOOP("Text", "Crypt"),    QT_TRANSLATE_NOOP("Text", "Galleries"),
                                QT_TRANSLATE_NOOP("Text", "Cistern"),  QT_TRANSLATE_NOOP("Text", "Ossuary"),
                                QT_TRANSLATE_NOOP("Text", "Sanctum"),  QT_TRANSLATE_NOOP("Text", "Vault")};
constexpr std::array keyNames{"brass", "silver", "gold", "jade", "ruby", "iron", "bone", "amber"};

/// Rows of rectangles that cover the map, as nearly square as their number allows.
std::vector<Rect> tiles(Size size, int count)
{
    const int ideal = int(std::lround(std::sqrt(double(count) * size.height / size.width)));
    const int widestRow = std::max(1, size.width / smallestSide);
    const int rows = std::clamp(
        std::max(std::min(ideal, size.height / smallestSide), (count + widestRow - 1) / widestRow), 1, count);
    std::vector<Rect> rects;
    for (int row = 0; row < rows; ++row) {
        const int columns = count * (row + 1) / rows - count * row / rows;
        for (int column = 0; column < columns; ++column) {
            rects.push_back(Rect::fromSides(size.width * column / columns, size.height * row / rows,
                                            size.width * (column + 1) / columns,
                                            size.height * (row + 1) / rows));
        }
    }
    return rects;
}

/// For each rectangle, those that share enough of a side with it for a gate. They must be in rows.
std::vector<std::vector<int>> adjoining(const std::vector<Rect>& rects)
{
    std::vector<std::vector<int>> neighbours(rects.size());
    int below = 0;
    const int count = int(rects.size());
    for (int index = 0; index < count; ++index) {
        const auto offer = [&](int other) {
            const Rect seam = rects[index].grown(1) & rects[other];
            if (std::max(seam.width, seam.height) > smallestSide / 2) {
                neighbours[index].push_back(other);
                neighbours[other].push_back(index);
            }
        };
        const Rect rect = rects[index];
        if (index + 1 < count && rects[index + 1].y == rect.y)
            offer(index + 1);
        while (below < count && (rects[below].y < rect.bottom() ||
                                 (rects[below].y == rect.bottom() && rects[below].right() <= rect.x)))
            ++below;
        for (int other = below;
             other < count && rects[other].y == rect.bottom() && rects[other].x < rect.right(); ++other)
            offer(other);
    }
    return neighbours;
}

/// Each rectangle with the place of the one it is entered from, in the order that a wanderer finds them.
std::vector<std::pair<int, int>> wander(const std::vector<std::vector<int>>& neighbours, Random& random)
{
    const int count = int(neighbours.size());
    const int entrance = random.chance(0.5) ? 0 : count - 1;
    std::vector<std::pair<int, int>> order{{entrance, -1}};
    std::vector<bool> seen(count);
    seen[entrance] = true;
    for (std::vector<int> trail{0}; !trail.empty();) {
        const bool branches = trail.size() > 1 && random.chance(branchChance);
        const auto place = trail.end() - (branches ? 2 : 1);
        std::vector<int> ways = neighbours[order[*place].first];
        std::erase_if(ways, [&](int other) { return seen[other]; });
        if (ways.empty()) {
            trail.erase(place);
            continue;
        }
        order.emplace_back(random.pick(ways), *place);
        seen[order.back().first] = true;
        trail.push_back(int(order.size()) - 1);
    }
    return order;
}

/// "Crypt", and on the second round of the names "Crypt 2".
QString nameFrom(const QString& name, int round, QChar separator)
{
    return round == 0 ? name : name + separator + QString::number(round + 1);
}

} // namespace

Result<Layout> gatedLayout(Layout layout, int subregionCount, Seed seed)
{
    const Size size = layout.size();
    if (subregionCount < 0)
        return badInput(filled(Text::tr("%1 is not a number of subregions"), subregionCount));
    const int most = std::max(1, size.width / smallestSide) * std::max(1, size.height / smallestSide);
    if (subregionCount > most) {
        return refusal(filled(Text::tr("A %1 map has space for %2, not %3"), size,
                              counted(most, Text::tr("%1 subregion"), Text::tr("%1 subregions")),
                              subregionCount));
    }

    if (subregionCount == 0)
        return layout;

    Random random(seed, "gated layout");
    const std::vector<Rect> rects = tiles(size, subregionCount);
    std::vector<Subregion> subregions;
    std::vector<Gate> gates;
    for (const auto& [rect, parent] : wander(adjoining(rects), random)) {
        const int place = int(subregions.size());
        const char* name = placeNames[place % placeNames.size()];
        const int round = place / int(placeNames.size());
        subregions.push_back(
            {.id = SubregionId::fromText(nameFrom(QString::fromLatin1(name).toLower(), round, u'-')),
             .name = nameFrom(Text::tr(name), round, u' '),
             .area = Area(rects[rect]),
             .colour = subregionColours[place % subregionColours.size()]});
        if (parent >= 0) {
            const QString key =
                nameFrom(keyNames[gates.size() % keyNames.size()], int(gates.size() / keyNames.size()), u'-');
            gates.push_back({subregions[parent].id, subregions.back().id, KeyName::fromText(key)});
        }
    }
    layout.setSubregions(std::move(subregions));
    layout.setGates(std::move(gates));
    return layout;
}

} // namespace undercroft
