#include "ui/panels/start/map_card.h"

#include "ui/controls/keys.h"
#include "ui/controls/labels.h"
#include "ui/render/thumbnail.h"

#include <QEvent>
#include <QPainter>

#include <cmath>

namespace undercroft {
namespace {

constexpr QRect cardPicture(6, 6, 144, 126);

} // namespace

MapCard::MapCard(const QString& title, const QString& detail, const QString& tip)
    : m_title(title.simplified()), m_detail(detail.simplified())
{
    setAccessibleName(title);
    setAccessibleDescription(tip);
    setToolTip(plainTip(tip));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void MapCard::showMap(Source source)
{
    m_source = std::move(source);
    m_job.start(
        [source = m_source, size = cardPicture.size() * devicePixelRatio(),
         style = &MapStyle::matching(palette())](const Progress& progress) {
            const Result<Layout> map = source(progress);
            return map ? thumbnail(*map, floorBounds(*map).grown(2), size, *style) : QImage();
        },
        [this](QImage picture) {
            m_picture = std::move(picture);
            update();
        });
}

QSize MapCard::sizeHint() const
{
    return {cardPicture.width() + 137, cardPicture.height() + 12};
}

void MapCard::paintEvent(QPaintEvent* /*event*/)
{
    const QColor text = palette().color(QPalette::WindowText);
    const bool lit = underMouse() || hasFocus();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(lit ? QPen(palette().color(QPalette::Active, QPalette::Highlight), 2) : QPen(Qt::NoPen));
    painter.setBrush(translucent(text, isDown() ? 0.14 : 0.06));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);

    painter.setPen(Qt::NoPen);
    painter.setBrush(MapStyle::matching(palette()).rock);
    painter.drawRoundedRect(cardPicture, 4, 4);
    if (!m_picture.isNull())
        painter.drawImage(cardPicture, m_picture);
    else if (!isLoading())
        icon().paint(&painter, QRect(-18, -18, 36, 36).translated(cardPicture.center()));

    QRectF words = rect().adjusted(cardPicture.right() + 11, 12, -8, -6);
    QTextOption wrapped;
    wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(titleFont(font()));
    painter.setPen(text);
    const QString title = painter.fontMetrics().elidedText(m_title, Qt::ElideRight, int(2 * words.width()));
    painter.drawText(words, title, wrapped);
    words.setTop(painter.boundingRect(words, title, wrapped).bottom() + 4);

    QFont small = font();
    small.setPointSizeF(fontInfo().pointSizeF() * 0.92);
    painter.setFont(small);
    painter.setPen(translucent(text, 0.62));
    words.setHeight(words.height() - std::fmod(words.height(), painter.fontMetrics().lineSpacing()));
    painter.setClipRect(words);
    painter.drawText(words, m_detail, wrapped);
}

void MapCard::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void MapCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_source && isVisible())
        showMap(m_source);
    QAbstractButton::changeEvent(event);
}

} // namespace undercroft
