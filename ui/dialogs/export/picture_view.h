#pragma once

#include <QGraphicsView>

namespace undercroft {

/// Shows an image fitted to its space, with crisp pixels when enlarged. The wheel zooms.
class PictureView : public QGraphicsView {
public:
    explicit PictureView(QWidget* parent = nullptr);

    /// The zoom stays if the size does.
    void setImage(const QImage& image);
    QImage image() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double fittingZoom() const;
    void setZoom(double zoom);

    QPixmap m_picture;
    QGraphicsPixmapItem* m_item;
    bool m_fitted = true;
};

} // namespace undercroft
