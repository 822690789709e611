#include "ui/render/map_style.h"

#include <QPalette>

namespace undercroft {
namespace {

struct NamedColour {
    std::string_view name;
    QRgb rgb;
};

constexpr auto keyColours = std::to_array<NamedColour>({
    {"brass", 0xd9a521},   {"blue", 0x4f93e0},     {"red", 0xe0564f},    {"green", 0x4db36b},
    {"purple", 0xa673dd},  {"orange", 0xee8a35},   {"teal", 0x35b8b2},   {"pink", 0xe87fb4},
    {"gold", 0xf2cb3d},    {"yellow", 0xecd94a},   {"silver", 0xc3cad4}, {"iron", 0x8b949f},
    {"copper", 0xcf7a4a},  {"bronze", 0xb5863f},   {"jade", 0x48b890},   {"ruby", 0xdc4468},
    {"emerald", 0x35b56a}, {"sapphire", 0x5580e8}, {"amber", 0xf0a62e},  {"violet", 0xa673dd},
    {"bone", 0xe8dfc6},    {"ivory", 0xf3ecd6},    {"white", 0xf4f4f4},  {"black", 0x707480},
    {"crystal", 0x9adcec}, {"obsidian", 0x7a7090},
});
/// The first of them are far enough apart to hand out to keys with other names.
constexpr std::size_t distinctKeyColours = 8;

constexpr auto kindColours = std::to_array<NamedColour>({
    {"start", 0x3d9c58},
    {"exit", 0x8a4fc4},
    {"treasure", 0xbd8628},
    {"monster", 0xc9463d},
    {"trap", 0xd96a26},
    {"note", 0x4a82bd},
});

QColor tinted(const QColor& base, const Subregion* subregion, double share)
{
    return subregion ? mixed(base, toQColor(subregion->shownColour()), share) : base;
}

} // namespace

const MapStyle& MapStyle::dark()
{
    static const MapStyle style{
        .backdrop = QRgb(0x111318),
        .rock = QRgb(0x1a1d24),
        .rim = QRgb(0x3a404d),
        .floor = QRgb(0xf1ead8),
        .ink = QRgb(0x0e0f13),
        .door = QRgb(0xb0733a),
        .secret = QRgb(0x9448d0),
        .label = QRgb(0x4d493f),
        .selection = QRgb(0x56c2ff),
        .accent = QRgb(0x4a90e8),
        .danger = QRgb(0xf0544a),
        .warning = QRgb(0xe0a820),
        .success = QRgb(0x43a860),
    };
    return style;
}

const MapStyle& MapStyle::light()
{
    static const MapStyle style = [] {
        MapStyle changed = dark();
        changed.backdrop = QRgb(0xdfe2e8);
        changed.rock = QRgb(0xc6cbd4);
        changed.rim = QRgb(0xa3aab7);
        changed.floor = QRgb(0xfffbee);
        changed.ink = QRgb(0x23262e);
        changed.selection = QRgb(0x1fa2f5);
        changed.accent = QRgb(0x2a70d0);
        changed.danger = QRgb(0xd9362c);
        return changed;
    }();
    return style;
}

const MapStyle& MapStyle::print()
{
    static const MapStyle style = [] {
        MapStyle changed = light();
        changed.backdrop = changed.rock = changed.rim = changed.floor = changed.door = Qt::white;
        changed.ink = changed.secret = changed.label = Qt::black;
        changed.forPrint = true;
        changed.showsPins = false;
        return changed;
    }();
    return style;
}

const MapStyle& MapStyle::exported()
{
    static const MapStyle style = [] {
        MapStyle changed = dark();
        changed.showsPins = false;
        return changed;
    }();
    return style;
}

const MapStyle& MapStyle::matching(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor MapStyle::rockIn(const Subregion* subregion) const
{
    return forPrint ? rock : tinted(rock, subregion, rock.lightness() < 128 && !silhouette ? 0.09 : 0.18);
}

QColor MapStyle::floorIn(const Subregion* subregion) const
{
    return forPrint ? floor : tinted(floor, subregion, silhouette ? 1 : 0.15);
}

QColor MapStyle::corridorIn(const Subregion* subregion) const
{
    return forPrint ? floor : mixed(floorIn(subregion), QRgb(0x6b5c3a), 0.2);
}

QColor mixed(const QColor& base, const QColor& other, double share)
{
    const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(base.red(), other.red()), mix(base.green(), other.green()), mix(base.blue(), other.blue())};
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

QColor textColourOn(const QColor& ground)
{
    return qGray(ground.rgb()) > 128 ? MapStyle::dark().ink : QColor(Qt::white);
}

QColor toQColor(Colour colour)
{
    return QRgb(colour);
}

QColor keyColour(const KeyName& key)
{
    const auto named = std::ranges::find_if(
        keyColours, [&](const NamedColour& colour) { return key.utf8().starts_with(colour.name); });
    return named != keyColours.end() ? named->rgb
                                     : keyColours[stableHash(key.utf8()) % distinctKeyColours].rgb;
}

QColor thingColour(const Thing& thing)
{
    if (thing.kind == kinds::key)
        return keyColour(thing.key);
    const auto named = std::ranges::find(kindColours, thing.kind.utf8(), &NamedColour::name);
    if (named != kindColours.end())
        return named->rgb;
    return QColor::fromHsl(int(stableHash(thing.kind.utf8()) % 360), 110, 100);
}

} // namespace undercroft
