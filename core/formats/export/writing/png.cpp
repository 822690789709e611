#include "core/formats/export/writing/png.h"

#include <QtEndian>

#include <bit>

namespace undercroft {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";

void appendBigEndian(QByteArray& bytes, std::uint32_t number)
{
    const std::uint32_t swapped = qToBigEndian(number);
    bytes.append(reinterpret_cast<const char*>(&swapped), sizeof swapped);
}

std::uint32_t crc32Of(const QByteArray& bytes)
{
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= std::uint8_t(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc;
}

void appendChunk(QByteArray& file, const char* type, const QByteArray& data)
{
    appendBigEndian(file, data.size());
    file += type + data;
    appendBigEndian(file, crc32Of(type + data));
}

} // namespace

QByteArray encodePng(const Field<Pixel>& image)
{
    const Size size = image.bounds().size();
    QByteArray header;
    appendBigEndian(header, size.width);
    appendBigEndian(header, size.height);
    header.append("\x08\x06\0\0\0", 5); // 8 bits each of RGBA, not interlaced.

    QByteArray rows;
    for (int index = 0; index < size.area(); ++index) {
        if (index % size.width == 0)
            rows += '\0'; // The row is not filtered.
        appendBigEndian(rows, std::rotl(image[index], 8));
    }

    QByteArray file = pngSignature.toByteArray();
    appendChunk(file, "IHDR", header);
    appendChunk(file, "IDAT", qCompress(rows, 2).sliced(4)); // Qt puts a length before the zlib stream.
    appendChunk(file, "IEND", {});
    return file;
}

std::optional<Size> pngSize(const QByteArray& start)
{
    if (start.size() < 24 || !start.startsWith(pngSignature))
        return {};
    return Size{qFromBigEndian<qint32>(start.data() + 16), qFromBigEndian<qint32>(start.data() + 20)};
}

} // namespace undercroft
