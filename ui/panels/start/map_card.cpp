#include "ui/panels/start/map_card.h"

#include "ui/controls/controls.h"
#include "ui/render/thumbnail.h"

#include <QKeyEvent>
#include <QPainter>

namespace undercroft {
namespace {

constexpr QRect cardPicture(6, 6, 144, 126);
constexpr int cardGap = 10;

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

    QRect words = rect().adjusted(cardPicture.right() + 11, 12, -8, -6);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(text);
    painter.drawText(words, Qt::AlignLeft,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideRight, words.width()));

    QFont small = font();
    small.setPointSizeF(fontInfo().pointSizeF() * 0.92);
    painter.setFont(small);
    painter.setPen(translucent(text, 0.62));
    words.setTop(words.top() + fontMetrics().height() + 4);
    words.setHeight(words.height() - words.height() % painter.fontMetrics().lineSpacing());
    painter.drawText(words, Qt::AlignLeft | Qt::TextWordWrap, m_detail);
}

void MapCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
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

MapCard& CardGrid::add(const QString& title, const QString& detail, const QString& tip)
{
    MapCard* card = m_cards.emplace_back(new MapCard(title, detail, tip));
    card->setParent(this);
    card->show();
    arrange();
    return *card;
}

void CardGrid::clear()
{
    // Later, since a card's own click may be what led here.
    for (MapCard* card : std::exchange(m_cards, {})) {
        card->hide();
        card->deleteLater();
    }
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void CardGrid::arrange()
{
    QRect place;
    for (MapCard* card : m_cards) {
        const QSize size = card->sizeHint();
        if (place.isNull())
            place.setSize(size);
        else if (place.right() + cardGap + size.width() < width())
            place.translate(size.width() + cardGap, 0);
        else
            place.moveTo(0, place.y() + size.height() + cardGap);
        card->setGeometry(place);
    }
    setFixedHeight(place.bottom() + 1);
}

} // namespace undercroft
