#include "ui/window/docks.h"

#include "core/base/text.h"
#include "ui/controls/arranging.h"
#include "ui/controls/icons.h"
#include "ui/controls/labels.h"

#include <QDockWidget>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

#include <qdrawutil.h>

namespace undercroft {

constexpr auto dockStateKey = "window/docks";
constexpr auto dockTitleName = "dockTitle";

namespace {

/// Qt draws no frame around a floating dock that has a title bar of its own.
class FramedDock : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!isFloating())
            return;
        QPainter painter(this);
        qDrawPlainRect(&painter, rect(), palette().color(QPalette::Dark));
    }
};

/// For as long as it floats. A docked one is closed from the View menu.
void addCloseButton(QDockWidget& dock)
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("closePanel"));
    button->setIcon(icon(QStringLiteral("close")));
    button->setToolTip(Text::tr("Close this panel."));
    QObject::connect(button, &QToolButton::clicked, &dock, &QWidget::close);
    QObject::connect(&dock, &QDockWidget::topLevelChanged, button, &QObject::deleteLater);
    addToHeading(dock, button);
}

} // namespace

void bringForward(QDockWidget& dock)
{
    dock.show();
    dock.raise();
}

void addToHeading(QDockWidget& dock, QWidget* widget)
{
    dock.titleBarWidget()->layout()->addWidget(widget);
}

Docks::Docks(QMainWindow& window) : m_window(window)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
}

QDockWidget* Docks::add(const QString& id, const QString& title, Shell::Place place, QWidget* panel)
{
    auto* dock = new FramedDock(title, &m_window);
    dock->setObjectName(QStringLiteral("dock.") + id);
    dock->setWidget(panel);
    QLabel* label = plainLabel(title);
    label->setObjectName(dockTitleName);
    label->setContentsMargins(12, 2, 0, 2);
    dock->setTitleBarWidget(sideBySide({label}));
    dock->titleBarWidget()->layout()->setContentsMargins(0, 4, 0, 0);
    dock->hide();
    m_docks[place] << dock;

    QObject::connect(dock, &QDockWidget::topLevelChanged, dock, [dock](bool floating) {
        if (floating)
            addCloseButton(*dock);
    });
    // Queued, since these come while the docks are still being arranged.
    const auto rearranged = [this] { showTitles(); };
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, rearranged, Qt::QueuedConnection);
    QObject::connect(dock, &QDockWidget::dockLocationChanged, dock, rearranged, Qt::QueuedConnection);
    return dock;
}

// A dock that has a tab is named there.
void Docks::showTitles()
{
    for (const auto& [place, docks] : m_docks) {
        for (QDockWidget* dock : docks) {
            const bool alone = std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
            dock->titleBarWidget()->findChild<QLabel*>(dockTitleName)->setVisible(alone);
        }
    }
}

void Docks::reset()
{
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const auto& [place, docks] : m_docks) {
        for (QDockWidget* dock : docks) {
            // In this order: Qt does not dock one that has been removed.
            m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
            dock->setFloating(false);
            m_window.removeDockWidget(dock);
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
    showTitles();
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
