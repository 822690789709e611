#include "ui/panels/prefab_panel.h"

#include "core/base/text.h"
#include "core/edit/clip_layout.h"
#include "ui/controls/arranging.h"
#include "ui/controls/icons.h"
#include "ui/controls/labels.h"
#include "ui/controls/messages.h"
#include "ui/document/weight.h"
#include "ui/render/thumbnail.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace undercroft {
namespace {

constexpr QSize prefabTile{76, 60};
/// The whole library is held in memory, so no prefab should be a whole large map.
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
    m_problems->setObjectName("prefabProblems");
    m_problems->setWordWrap(true);
    m_problems->hide();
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
    connect(m_list, &QListWidget::currentTextChanged, this,
            [this](const QString& name) { m_currentName = name; });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &PrefabPanel::reload);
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
    const QString name = askForName(window(), tr("Save as Prefab"), suggested);
    if (name.isEmpty())
        return;
    // A job for each, so that one save never drops another.
    auto* lookup = new Job(this);
    lookup->start([name](const Progress&) { return prefabPath(name, userPrefabFolder()); },
                  [this, lookup, name, prefab = layoutFromClip(clip)](const QString& path) {
                      save(name, prefab, path);
                      lookup->deleteLater();
                  });
}

void PrefabPanel::save(const QString& name, const Layout& prefab, const QString& path)
{
    if (QFileInfo::exists(path) && !confirm(window(), tr("Save as Prefab"),
                                            filled(tr("Replace your prefab \"%1\"?"), name), tr("&Replace")))
        return;
    if (const Result<> saved = savePrefab(name, prefab, path); !saved)
        return showProblem(window(), tr("The prefab was not saved"), saved.error().message);
    m_currentName = name;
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
    // Behind another panel's tab it counts as visible, but it is not painted.
    m_stale = true;
    update();
}

void PrefabPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (!std::exchange(m_stale, false))
        return;
    if (QFileInfo::exists(userPrefabFolder()))
        m_watcher.addPath(userPrefabFolder());
    m_reading.start([pixels = prefabTile * devicePixelRatioF(), style = &MapStyle::matching(palette())](
                        const Progress& progress) { return read(pixels, *style, progress); },
                    [this](Reading reading) { list(std::move(reading)); });
}

PrefabPanel::Reading PrefabPanel::read(QSize pixels, const MapStyle& style, const Progress& progress)
{
    Reading reading;
    reading.library = prefabLibrary(userPrefabFolder(), &reading.problems);
    for (const LibraryPrefab& entry : reading.library) {
        if (!progress.advanceTo(0))
            return {};
        const Layout& layout = *entry.prefab.layout;
        reading.pictures.push_back(thumbnail(layout, layout.bounds().grown(1), pixels, style));
    }
    return reading;
}

void PrefabPanel::list(Reading reading)
{
    dropInBackground(std::exchange(m_library, std::move(reading.library)));
    m_problems->setText(counted(int(reading.problems.size()),
                                tr("%1 file cannot be read. Point here to see why."),
                                tr("%1 files cannot be read. Point here to see why.")));
    m_problems->setToolTip(plainTip(reading.problems.join(u'\n')));
    m_problems->setVisible(!reading.problems.isEmpty());
    const QSignalBlocker keepingTheCurrentName(m_list);
    m_list->clear();
    for (std::size_t row = 0; row < m_library.size(); ++row) {
        const Prefab& prefab = m_library[row].prefab;
        QPixmap picture = QPixmap::fromImage(std::move(reading.pictures[row]));
        picture.setDevicePixelRatio(devicePixelRatioF());
        QIcon tile(picture);
        tile.addPixmap(picture, QIcon::Selected);
        auto* item = new QListWidgetItem(tile, prefab.name, m_list);
        item->setToolTip(plainTip(filled(tr("%1, %2"), prefab.name, prefab.layout->size())));
    }
    applyFilter();
    m_list->setCurrentItem(m_list->findItems(m_currentName, Qt::MatchExactly).value(0));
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
