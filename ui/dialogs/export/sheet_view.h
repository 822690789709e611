#pragma once

#include "core/formats/export/tiles/skin.h"
#include "ui/dialogs/export/picture_view.h"

namespace undercroft {

/// An image with its tiles outlined, to click on.
class SheetView : public PictureView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    /// `marked` are the tiles to highlight.
    void setTiles(const Sheet& sheet, Size tile, std::vector<int> marked);

signals:
    void tileClicked(int index, Qt::KeyboardModifiers modifiers);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    Sheet m_sheet;
    Size m_tile{1, 1};
    std::vector<int> m_marked;
};

} // namespace undercroft
