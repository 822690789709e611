#include "ui/window/status_bar.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/labels.h"
#include "ui/tools/tool_host.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

namespace undercroft {

StatusBar::StatusBar(Workspace& workspace, ToolHost& tools)
    : m_workspace(workspace),
      m_tools(tools),
      m_hints(elidedLabel()),
      m_work(new QWidget),
      m_workName(plainLabel()),
      m_progress(new QProgressBar),
      m_place(plainLabel()),
      m_zoom(plainLabel())
{
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 10, 0);
    // Otherwise the map would jump whenever an icon or a button comes or goes here.
    setFixedHeight(std::max(fontMetrics().height(), style()->pixelMetric(QStyle::PM_SmallIconSize)) + 10);
    m_hints->setObjectName(QStringLiteral("hints"));
    m_place->setObjectName(QStringLiteral("place"));
    m_place->setMaximumWidth(420);
    m_zoom->setObjectName(QStringLiteral("zoom"));
    m_zoom->setContentsMargins(16, 0, 10, 0);
    m_progress->setFixedWidth(120);

    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, this, [this] { m_workspace.document()->cancelOperations(); });
    auto* row = new QHBoxLayout(m_work);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_workName, m_progress, cancel})
        row->addWidget(part);

    addWidget(m_hints, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_work, m_place, m_zoom})
        addPermanentWidget(part);
    m_work->hide();

    // Work that is over in a blink shows nothing, so the bar does not flicker.
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(120);
    connect(patience, &QTimer::timeout, this, &StatusBar::showWork);
    connect(&workspace, &Workspace::jobChanged, this, [this, patience] {
        // Until the work says how far it is, the bar only shows that it goes on.
        m_progress->setRange(0, 0);
        if (m_work->isVisible())
            showWork();
        patience->start();
    });

    connect(&tools, &ToolHost::hintsChanged, this, &StatusBar::showHints);
    connect(this, &QStatusBar::messageChanged, this, &StatusBar::showHints);
    connect(&workspace, &Workspace::layoutChanged, this, &StatusBar::showPlace);
    connect(&workspace, &Workspace::switched, this, [this] {
        m_hovered.reset();
        showPlace();
        showZoom();
        showWork();
    });
    connect(&workspace, &Workspace::opened, this, [this](Document& document, Canvas& canvas) {
        connect(&canvas, &Canvas::viewChanged, this, &StatusBar::showZoom);
        connect(&canvas, &Canvas::hovered, this, [this](std::optional<Cell> cell) {
            m_hovered = cell;
            showPlace();
        });
        connect(&document.job(), &Job::progressed, this, [this, &document](double share) {
            if (&document != m_workspace.document())
                return;
            m_progress->setRange(0, 100);
            m_progress->setValue(qRound(share * 100));
        });
    });
}

void StatusBar::showHints()
{
    // QStatusBar hides the label under a message, but shows it again whenever the bar is laid out anew.
    const bool wanted = m_workspace.document() && currentMessage().isEmpty();
    m_hints->setText(wanted ? m_tools.active().hints().join(QStringLiteral("      ")) : QString());
}

void StatusBar::showPlace()
{
    const Document* document = m_workspace.document();
    if (!document || !m_hovered || !document->layout().bounds().contains(*m_hovered))
        return m_place->clear();
    const Layout& layout = document->layout();
    QStringList parts{filled(QStringLiteral("%1, %2"), m_hovered->x, m_hovered->y)};
    if (const Room* room = layout.rooms().get(layout.roomAt(*m_hovered)))
        parts << describe(*room);
    if (const Subregion* subregion = layout.subregions().at(*m_hovered))
        parts << subregion->title();
    m_place->setText(parts.join(QStringLiteral("  ·  ")).replace(u'\n', u' '));
}

void StatusBar::showZoom()
{
    const Canvas* canvas = m_workspace.canvas();
    m_zoom->setText(canvas ? filled(tr("%1%"), qRound(canvas->cellPixels() / Canvas::actualCellPixels * 100))
                           : QString());
}

void StatusBar::showWork()
{
    const QString name = m_workspace.document() ? m_workspace.document()->runningOperation() : QString();
    m_workName->setText(name);
    m_work->setVisible(!name.isEmpty());
}

} // namespace undercroft
