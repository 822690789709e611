#include "ui/controls/picture_button.h"

#include "ui/controls/keys.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

namespace undercroft {

PictureButton::PictureButton(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::setPicture(QImage picture)
{
    m_picture = std::move(picture);
    update();
}

QSize PictureButton::pictureSize() const
{
    return size().expandedTo(sizeHint()) * devicePixelRatio();
}

bool PictureButton::event(QEvent* event)
{
    if (isEnabled() && (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn))
        emit pointedAt();
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut ||
             event->type() == QEvent::Hide)
        emit left();
    return QAbstractButton::event(event);
}

void PictureButton::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void PictureButton::paintEvent(QPaintEvent*)
{
    constexpr double cornerRadius = 5;
    constexpr int textMargin = 6;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF frame = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainterPath outline;
    outline.addRoundedRect(frame, cornerRadius, cornerRadius);

    if (m_picture.isNull()) {
        painter.fillPath(outline, palette().base());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(frame.adjusted(textMargin, 0, -textMargin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         text());
    } else {
        painter.fillPath(outline, m_picture.pixelColor(0, 0));
        QRectF target({}, QSizeF(m_picture.size()).scaled(size(), Qt::KeepAspectRatio));
        target.moveCenter(frame.center());
        painter.setClipPath(outline);
        painter.drawImage(target, m_picture);
        painter.setClipping(false);
    }
    if (isEnabled() && (isChecked() || underMouse() || hasFocus()))
        painter.strokePath(outline, QPen(palette().highlight(), isChecked() ? 2 : 1.2));
}

} // namespace undercroft
