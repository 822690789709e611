#include "ui/window/docks.h"

#include "ui/controls/controls.h"

#include <QDockWidget>
#include <QLabel>
#include <QSettings>

namespace undercroft {

constexpr auto dockStateKey = "window/docks";

QDockWidget* Docks::add(const QString& id, const QString& title, Shell::Place place, QWidget* panel)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QStringLiteral("dock.") + id);
    dock->setWidget(panel);
    QLabel* heading = headingLabel(title);
    heading->setContentsMargins(12, 8, 12, 4);
    dock->setTitleBarWidget(heading);
    dock->hide();
    m_docks[place] << dock;
    return dock;
}

void Docks::reset()
{
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const auto& [place, docks] : m_docks) {
        for (QDockWidget* dock : docks) {
            m_window.removeDockWidget(dock);
            dock->setFloating(false);
        }
    }
    const std::map<Shell::Place, int> heightPercent{{Shell::Place::RightTop, 18},
                                                    {Shell::Place::RightMiddle, 28},
                                                    {Shell::Place::RightBottom, 54},
                                                    {Shell::Place::Below, 16}};
    QList<QDockWidget*> fronts;
    QList<int> heights;
    for (const auto& [place, docks] : m_docks) {
        m_window.addDockWidget(
            place == Shell::Place::Below ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, docks.front());
        for (QDockWidget* dock : docks.mid(1))
            m_window.tabifyDockWidget(docks.front(), dock);
        for (QDockWidget* dock : docks)
            dock->show();
        docks.front()->raise();
        fronts << docks.front();
        heights << m_window.height() * heightPercent.at(place) / 100;
    }
    m_window.resizeDocks(fronts, heights, Qt::Vertical);
    m_window.resizeDocks({m_docks[Shell::Place::RightBottom].front()}, {300}, Qt::Horizontal);
}

void Docks::show()
{
    if (std::exchange(m_shown, true))
        return;
    reset();
    m_window.restoreState(QSettings().value(dockStateKey).toByteArray());
}

void Docks::hide()
{
    remember();
    m_shown = false;
    for (const auto& [place, docks] : m_docks) {
        for (QDockWidget* dock : docks)
            dock->hide();
    }
}

void Docks::remember()
{
    if (m_shown)
        QSettings().setValue(dockStateKey, m_window.saveState());
}

} // namespace undercroft
