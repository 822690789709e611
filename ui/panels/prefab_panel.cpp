#include "ui/panels/prefab_panel.h"

#include "core/base/text.h"
#include "core/edit/clip_layout.h"
#include "ui/controls/arranging.h"
#include "ui/controls/icons.h"
#include "ui/controls/labels.h"
#include "ui/controls/messages.h"
#include "ui/render/thumbnail.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace undercroft {
namespace {

constexpr QSize prefabTile{76, 60};
/// The whole library is read each time it is shown, so no prefab should be a whole large map.
constexpr int largestSavedPrefab = 256;

} // namespace

PrefabPanel::PrefabPanel(Workspace& workspace)
    : Panel(workspace),
      m_filter(new QLineEdit),
      m_list(new QListWidget),
      m_problems(quietLabel()),
      m_save(new QToolButton)
{
    m_filter->setObjectName("prefabFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_save->setIcon(icon("add"));
    m_save->setToolTip(tr("Save the selection as a prefab."));
    m_save->setAccessibleName(m_save->toolTip());
    m_problems->setWordWrap(true);
    m_list->setObjectName("prefabs");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(prefabTile);
    m_list->setGridSize(prefabTile + QSize(10, 10 + fontMetrics().height()));
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 0);
    column->addWidget(fieldWith(m_filter, {m_save}));
    column->addWidget(m_list);
    column->addWidget(m_problems);

    const auto pick = [this](const QModelIndex& index) {
        if (document())
            emit picked(m_library[index.row()].prefab);
    };
    connect(m_list, &QListWidget::clicked, this, pick);
    connect(m_list, &QListWidget::activated, this, pick);
    connect(m_list, &QWidget::customContextMenuRequested, this, &PrefabPanel::showMenu);
    connect(m_filter, &QLineEdit::textChanged, this, &PrefabPanel::applyFilter);
    connect(m_save, &QAbstractButton::clicked, this, &PrefabPanel::saveSelection);
    m_save->setEnabled(false);
}

void PrefabPanel::saveSelection()
{
    const Size size = document()->selection().bounds(document()->layout()).size();
    if (std::max(size.width, size.height) > largestSavedPrefab)
        return document()->refuse(
            {.message = filled(tr("A prefab is at most %1 cells a side; the selection is %2"),
                               largestSavedPrefab, size)});
    const Clip clip = Clip::of(document()->layout(), document()->selection());
    const QString suggested = clip.rooms.size() == 1 ? clip.rooms.front().name : QString();
    const QString title = tr("Save as Prefab");
    const QString name = askForName(window(), title, suggested);
    if (name.isEmpty())
        return;
    const bool taken =
        std::ranges::any_of(prefabLibrary(userPrefabFolder()), [&](const LibraryPrefab& entry) {
            return entry.prefab.name == name && !entry.isBuiltIn();
        });
    if (taken && !confirm(window(), title, filled(tr("Replace your prefab \"%1\"?"), name), tr("&Replace")))
        return;
    if (const Result<> saved = savePrefab(name, layoutFromClip(clip), userPrefabFolder()); !saved)
        return showProblem(window(), tr("The prefab was not saved"), saved.error().message);
    reload();
    if (document())
        document()->note(filled(tr("Saved \"%1\" in the Prefabs panel."), name));
}

void PrefabPanel::selectionChanged()
{
    m_save->setEnabled(document() && !document()->selection().rooms.empty());
}

void PrefabPanel::reload()
{
    QStringList problems;
    m_library = prefabLibrary(userPrefabFolder(), &problems);
    m_problems->setText(problems.join(u'\n'));
    m_problems->setVisible(!problems.isEmpty());
    m_list->clear();
    for (const LibraryPrefab& entry : m_library) {
        const Layout& layout = *entry.prefab.layout;
        QImage picture = thumbnail(layout, layout.bounds().grown(1), prefabTile * devicePixelRatioF(),
                                   MapStyle::matching(palette()));
        picture.setDevicePixelRatio(devicePixelRatioF());
        QIcon tile(QPixmap::fromImage(picture));
        tile.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
        auto* item = new QListWidgetItem(tile, entry.prefab.name, m_list);
        item->setToolTip(plainTip(filled(tr("%1, %2"), entry.prefab.name, layout.size())));
    }
    applyFilter();
}

void PrefabPanel::applyFilter()
{
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowHidden(row, !m_list->item(row)->text().contains(m_filter->text(), Qt::CaseInsensitive));
}

void PrefabPanel::showMenu(QPoint at)
{
    const QModelIndex index = m_list->indexAt(at);
    if (!index.isValid())
        return;
    const LibraryPrefab entry = m_library[index.row()];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Edit in a Tab"), this, [this, entry] { emit openRequested(entry.path); });
    menu->addAction(tr("&Delete"), this, [this, entry] { remove(entry); });
    for (QAction* action : menu->actions())
        action->setEnabled(!entry.isBuiltIn());
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

void PrefabPanel::remove(const LibraryPrefab& entry)
{
    if (!confirm(window(), tr("Delete Prefab"),
                 filled(tr("Delete the prefab \"%1\"? This cannot be undone."), entry.prefab.name),
                 tr("&Delete")))
        return;
    if (const Result<> removed = removePrefab(entry); !removed)
        showProblem(window(), tr("The prefab was not deleted"), removed.error().message);
    reload();
}

} // namespace undercroft
