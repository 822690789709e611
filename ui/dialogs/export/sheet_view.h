#pragma once

#include "core/formats/export/tiles/skin.h"
#include "ui/dialogs/export/picture_view.h"

namespace undercroft {

/// An image with its tiles outlined, to choose from by a click, or by the arrow keys and Space.
class SheetView : public PictureView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    /// `marked` are the tiles to highlight.
    void setTiles(const Sheet& sheet, Size tile, std::vector<int> marked);

signals:
    void tileChosen(int index, Qt::KeyboardModifiers modifiers);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    Rect tiles() const;
    int indexOf(Cell tile) const;

    Sheet m_sheet;
    Size m_tile{1, 1};
    std::vector<int> m_marked;
    Cell m_current; ///< Where the keyboard is.
};

} // namespace undercroft
