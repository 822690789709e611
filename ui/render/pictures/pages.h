#pragma once

#include "ui/render/pictures/picture.h"

#include <QImage>
#include <QPageSize>
#include <QTextDocument>

#include <memory>

namespace undercroft {

/// A layout set out on paper: its heading, its map and its room key. All go on one page if that leaves the
/// map large enough; otherwise the map fills the first, and the key follows.
class Pages {
public:
    static constexpr int unitsPerMillimetre = 8;

    /// The target gives the audience and the paper. A map too large to read on paper is refused.
    static Result<Pages> make(const Layout& layout, const ExportTarget& target);

    const QPageSize& paper() const { return m_paper; }
    /// Upright or on its side, whichever gives the larger map.
    QSizeF size() const { return m_plan.paper; }
    int count() const;
    double cellMillimetres() const { return m_plan.cellSize / unitsPerMillimetre; }

    void paint(QPainter& painter, int page) const;
    QImage image(int page) const;

private:
    struct Plan {
        QSizeF paper;
        int columns = 0;
        double headingHeight = 0;
        double cellSize = 0;
        double keyHeight = 0;
        bool onePage = true;

        QRectF body() const;
        double columnWidth() const;
    };

    Pages(Picture picture, const QPageSize& paper);
    /// Leaves the texts laid out for that paper.
    Plan planFor(QSizeF paper, int columns);
    void paintMap(QPainter& painter) const;
    void paintKeyColumns(QPainter& painter, int first, double top) const;

    Picture m_picture;
    QPageSize m_paper;
    Rect m_cells;
    std::unique_ptr<QTextDocument> m_heading;
    std::unique_ptr<QTextDocument> m_key;
    Plan m_plan;
};

} // namespace undercroft
