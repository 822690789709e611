#include "core/base/text.h"
#include "ui/panels/problems/problems_panel.h"
#include "ui/window/docks.h"
#include "ui/window/features.h"
#include "ui/window/problems_heading.h"
#include "ui/window/shell.h"

#include <QAction>
#include <QDockWidget>
#include <QTimer>
#include <QToolButton>

namespace undercroft {
namespace {

void addVerdict(Shell& shell, QDockWidget& dock, ProblemsPanel& panel)
{
    auto* verdict = new QToolButton;
    verdict->setObjectName(QStringLiteral("verdict"));
    verdict->setToolTip(Text::tr("Show the problems panel."));
    verdict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shell.addStatusWidget(verdict);
    verdict->hide();
    QObject::connect(verdict, &QToolButton::clicked, &dock, [&dock] { bringForward(dock); });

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
    addToHeading(*dock, createProblemsHeading(shell, *panel));
    addVerdict(shell, *dock, *panel);

    const auto stepping = [dock, panel](int step) {
        return [dock, panel, step] {
            bringForward(*dock);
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
