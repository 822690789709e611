#include "ui/dialogs/export/skin_dialog.h"

#include "core/base/text.h"
#include "core/formats/export/tiles/skin_file.h"
#include "core/formats/export/tiles/tiled_tileset.h"
#include "ui/controls/arranging.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/controls/messages.h"
#include "ui/dialogs/dialog_size.h"
#include "ui/dialogs/export/export_preview.h"
#include "ui/dialogs/export/role_list.h"
#include "ui/dialogs/export/scene_form.h"
#include "ui/dialogs/export/sheet_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace undercroft {

SkinDialog::SkinDialog(const Layout& layout, const ExportTarget& target, QWidget* parent)
    : QDialog(parent),
      m_layout(layout),
      m_target(target),
      m_scope(choiceBox()),
      m_tileWidth(numberBox(Skin::minTileSide, Skin::maxTileSide)),
      m_tileHeight(numberBox(Skin::minTileSide, Skin::maxTileSide)),
      m_margin(numberBox(0, Skin::maxTileSide)),
      m_spacing(numberBox(0, Skin::maxTileSide)),
      m_roles(new RoleList),
      m_sheet(new SheetView),
      m_preview(new PictureView),
      m_path(new QLineEdit),
      m_status(plainLabel()),
      m_buttons(dialogButtons(*this, tr("Save")))
{
    setWindowTitle(tr("Skin"));
    const Result<Skin> loaded = target.skin.isEmpty() ? Skin{} : loadSkin(target.skin);
    m_skin = loaded.value_or(Skin{});
    if (loaded && !isTiledTileset(target.skin))
        m_loadedPath = target.skin;
    const QDir folder = QFileInfo(target.skin.isEmpty() ? target.path : target.skin).absoluteDir();
    m_path->setObjectName("skinPath");
    m_path->setText(m_loadedPath.isEmpty() ? folder.filePath("tiles.skin.json") : m_loadedPath);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_scenes = new SceneForm(layout, m_skin, folder);

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(createTilePage(), tr("&Tiles"));
    tabs->addTab(m_scenes, tr("&Godot Scenes"));
    auto* footer = new QHBoxLayout;
    auto* pathLabel = new QLabel(tr("Skin &file"));
    pathLabel->setBuddy(m_path);
    footer->addWidget(pathLabel);
    footer->addWidget(m_path, 1);
    footer->addWidget(m_buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs, 1);
    column->addWidget(m_status);
    column->addLayout(footer);
    resizeWithinWindow(*this, {1160, 660});

    refresh();
    if (!loaded)
        m_status->setText(loaded.error().message);
}

QWidget* SkinDialog::createMeasures()
{
    QPushButton* choose = actionButton(tr("&Image or Tileset…"), "chooseArt", [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Choose Art"), QFileInfo(savedPath()).path(),
            tr("Images and Tiled tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tsx *.tsj *.tmx)"));
        if (!path.isEmpty())
            openArt(path);
    });
    QWidget* row = sideBySide({choose, quietLabel(tr("Tile")), m_tileWidth, quietLabel("×"), m_tileHeight,
                               quietLabel(tr("Margin")), m_margin, quietLabel(tr("Spacing")), m_spacing});
    m_tileWidth->setObjectName("tileWidth");
    m_tileHeight->setObjectName("tileHeight");
    for (QSpinBox* box : {m_tileWidth, m_tileHeight, m_margin, m_spacing})
        connect(box, &QSpinBox::valueChanged, this, &SkinDialog::takeMeasures);
    return row;
}

QWidget* SkinDialog::createTilePage()
{
    m_scope->setObjectName("scope");
    m_scope->addItem(tr("For the whole map"));
    for (const Subregion& subregion : m_layout.subregions())
        m_scope->addItem(filled(tr("For %1"), subregion.title()), subregion.id.text());
    connect(m_scope, &QComboBox::currentIndexChanged, this, &SkinDialog::refresh);

    m_scope->setFixedWidth(310);
    m_roles->setFixedWidth(310);
    m_preview->setObjectName("skinPreview");
    connect(m_roles, &QTreeWidget::currentItemChanged, this, &SkinDialog::refresh);
    connect(m_sheet, &SheetView::tileChosen, this, &SkinDialog::assignTile);
    QPushButton* clear = actionButton(tr("&Clear Role"), "clearRole", [this] {
        look().tiles.erase(m_roles->currentRole());
        refresh();
    });

    QLabel* hint = quietLabel(tr("A click or Space gives the role a tile and moves to the next role. With "
                                 "Ctrl it adds or removes a variant, and stays."));
    hint->setWordWrap(true);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->addWidget(m_scope, 0, 0);
    grid->addWidget(createMeasures(), 0, 1, 1, 2, Qt::AlignLeft);
    grid->addWidget(m_roles, 1, 0);
    grid->addWidget(m_sheet, 1, 1);
    grid->addWidget(m_preview, 1, 2);
    grid->addWidget(clear, 2, 0);
    grid->addWidget(hint, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    return page;
}

Look& SkinDialog::look()
{
    if (m_scope->currentIndex() == 0)
        return m_skin.look;
    Look& own = m_skin.subregions[SubregionId::fromText(m_scope->currentData().toString())];
    if (own.sheet.image.isEmpty())
        own.sheet = m_skin.look.sheet;
    return own;
}

Skin SkinDialog::finishedSkin() const
{
    Skin skin = m_skin;
    std::erase_if(skin.subregions, [](const auto& entry) { return entry.second.tiles.empty(); });
    m_scenes->storeIn(skin);
    return skin;
}

void SkinDialog::openArt(const QString& path)
{
    if (isTiledTileset(path))
        return openTileset(path);
    const QSize size = QImageReader(path).size();
    if (size.isEmpty())
        return m_status->setText(filled(tr("%1 is not an image that can be read here."), path));
    look().sheet.image = QFileInfo(path).absoluteFilePath();
    look().sheet.pixels = {size.width(), size.height()};
    refresh();
}

void SkinDialog::openTileset(const QString& path)
{
    const Result<std::vector<TerrainChoice>> choices = readTiledTileset(path);
    if (!choices)
        return m_status->setText(choices.error().message);
    QStringList labels;
    for (const TerrainChoice& choice : *choices)
        labels << choice.label;
    bool chosen = true;
    const QString label = labels.size() == 1
                              ? labels.front()
                              : QInputDialog::getItem(this, tr("Walls"), tr("Which terrain is the walls?"),
                                                      labels, 0, false, &chosen);
    if (!chosen)
        return;

    const Skin& read = (*choices)[labels.indexOf(label)].skin;
    if (const Result<> valid = validateSkin(read); !valid)
        return m_status->setText(valid.error().message);
    if (m_scope->currentIndex() > 0 && !m_skin.look.tiles.empty() && read.tileSize != m_skin.tileSize)
        return m_status->setText(
            filled(tr("Its tiles are %1, and the whole map's are %2."), read.tileSize, m_skin.tileSize));
    m_skin.tileSize = read.tileSize;
    look() = read.look;
    refresh();
}

void SkinDialog::assignTile(int index, Qt::KeyboardModifiers modifiers)
{
    const RoleIndex role = m_roles->currentRole();
    if (role == roles::none)
        return;
    std::vector<int>& tiles = look().tiles[role];
    if (!modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        tiles = {index};
        m_roles->selectNextRole();
    } else if (std::erase(tiles, index) == 0) {
        tiles.push_back(index);
    } else if (tiles.empty()) {
        look().tiles.erase(role);
    }
    refresh();
}

void SkinDialog::takeMeasures()
{
    m_skin.tileSize = {m_tileWidth->value(), m_tileHeight->value()};
    look().sheet.margin = m_margin->value();
    look().sheet.spacing = m_spacing->value();
    refresh();
}

void SkinDialog::refresh()
{
    const Look& shown = look();
    for (const auto& [box, value] : {std::pair{m_tileWidth, m_skin.tileSize.width},
                                     {m_tileHeight, m_skin.tileSize.height},
                                     {m_margin, shown.sheet.margin},
                                     {m_spacing, shown.sheet.spacing}}) {
        const QSignalBlocker showing(box);
        box->setValue(value);
    }
    if (std::exchange(m_shownImagePath, shown.sheet.image) != shown.sheet.image) {
        m_shownImage = QImage(shown.sheet.image);
        m_sheet->setImage(m_shownImage);
    }
    const auto marked = shown.tiles.find(m_roles->currentRole());
    m_sheet->setTiles(shown.sheet, m_skin.tileSize,
                      marked == shown.tiles.end() ? std::vector<int>() : marked->second);
    m_roles->showLook(shown, m_shownImage, m_skin.tileSize);

    const Skin skin = finishedSkin();
    const Result<> valid = validateSkin(skin);
    m_status->setText(valid ? QString() : valid.error().message);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(valid.has_value());
    if (valid)
        m_job.start(
            [layout = m_layout, target = m_target, skin](const Progress& progress) {
                return drawTiles(TileLevel(layout, target, Collision::ByShape, skin), progress);
            },
            [this](const QImage& picture) { m_preview->setImage(picture); });
}

QString SkinDialog::savedPath() const
{
    return skinPathFrom(QFileInfo(m_target.path).absoluteDir(), m_path->text().trimmed());
}

void SkinDialog::accept()
{
    const QString path = savedPath();
    if (path != m_loadedPath && QFileInfo(path).isFile() &&
        !confirm(this, windowTitle(), filled(tr("%1 already exists. Replace it?"), path), tr("&Replace")))
        return;
    if (const Result<> saved = saveSkin(finishedSkin(), path); !saved)
        return m_status->setText(saved.error().message);
    QDialog::accept();
}

} // namespace undercroft
