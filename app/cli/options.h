#pragma once

#include "app/cli/command.h"
#include "core/model/room.h"

/// The options that several commands share.
namespace undercroft::cli {

QCommandLineOption outputOption();
QCommandLineOption seedOption();
QCommandLineOption sizeOption();
QCommandLineOption subregionOption();

QCommandLineOption newWallsOption();
/// Whether `--walls` allows thin walls, if it is given.
std::optional<bool> thinWallsArgument(Arguments& arguments);

/// What a parameter takes: "thin|thick", "0..1".
QString valuesOf(const ParameterSpec& spec, const ParameterValue& like);

/// An option for each parameter of a settings struct, for `Arguments::parameters` to read.
template <typename Owner>
QList<QCommandLineOption> parameterOptions(const QStringList& except = {})
{
    QList<QCommandLineOption> options;
    for (const Parameter<Owner>& parameter : Owner::parameters()) {
        if (const ParameterSpec& spec = parameter.spec; !except.contains(spec.name))
            options << QCommandLineOption(spec.name, spec.help, valuesOf(spec, parameter.get({})));
    }
    return options;
}

/// `--shape` and the options that size it.
QList<QCommandLineOption> shapeOptions();
std::optional<ShapeName> shapeArgument(Arguments& arguments);
RoomParams roomArguments(Arguments& arguments);

} // namespace undercroft::cli
