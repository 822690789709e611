#include "app/cli/options.h"

#include "core/generate/shapes/shape.h"
#include "core/model/export_target.h"

namespace undercroft::cli {

QCommandLineOption outputOption()
{
    return {QStringList{"o", "output"}, Text::tr("Where to write. It may be FILE; - is standard output."),
            "OUT"};
}

QCommandLineOption seedOption()
{
    return {"seed", Text::tr("The same seed gives the same result. Without it, one is picked and printed."),
            "N"};
}

QCommandLineOption sizeOption()
{
    return {"size", Text::tr("The size of a new map in cells, up to 4096x4096."), "WxH"};
}

QCommandLineOption newWallsOption()
{
    return {"walls", Text::tr("For a new map: thick keeps rooms a whole cell apart, except at a passage."),
            "thin|thick"};
}

std::optional<bool> thinWallsArgument(Arguments& arguments)
{
    if (!arguments.has("walls"))
        return {};
    arguments.require(findParameter<ExportTarget>("walls")->spec.validate(arguments.text("walls")), "--");
    return arguments.text("walls") == u"thin";
}

QCommandLineOption subregionOption()
{
    return {"subregion", Text::tr("Work within this subregion only."), "ID"};
}

QString valuesOf(const ParameterSpec& spec, const ParameterValue& like)
{
    if (!spec.choices.isEmpty())
        return spec.choices.join(u'|');
    if (std::holds_alternative<bool>(like))
        return "true|false";
    if (std::holds_alternative<QString>(like))
        return spec.name.toUpper();
    if (std::holds_alternative<Weights>(like))
        return "NAME:N,...";
    return parameterText(spec.minimum) + ".." + parameterText(spec.maximum);
}

QList<QCommandLineOption> shapeOptions()
{
    QStringList names;
    for (const Shape& shape : shapeTable())
        names << shape.name.text();
    names << prefabShape.text();
    return QList{QCommandLineOption("shape", filled(Text::tr("One of %1."), names.join(", ")), "NAME")} +
           parameterOptions<RoomParams>();
}

std::optional<ShapeName> shapeArgument(Arguments& arguments)
{
    std::optional<ShapeName> shape = arguments.name<ShapeName>("shape");
    if (shape && shape != prefabShape && !findShape(*shape))
        arguments.require(unknownShape(*shape));
    return shape;
}

RoomParams roomArguments(Arguments& arguments)
{
    arguments.refuseBoth("cells", "radius");
    return arguments.parameters<RoomParams>();
}

} // namespace undercroft::cli
