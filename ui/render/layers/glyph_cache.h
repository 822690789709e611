#pragma once

#include "ui/render/layers/frame.h"

#include <QImage>
#include <QMutex>

#include <atomic>
#include <functional>
#include <string>
#include <unordered_map>

namespace undercroft {

/// Pictures of the glyphs of one style and scale. Copying one is many times quicker than stroking its curves
/// again. Several threads may share it.
class GlyphCache {
public:
    /// Draws in cells, and no farther than a cell from those that it is said to stand on.
    using Draw = std::function<void(QPainter&)>;

    /// Glyphs that look alike, wherever they stand, share a name. Vector formats still get the curves.
    void paint(QPainter& painter, const Frame& frame, const std::string& name, Rect cells, const Draw& draw);
    void clear() { m_pictures.clear(); }
    /// How many glyphs have been drawn, and not copied, so far.
    int drawnCount() const { return m_drawnCount; }

private:
    QMutex m_mutex;
    std::unordered_map<std::string, QImage> m_pictures;
    std::atomic<int> m_drawnCount = 0;
};

} // namespace undercroft
