#pragma once

#include <QWidget>

#include <vector>

namespace undercroft {

class MapCard;

/// Cards in rows, as many to a row as fit.
class CardGrid : public QWidget {
    Q_OBJECT

public:
    MapCard& add(const QString& title, const QString& detail, const QString& tip);
    void clear();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::vector<MapCard*> m_cards;
};

} // namespace undercroft
