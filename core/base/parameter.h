#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <span>
#include <variant>

namespace undercroft {

/// Relative chances, by name.
using Weights = QMap<QString, double>;
using ParameterValue = std::variant<bool, int, double, QString, Weights>;

/// The one description of a setting. Its form row, its command-line flag and its key in a file come from it.
struct ParameterSpec {
    QString name; ///< In files and on the command line.
    QString label;
    QString help;
    double minimum = 0; ///< For numbers, and for each weight.
    double maximum = 0;
    QStringList choices; ///< For text; none allows any.

    Result<> validate(const ParameterValue& value) const;
    /// Reads typed text as the type that `like` holds, and validates it. Weights are "cave:3,round:1".
    Result<ParameterValue> parse(const QString& text, const ParameterValue& like) const;
};

/// A described member of a settings struct. Its default is what a new `Owner` holds.
template <typename Owner>
struct Parameter {
    ParameterSpec spec;
    std::variant<bool Owner::*, int Owner::*, double Owner::*, QString Owner::*, Weights Owner::*> member;

    ParameterValue get(const Owner& owner) const
    {
        return std::visit([&](auto field) { return ParameterValue(owner.*field); }, member);
    }
    /// The value must hold the member's type.
    void set(Owner& owner, const ParameterValue& value) const
    {
        std::visit([&]<typename Type>(Type Owner::* field) { owner.*field = std::get<Type>(value); }, member);
    }
    Result<> setFromText(Owner& owner, const QString& text) const
    {
        return spec.parse(text, get(owner)).transform([&](const ParameterValue& value) {
            set(owner, value);
        });
    }
};

/// Null if `Owner::parameters()` has none of that name.
template <typename Owner>
const Parameter<Owner>* findParameter(QAnyStringView name)
{
    for (const Parameter<Owner>& parameter : Owner::parameters()) {
        if (parameter.spec.name == name)
            return &parameter;
    }
    return nullptr;
}

/// The spelling that `ParameterSpec::parse` reads.
QString parameterText(const ParameterValue& value);

} // namespace undercroft
