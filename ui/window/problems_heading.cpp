#include "ui/window/problems_heading.h"

#include "core/base/text.h"
#include "ui/controls/arranging.h"
#include "ui/controls/labels.h"
#include "ui/panels/problems/problems_panel.h"
#include "ui/window/shell.h"

#include <QAction>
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
            {"keyAreas", Text::tr("Keys &Each Area Needs"), Text::tr("Keys needed"),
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
    auto* button = new QToolButton;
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

} // namespace

QWidget* createProblemsHeading(Shell& shell, ProblemsPanel& panel)
{
    QLabel* figures = elidedLabel();
    figures->setObjectName(QStringLiteral("figures"));
    QObject::connect(&panel, &ProblemsPanel::checkedChanged, figures, [figures, &panel] {
        figures->setText(panel.checked() ? figuresText(panel.checked()->report.figures) : QString());
    });

    QWidgetList parts{figures};
    for (const OverlayEntry& entry : overlayTable())
        parts << addOverlayCommand(shell, panel, entry, int(parts.size()));
    QWidget* heading = sideBySide(parts, 4);
    heading->setObjectName(QStringLiteral("problemsHeading"));
    heading->setContentsMargins(12, 0, 10, 2);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return heading;
}

} // namespace undercroft
