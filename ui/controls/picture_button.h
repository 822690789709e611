#pragma once

#include <QAbstractButton>
#include <QImage>

namespace undercroft {

/// A button that is a picture. It tells when the mouse or the keyboard is on it, for a preview elsewhere.
class PictureButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit PictureButton(QWidget* parent = nullptr);

    /// Fitted in the middle, with its corner's colour around it. Without one the button shows its text.
    void setPicture(QImage picture);
    const QImage& picture() const { return m_picture; }
    /// The size in device pixels at which a picture is sharp.
    QSize pictureSize() const;

    QSize sizeHint() const override { return {96, 76}; }
    QSize minimumSizeHint() const override { return {48, 48}; }

signals:
    void pointedAt();
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
};

} // namespace undercroft
