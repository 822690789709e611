#include "ui/panels/start/card_grid.h"

#include "ui/panels/start/map_card.h"

namespace undercroft {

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
    constexpr int cardGap = 10;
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
