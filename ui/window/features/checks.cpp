#include "core/base/text.h"
#include "ui/controls/controls.h"
#include "ui/panels/problems/problems_panel.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace undercroft {
namespace {

struct OverlayEntry {
    QString id;
    QString text;
    QString shortText;
    QString tip;
    Drawing (*draw)(const Checked&, const Progress&);
    Overlay::Depth depth;
};

std::vector<OverlayEntry> overlayTable()
{
    return {{"route", Text::tr("Solution &Route"), Text::tr("Route"),
             Text::tr("Show a way from the start to an exit."), drawSolution, Overlay::Depth::OverLabels},
            {"keyLinks", Text::tr("&Key-to-Lock Links"), Text::tr("Key links"),
             Text::tr("Join each lock to its keys."), drawKeyLinks, Overlay::Depth::OverLabels},
            {"distance", Text::tr("&Distance from the Start"), Text::tr("Distance"),
             Text::tr("Shade the floor by its steps from the start."), drawDistances,
             Overlay::Depth::UnderLabels},
            {"keyAreas", Text::tr("Keys Each &Area Needs"), Text::tr("Keys needed"),
             Text::tr("Name the keys that each area cannot be reached without."), drawKeyAreas,
             Overlay::Depth::UnderLabels}};
}

/// One of the overlays. While it is on, it is worked out again for each new report.
class CheckOverlay : public QObject {
public:
    CheckOverlay(const OverlayEntry& entry, Workspace& workspace, ProblemsPanel& panel)
        : QObject(&panel), m_draw(entry.draw), m_workspace(workspace), m_panel(panel), m_overlay(entry.depth)
    {
        connect(&panel, &ProblemsPanel::checkedChanged, this, &CheckOverlay::refresh);
    }

    bool isOn() const { return m_on; }
    void toggle()
    {
        m_on = !m_on;
        refresh();
    }

private:
    void refresh()
    {
        if (!m_on || !m_panel.checked()) {
            m_job.cancel();
            m_overlay.clear();
            return;
        }
        m_job.start([draw = m_draw, checked = m_panel.checked()](
                        const Progress& progress) { return draw(*checked, progress); },
                    [this](Drawing drawing) { m_overlay.show(*m_workspace.canvas(), std::move(drawing)); });
    }

    decltype(OverlayEntry::draw) m_draw;
    Workspace& m_workspace;
    ProblemsPanel& m_panel;
    DrawingOverlay m_overlay;
    Job m_job;
    bool m_on = false;
};

QToolButton* slimButton()
{
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet(QStringLiteral("QToolButton { padding: 0 2px; }"));
    return button;
}

QWidget* addOverlayCommand(Shell& shell, ProblemsPanel& panel, const OverlayEntry& entry, int number)
{
    auto* overlay = new CheckOverlay(entry, shell.workspace(), panel);
    QAction* action = shell.addCommand({.id = QStringLiteral("view.overlay.") + entry.id,
                                        .menu = Menu::View,
                                        .group = 40,
                                        .text = entry.text,
                                        .tip = entry.tip,
                                        .shortcuts = {QKeySequence(QStringLiteral("Ctrl+%1").arg(number))},
                                        .checked = [overlay] { return overlay->isOn(); },
                                        .run = [overlay] { overlay->toggle(); },
                                        .duringTakeover = true});
    action->setIconText(entry.shortText);
    QToolButton* button = slimButton();
    button->setObjectName(QStringLiteral("overlay.") + entry.id);
    button->setDefaultAction(action);
    return button;
}

QString figuresText(const Figures& figures)
{
    QStringList parts;
    if (figures.routeLength > 0) {
        parts << counted(figures.routeLength, Text::tr("Route %1 step"), Text::tr("Route %1 steps"))
              << filled(Text::tr("%1 backtracking"), figures.backtracking);
    }
    parts << counted(figures.loops, Text::tr("%1 loop"), Text::tr("%1 loops"))
          << counted(figures.deadEnds, Text::tr("%1 dead end"), Text::tr("%1 dead ends"));
    return parts.join(QStringLiteral("  ·  "));
}

/// The figures and the overlays' switches share the dock's heading, which leaves the panel to the list.
void extendHeading(Shell& shell, QDockWidget& dock, ProblemsPanel& panel)
{
    QLabel* figures = quietLabel();
    figures->setObjectName(QStringLiteral("figures"));
    figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QObject::connect(&panel, &ProblemsPanel::checkedChanged, figures, [figures, &panel] {
        figures->setText(panel.checked() ? figuresText(panel.checked()->report.figures) : QString());
    });

    QWidget* heading = dock.titleBarWidget();
    auto* bar = new QWidget;
    dock.setTitleBarWidget(bar);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 8, 3);
    heading->setContentsMargins(0, 1, 10, 0);
    row->setSpacing(4);
    row->addWidget(heading);
    heading->show();
    row->addWidget(figures, 1);
    int number = 0;
    for (const OverlayEntry& entry : overlayTable())
        row->addWidget(addOverlayCommand(shell, panel, entry, ++number));
}

void addVerdict(Shell& shell, QDockWidget& dock, ProblemsPanel& panel)
{
    QToolButton* verdict = slimButton();
    verdict->setObjectName(QStringLiteral("verdict"));
    verdict->setToolTip(Text::tr("Show the problems panel."));
    verdict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shell.addStatusWidget(verdict);
    verdict->hide();
    QObject::connect(verdict, &QToolButton::clicked, &dock, [&dock] {
        dock.show();
        dock.raise();
    });

    // Most checks are over in a blink. Only a longer one takes the old verdict away.
    auto* patience = new QTimer(verdict);
    patience->setSingleShot(true);
    patience->setInterval(300);
    const auto showChecking = [verdict] {
        verdict->setIcon({});
        verdict->setText(Text::tr("Checking…"));
    };
    QObject::connect(patience, &QTimer::timeout, verdict, showChecking);
    QObject::connect(&shell.workspace(), &Workspace::layoutChanged, patience,
                     [patience] { patience->start(); });
    QObject::connect(&shell.workspace(), &Workspace::switched, verdict,
                     [verdict, &shell] { verdict->setVisible(shell.workspace().document()); });
    QObject::connect(
        &panel, &ProblemsPanel::checkedChanged, verdict, [verdict, patience, showChecking, &panel] {
            patience->stop();
            if (!panel.checked())
                return showChecking();
            const CheckReport& report = panel.checked()->report;
            verdict->setIcon(severityIcon(
                report.problems.empty() ? std::nullopt : std::optional(report.problems.front().severity())));
            verdict->setText(report.verdict());
        });
}

} // namespace

void installChecks(Shell& shell)
{
    auto* panel = new ProblemsPanel(shell.workspace());
    QDockWidget* dock =
        shell.addPanel(QStringLiteral("problems"), Text::tr("Problems"), Shell::Place::Below, panel);
    extendHeading(shell, *dock, *panel);
    addVerdict(shell, *dock, *panel);

    const auto stepping = [dock, panel](int step) {
        return [dock, panel, step] {
            dock->show();
            dock->raise();
            panel->showNext(step);
        };
    };
    shell.addCommand({.id = "problems.next",
                      .menu = Menu::Play,
                      .group = 20,
                      .text = Text::tr("&Next Problem"),
                      .tip = Text::tr("Mark the next problem on the map, with its evidence."),
                      .shortcuts = {QKeySequence("F8")},
                      .run = stepping(1),
                      .repeats = true});
    shell.addCommand({.id = "problems.previous",
                      .menu = Menu::Play,
                      .group = 20,
                      .text = Text::tr("Pre&vious Problem"),
                      .tip = Text::tr("Mark the previous problem on the map, with its evidence."),
                      .shortcuts = {QKeySequence("Shift+F8")},
                      .run = stepping(-1),
                      .repeats = true});
    shell.addCommand({.id = "problems.fix",
                      .menu = Menu::Play,
                      .group = 20,
                      .text = Text::tr("Quick &Fix"),
                      .tip = Text::tr("Mend the marked problem, as one undo step."),
                      .shortcuts = {QKeySequence("Alt+Return")},
                      .enabled = [panel] { return panel->canFix(); },
                      .run = [panel] { panel->fix(); }});

    for (const auto signal : {&ProblemsPanel::checkedChanged, &ProblemsPanel::shownRowChanged})
        QObject::connect(panel, signal, panel, [&shell] { shell.refreshCommands(); });
    QObject::connect(&shell.tools(), &ToolHost::activeChanged, panel,
                     [panel, &shell] { panel->setFixesEnabled(!shell.tools().isTakenOver()); });
    QObject::connect(shell.action(QStringLiteral("edit.cancel")), &QAction::triggered, panel,
                     &ProblemsPanel::hideEvidence);
}

} // namespace undercroft
