#include "ui/controls/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace undercroft {
namespace {

/// Qt's SVG renderer leaves `currentColor` black, so the drawing serves as a mask for the palette's colour.
class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString path, QPalette::ColorRole whenOn) : m_path(std::move(path)), m_whenOn(whenOn) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path, m_whenOn); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor tint = colour(mode, state);
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + tint.name(QColor::HexArgb) + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;

        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor colour(QIcon::Mode mode, QIcon::State state) const
    {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::ButtonText);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return palette.color(state == QIcon::On ? m_whenOn : QPalette::ButtonText);
    }

    QString m_path;
    QPalette::ColorRole m_whenOn;
};

QIcon tintedIcon(const QString& name, QPalette::ColorRole whenOn)
{
    const QString path = QStringLiteral(":/icons/%1.svg").arg(name);
    return QFile::exists(path) ? QIcon(new TintedIconEngine(path, whenOn)) : QIcon();
}

} // namespace

QIcon icon(const QString& name)
{
    return tintedIcon(name, QPalette::ButtonText);
}

QIcon toggleIcon(const QString& name)
{
    return tintedIcon(name, QPalette::HighlightedText);
}

} // namespace undercroft
