#pragma once

#include "core/formats/export/tiles/skin.h"
#include "ui/document/job.h"

#include <QDialog>
#include <QImage>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace undercroft {

class PictureView;
class RoleList;
class SceneForm;
class SheetView;

/// Makes or edits a skin by clicking tiles, or from a Tiled tileset, showing the layout in it as it goes.
class SkinDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts from the target's skin, if it has one, and previews the target's walls.
    SkinDialog(const Layout& layout, const ExportTarget& target, QWidget* parent);

    /// Takes an image, or a Tiled tileset with its roles, for the look that is being edited.
    void openArt(const QString& path);
    QString savedPath() const;
    void accept() override;

private:
    QWidget* createTilePage();
    QWidget* createMeasures();
    void openTileset(const QString& path);
    void assignTile(int index, Qt::KeyboardModifiers modifiers);
    void takeMeasures();
    void refresh();
    /// That of the chosen subregion, or of the whole map.
    Look& look();
    /// Without the subregions that were given no tiles.
    Skin finishedSkin() const;

    Layout m_layout;
    ExportTarget m_target;
    Skin m_skin;
    QString m_loadedPath; ///< The one file that saving replaces without asking.
    QString m_shownImagePath;
    QImage m_shownImage;
    QComboBox* m_scope;
    QSpinBox* m_tileWidth;
    QSpinBox* m_tileHeight;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    RoleList* m_roles;
    SheetView* m_sheet;
    PictureView* m_preview;
    SceneForm* m_scenes = nullptr;
    QLineEdit* m_path;
    QLabel* m_status;
    QDialogButtonBox* m_buttons;
    Job m_job;
};

} // namespace undercroft
