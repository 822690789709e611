#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/model/limits.h"

#include <limits>

namespace undercroft::cli {

QString Arguments::required(const QString& option)
{
    if (text(option).isEmpty())
        refuse(filled(Text::tr("%1 is required"), option == u"output" ? "-o OUT" : "--" + option));
    return text(option);
}

std::optional<int> Arguments::whole(const QString& option, int minimum, int maximum)
{
    if (!has(option))
        return {};
    const ParameterSpec spec{.name = "--" + option, .minimum = double(minimum), .maximum = double(maximum)};
    const Result<ParameterValue> value = spec.parse(text(option), 0);
    if (!value)
        refuse(value.error().message);
    return std::get<int>(value.value_or(minimum));
}

double Arguments::share(const QString& option)
{
    const ParameterSpec spec{.name = "--" + option, .maximum = 1};
    const Result<ParameterValue> value = spec.parse(required(option), 0.0);
    if (!value)
        refuse(value.error().message);
    return std::get<double>(value.value_or(0.0));
}

std::optional<std::pair<int, int>> Arguments::pair(const QString& option, QChar separator,
                                                   const QString& example)
{
    const QStringList parts = required(option).split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive);
    bool firstValid = false;
    bool secondValid = false;
    const std::pair numbers{parts.value(0).toInt(&firstValid), parts.value(1).toInt(&secondValid)};
    if (parts.size() == 2 && firstValid && secondValid)
        return numbers;
    refuse(filled(Text::tr("--%1 takes two whole numbers, as in %2, not \"%3\""), option, example,
                  text(option)));
    return {};
}

Size Arguments::size(const QString& option)
{
    const auto [width, height] = pair(option, u'x', "64x56").value_or(std::pair(1, 1));
    require(validateSize({width, height}));
    return {width, height};
}

Cell Arguments::cell(const QString& option)
{
    const auto [x, y] = pair(option, u',', "12,7").value_or(std::pair(0, 0));
    return {x, y};
}

Seed Arguments::seed()
{
    if (!has("seed"))
        return m_pickedSeed.emplace(freshSeed());
    bool valid = false;
    const Seed seed{text("seed").toUInt(&valid)};
    if (!valid)
        refuse(filled(Text::tr("--seed must be a whole number from 0 to %1, not \"%2\""),
                      std::numeric_limits<std::uint32_t>::max(), text("seed")));
    return seed;
}

QStringList Arguments::files(int least, int most)
{
    QStringList given = m_parser.positionalArguments();
    if (given.size() < least)
        refuse(Text::tr("FILE is required"));
    if (given.size() > most)
        refuse(filled(Text::tr("Unexpected argument \"%1\""), given[most]));
    return given;
}

void Arguments::refuse(const QString& cause)
{
    if (m_fault.isEmpty())
        m_fault = cause;
}

void Arguments::require(const Result<>& valid, const QString& prefix)
{
    if (!valid)
        refuse(prefix + valid.error().message);
}

void Arguments::refuseBoth(const QString& option, const QString& other)
{
    if (has(option) && has(other))
        refuse(filled(Text::tr("Give --%1 or --%2, not both"), option, other));
}

Result<> Arguments::verdict() const
{
    if (!m_fault.isEmpty())
        return badInput(filled(Text::tr("%1\nSee: undercroft-cli %2 --help"), m_fault, m_command));
    if (m_pickedSeed)
        say(filled(Text::tr("Seed %1"), qint64(*m_pickedSeed)));
    return {};
}

} // namespace undercroft::cli
