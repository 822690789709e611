#include "ui/window/main_window.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/window/features.h"
#include "ui/window/options_bar.h"
#include "ui/window/status_bar.h"
#include "ui/window/tool_bars.h"

#include <QAbstractSpinBox>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>

namespace undercroft {
namespace {

constexpr auto geometryKey = "window/geometry";

QStringList localFilesOf(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Services services, const QStringList& paths)
    : m_services(std::move(services)),
      m_optionsBar(new OptionsBar(*this)),
      m_tabs(new DocumentTabs(m_workspace, m_optionsBar)),
      m_files(*this, *m_tabs),
      m_inspector(new Inspector(m_workspace))
{
    // First, so that they are read while the window is built, and the start page is never painted in vain.
    for (const QString& path : paths)
        m_files.open(path);
    setAcceptDrops(true);
    setCentralWidget(m_tabs);
    setStatusBar(new StatusBar(m_workspace, m_tools));
    addPanel(QStringLiteral("inspector"), tr("Inspector"), Place::RightBottom, m_inspector);
    installFeatures(*this);
    m_commands.fillMenus(*menuBar());
    addToolBar(Qt::TopToolBarArea, createCommandBar(*this));
    addToolBar(Qt::LeftToolBarArea, createToolStrip(*this));
    m_optionsBar->showActiveTool();

    connect(&m_commands, &CommandSet::aboutToRun, this, &MainWindow::commitTyping);
    connect(&m_workspace, &Workspace::statusChanged, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::switched, this, &MainWindow::showChrome);
    connect(&m_workspace, &Workspace::opened, this,
            [](Document&, Canvas& canvas) { canvas.setAcceptDrops(false); });
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1520, 940).boundedTo(screen()->availableSize() * 0.95));
    showChrome();
    m_commands.refresh();
}

MainWindow::~MainWindow()
{
    // Widgets and features hold references to the members, which would otherwise go first.
    m_workspace.setCurrent(nullptr, nullptr);
    m_workspace.blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
    delete statusBar();
}

QDockWidget* MainWindow::addPanel(const QString& id, const QString& title, Place place, QWidget* panel)
{
    QDockWidget* dock = m_docks.add(id, title, place, panel);
    addCommand({.id = QStringLiteral("view.panel.") + id,
                .menu = Menu::View,
                .group = 80,
                .text = title,
                .tip = tr("Show or hide this panel."),
                .checked = [dock] { return !dock->isHidden(); },
                .run =
                    [dock] {
                        if (dock->isHidden())
                            bringForward(*dock);
                        else
                            dock->hide();
                    }});
    return dock;
}

void MainWindow::addInspectorSection(QWidget* section)
{
    m_inspector->addSection(section);
}

void MainWindow::addStatusWidget(QWidget* widget)
{
    statusBar()->addPermanentWidget(widget);
}

void MainWindow::showTitle()
{
    const Document* document = m_workspace.document();
    // Qt reads "[*]" as the place of the modified mark, and a doubled one as text.
    setWindowTitle(document ? document->title().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(document && document->isModified());
}

void MainWindow::showChrome()
{
    const bool editing = m_workspace.document() != nullptr;
    if (editing)
        m_docks.show();
    else
        m_docks.hide();
    for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->setVisible(editing);
    showTitle();
}

// A field commits when it loses the focus, so that Ctrl+S saves the name that is still being typed.
void MainWindow::commitTyping()
{
    const bool typing = qobject_cast<QLineEdit*>(focusWidget()) ||
                        qobject_cast<QPlainTextEdit*>(focusWidget()) ||
                        qobject_cast<QAbstractSpinBox*>(focusWidget());
    if (typing && m_workspace.canvas())
        m_workspace.canvas()->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    commitTyping();
    event->setAccepted(m_files.mayCloseAll());
    if (event->isAccepted()) {
        QSettings().setValue(geometryKey, saveGeometry());
        m_docks.remember();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesOf(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QString& path : localFilesOf(*event->mimeData()))
        openFile(path);
}

} // namespace undercroft
