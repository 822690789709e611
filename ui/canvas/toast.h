#pragma once

#include "core/base/result.h"
#include "ui/canvas/overlay.h"

#include <QTimer>
#include <QWidget>

namespace undercroft {

class Canvas;

/// A short message at the foot of the canvas that goes away by itself, and the mark on the cell it is about.
class Toast : public QWidget, public Overlay {
    Q_OBJECT

public:
    explicit Toast(Canvas& canvas);

    void showNote(const QString& text);
    void showRefusal(const Error& error);
    void dismiss();
    /// Empty while it is hidden.
    const QString& text() const { return m_text; }
    /// Fits it to its text and the canvas.
    void place();

    void paint(QPainter& painter, Rect visible, double cellPixels) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showText(const QString& text, bool refusal, std::optional<Cell> cell);

    Canvas& m_canvas;
    QString m_text;
    bool m_refusal = false;
    std::optional<Cell> m_cell;
    QTimer m_timer;
};

} // namespace undercroft
