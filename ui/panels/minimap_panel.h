#pragma once

#include "ui/panels/panel.h"

#include <QImage>

namespace undercroft {

/// The whole map in its subregions' colours, with a frame around what the canvas shows. A click or a drag
/// moves the view there, and the wheel zooms it.
class MinimapPanel : public Panel {
    Q_OBJECT

public:
    explicit MinimapPanel(Workspace& workspace);

    QSize sizeHint() const override;
    /// Where the map is drawn in the widget.
    QRectF mapArea() const;

protected:
    void documentSwitched() override;
    void layoutChanged(const Diff& changes) override;
    void themeChanged() override { refresh(); }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    QRect well() const;
    QTransform cellsToWidget() const;

    QImage m_picture;
    Job m_job;
    bool m_stale = false; ///< It changed again while the picture was being made.
    QMetaObject::Connection m_viewConnection;
};

} // namespace undercroft
