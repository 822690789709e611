#include "ui/render/layers/layers.h"
#include "ui/render/layers/tints.h"

#include <QPainter>

namespace undercroft {
namespace {

/// Reads the colour under one point of each pixel, a line of pixels at a time.
class Sampler {
public:
    /// `phase` is how far into a pixel, across and down, the point lies.
    Sampler(const Frame& frame, TintedRows& tints, QRect pixels, double phase)
        : m_frame(frame), m_tints(tints), m_phase(phase), m_colours(pixels.width())
    {
        for (int x = pixels.left(); x <= pixels.right(); ++x)
            m_columns.push_back(cellUnder(x, frame.layout.size().width));
    }

    std::span<const QRgb> line(int pixelY)
    {
        if (const int y = cellUnder(pixelY, m_frame.layout.size().height); y != m_y) {
            m_y = y;
            std::size_t sample = 0;
            m_tints.forEachStretch({y, m_columns.front(), m_columns.back() + 1},
                                   [&](Run stretch, const Tints& tints) { read(stretch, tints, sample); });
        }
        return m_colours;
    }

private:
    int cellUnder(int pixel, int cells) const
    {
        return std::min(int((pixel + m_phase) / m_frame.scale), cells - 1);
    }

    void read(Run stretch, const Tints& tints, std::size_t& next)
    {
        static constexpr Layout::GridChunk allRock{};
        const RoomRole* roles = m_frame.roles.data();
        std::size_t sample = next;
        forEachChunkPart(stretch.rect(), [&](Cell chunk, Rect part) {
            const Layout::GridChunk* grid = m_frame.layout.gridChunk(chunk);
            const RoomHandle* row = (grid ? grid : &allRock)->data() + indexInChunk({0, stretch.y});
            for (; sample < m_columns.size() && m_columns[sample] < part.right(); ++sample)
                m_colours[sample] = tints.fill[roles[row[unsigned(m_columns[sample]) % chunkSide].slot]];
        });
        next = sample;
    }

    const Frame& m_frame;
    TintedRows& m_tints;
    double m_phase;
    std::vector<int> m_columns;
    std::vector<QRgb> m_colours;
    int m_y = -1;
};

QRgb average(QRgb a, QRgb b)
{
    return (a & b) + (((a ^ b) & 0xfefefefeU) >> 1U);
}

} // namespace

void paintOverview(QPainter& painter, const Frame& frame)
{
    const QRect pixels = frame.pixels & frame.pixelsOf(frame.layout.bounds());
    if (pixels.isEmpty())
        return;
    // With no room for an outline, colour alone shows the selection.
    TintedRows tints(frame, 0.7);
    // Under a pixel a cell, two samples on the diagonal keep corridors from vanishing between pixels.
    const bool blended = frame.scale < 1;
    Sampler upper(frame, tints, pixels, blended ? 0.25 : 0.5);
    Sampler lower(frame, tints, pixels, 0.75);

    QImage image(pixels.size(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const std::span<const QRgb> first = upper.line(pixels.top() + y);
        if (blended)
            std::ranges::transform(first, lower.line(pixels.top() + y), line, &average);
        else
            std::ranges::copy(first, line);
    }
    painter.drawImage(pixels.topLeft(), image);
}

} // namespace undercroft
