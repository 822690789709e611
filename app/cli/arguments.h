#pragma once

#include "core/base/parameter.h"
#include "core/base/random.h"
#include "core/base/text.h"

#include <QCommandLineParser>

namespace undercroft::cli {

/// A command's arguments as typed values. A bad one is remembered and reads as a default, so a command reads
/// them all and then asks for the `verdict` once, before it does any work.
class Arguments {
public:
    Arguments(QString command, const QCommandLineParser& parser)
        : m_command(std::move(command)), m_parser(parser)
    {
    }

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    /// An option that must be given.
    QString required(const QString& option);

    template <typename Id>
    std::optional<Id> name(const QString& option) const
    {
        return has(option) ? std::optional(Id::fromText(text(option))) : std::nullopt;
    }
    std::optional<int> whole(const QString& option, int minimum, int maximum);
    /// These three must be given.
    double share(const QString& option);
    Size size(const QString& option);
    Cell cell(const QString& option);

    /// Sets each member of a settings struct for which an option of its name is given.
    template <typename Owner>
    Owner parameters()
    {
        Owner owner;
        const QStringList given = m_parser.optionNames();
        for (const Parameter<Owner>& parameter : Owner::parameters()) {
            if (given.contains(parameter.spec.name))
                require(parameter.setFromText(owner, text(parameter.spec.name)), QStringLiteral("--"));
        }
        return owner;
    }

    /// `--seed`, or else a fresh one, which a good `verdict` prints.
    Seed seed();
    /// The positional arguments, of which there must be from `least` to `most`.
    QStringList files(int least, int most);
    QString file() { return files(1, 1).value(0); }
    QString output() { return required(QStringLiteral("output")); }

    void refuse(const QString& cause);
    void require(const Result<>& valid, const QString& prefix = {});
    void refuseBoth(const QString& option, const QString& other);
    /// The first bad argument, with a pointer to the help.
    Result<> verdict() const;

private:
    std::optional<std::pair<int, int>> pair(const QString& option, QChar separator, const QString& example);

    QString m_command;
    const QCommandLineParser& m_parser;
    QString m_fault;
    std::optional<Seed> m_pickedSeed;
};

} // namespace undercroft::cli
