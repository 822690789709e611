#include "core/formats/read_file.h"

#include "core/base/text.h"
#include "core/formats/path_name.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace undercroft {
namespace {

Failure unreadable(const QString& source, const QString& cause)
{
    return badInput(filled(Text::tr("Cannot read %1: %2"), source, cause));
}

Result<QByteArray> readAll(QFile& file, const QString& source)
try {
    // A pipe does not know its size, so the limit is checked as it is read.
    constexpr qint64 leastStep = 1 << 20;
    const qint64 size = file.isSequential() ? 0 : file.size();
    QByteArray bytes;
    for (;;) {
        if (Result<> allowed = validateFileSize(std::max<qint64>(size, bytes.size()), source); !allowed)
            return failure(allowed);
        const QByteArray part = file.read(std::max(leastStep, size - bytes.size()));
        if (file.error() != QFileDevice::NoError)
            return unreadable(source, file.errorString());
        if (part.isEmpty())
            return bytes;
        bytes += part;
    }
} catch (const std::bad_alloc&) {
    return tooLargeForMemory(source);
}

} // namespace

Result<> validateFileSize(qint64 bytes, const QString& source)
{
    if (bytes <= maxFileBytes)
        return {};
    return badInput(filled(Text::tr("%1 is over the limit of %2 MiB for a file"),
                           source.isEmpty() ? Text::tr("The text") : source, maxFileBytes >> 20));
}

Failure tooLargeForMemory(const QString& source)
{
    return unreadable(source, Text::tr("there is not enough memory"));
}

Result<QByteArray> readFile(const QString& path)
{
    if (const auto fault = faultInPath(path))
        return unreadable(path, *fault);
    if (QFileInfo(path).isDir())
        return unreadable(path, Text::tr("it is a folder"));
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? readAll(file, path) : unreadable(path, file.errorString());
}

Result<QByteArray> readStandardInput(const QString& source)
{
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) ? readAll(input, source)
                                                  : unreadable(source, input.errorString());
}

QByteArray asUtf8(const QByteArray& bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked).decode(bytes)).toUtf8() : bytes;
}

QString locatedMessage(const QString& source, QByteArrayView text, qsizetype offset, const QString& message)
{
    const QByteArrayView before = text.first(std::clamp<qsizetype>(offset, 0, text.size()));
    const QByteArrayView inLine = before.sliced(before.lastIndexOf('\n') + 1);
    const auto line = 1 + std::ranges::count(before, '\n');
    const auto column = 1 + std::ranges::count_if(inLine, [](char byte) { return (byte & 0xc0) != 0x80; });
    if (source.isEmpty())
        return filled(Text::tr("Line %1, column %2: %3"), line, column, message);
    return filled(QStringLiteral("%1:%2:%3: %4"), source, line, column, message);
}

} // namespace undercroft
