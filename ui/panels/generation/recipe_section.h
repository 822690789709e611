#pragma once

#include "ui/document/draft_preview.h"
#include "ui/panels/panel.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace undercroft {

class PictureButton;
class PresetBar;
class RecipeForm;
struct LibraryPrefab;

/// The inspector's editor for the recipe of the selected subregion, or with nothing selected the layout's.
///
/// A change is an undo step of the recipe alone. A picture shows what it would generate, and so does the
/// canvas from then until the mouse leaves; Generate takes exactly that.
class RecipeSection : public Panel {
    Q_OBJECT

public:
    RecipeSection(Workspace& workspace, const QString& presetFolder, QString prefabFolder);

protected:
    void documentSwitched() override { selectionChanged(); }
    void layoutChanged(const Diff&) override { refresh(); }
    void selectionChanged() override;
    void themeChanged() override { m_pause.start(); }
    void showEvent(QShowEvent*) override { m_pause.start(); }
    void leaveEvent(QEvent*) override { stopFollowing(); }

private:
    QLayout* createPreview();
    const Subregion* subregion() const;
    void offerPrefabs(const std::vector<LibraryPrefab>& library);
    void refresh();
    void commit(const QString& step, const Recipe& recipe, std::span<const Prefab> prefabs);
    void tryOut(const Recipe& recipe);
    void updatePreviews();
    void stopFollowing();
    Document::Operation generation() const;

    QString m_prefabFolder;
    QLabel* m_heading;
    QPushButton* m_followLayout;
    PresetBar* m_presets;
    PictureButton* m_picture;
    QLabel* m_figures;
    RecipeForm* m_form;

    std::optional<SubregionId> m_subregion;
    Recipe m_recipe; ///< Ahead of the layout's while a slider is dragged.
    Seed m_seed = freshSeed();
    bool m_canvasFollows = false;
    QTimer m_pause; ///< Lets a run of edits finish before the picture is made.
    Job m_painter;
    Job m_reader;
    std::vector<Prefab> m_offered; ///< The layout's own prefabs and then the library's, when last listed.
    DraftPreview m_preview;
};

} // namespace undercroft
