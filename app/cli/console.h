#pragma once

#include "core/model/layout.h"

#include <functional>

/// The command line's way in and out. As FILE or OUT, "-" is the standard stream.
namespace undercroft::cli {

inline constexpr QLatin1StringView standardStream{"-"};

/// Lines to standard error, where every message goes. Any thread may call it.
void say(const QString& message);
void say(const QStringList& messages);
/// Bytes to standard output, which is for results alone.
Result<> print(const QByteArray& bytes);

/// What messages call FILE.
QString inputName(const QString& file);
Result<QByteArray> readInput(const QString& file);
Result<Layout> loadInput(const QString& file);
/// Writes the layout, then says the notes.
Result<> deliver(const Outcome& outcome, const QString& out);

/// Loads FILE, works on it and delivers the outcome. A failure writes nothing.
Result<> rewrite(const QString& file, const QString& out,
                 const std::function<Result<Outcome>(const Layout&)>& work);

/// The result of working on many files, each of which has had its own message.
class Tally {
public:
    /// Says a failure's message, if it has one.
    void add(const Result<>& result);
    /// The worst failure, with no message.
    Result<> result() const { return m_worst; }

private:
    Result<> m_worst;
};

} // namespace undercroft::cli
