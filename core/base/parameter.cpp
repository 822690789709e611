#include "core/base/parameter.h"

#include "core/base/text.h"

#include <QLocale>

#include <cmath>

namespace undercroft {
namespace {

Result<> validateNumber(const ParameterSpec& spec, double number)
{
    if (number >= spec.minimum && number <= spec.maximum)
        return {};
    return badInput(filled(Text::tr("%1 must be from %2 to %3, not %4"), spec.name,
                           parameterText(spec.minimum), parameterText(spec.maximum), parameterText(number)));
}

Result<double> parseNumber(const ParameterSpec& spec, const QString& text)
{
    bool valid = false;
    const double number = text.toDouble(&valid);
    if (!valid)
        return badInput(
            filled(Text::tr("%1 must be a number such as 2 or 0.5, not \"%2\""), spec.name, text));
    return validateNumber(spec, number).transform([&] { return number; });
}

Result<ParameterValue> parseWeights(const ParameterSpec& spec, const QString& text)
{
    Weights weights;
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const qsizetype colon = entry.lastIndexOf(u':');
        const Result<double> weight = colon < 0 ? 1.0 : parseNumber(spec, entry.mid(colon + 1));
        if (!weight)
            return failure(weight);
        weights.insert(entry.left(colon).trimmed(), *weight);
    }
    return weights;
}

} // namespace

Result<> ParameterSpec::validate(const ParameterValue& value) const
{
    if (const auto* whole = std::get_if<int>(&value))
        return validateNumber(*this, *whole);
    if (const auto* number = std::get_if<double>(&value))
        return validateNumber(*this, *number);
    if (const auto* text = std::get_if<QString>(&value); text && !choices.empty() && !choices.contains(*text))
        return badInput(
            filled(Text::tr("%1 must be one of %2, not \"%3\""), name, choices.join(", "), *text));
    if (const auto* weights = std::get_if<Weights>(&value)) {
        for (const double weight : *weights) {
            if (Result<> valid = validateNumber(*this, weight); !valid)
                return valid;
        }
    }
    return {};
}

Result<ParameterValue> ParameterSpec::parse(const QString& text, const ParameterValue& like) const
{
    if (std::holds_alternative<QString>(like))
        return validate(text).transform([&] { return ParameterValue(text); });
    if (std::holds_alternative<Weights>(like))
        return parseWeights(*this, text);
    if (std::holds_alternative<bool>(like)) {
        if (text != u"true" && text != u"false")
            return badInput(filled(Text::tr("%1 must be true or false, not \"%2\""), name, text));
        return text == u"true";
    }
    const Result<double> number = parseNumber(*this, text);
    if (!number)
        return failure(number);
    if (std::holds_alternative<double>(like))
        return *number;
    if (*number != std::floor(*number))
        return badInput(filled(Text::tr("%1 must be a whole number, not %2"), name, text));
    return int(*number);
}

QString parameterText(const ParameterValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? QStringLiteral("true") : QStringLiteral("false");
    if (const auto* whole = std::get_if<int>(&value))
        return QString::number(*whole);
    if (const auto* number = std::get_if<double>(&value))
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    if (const auto* text = std::get_if<QString>(&value))
        return *text;
    QStringList entries;
    for (const auto& [name, weight] : std::get<Weights>(value).asKeyValueRange())
        entries << name + u':' + parameterText(weight);
    return entries.join(u',');
}

} // namespace undercroft
