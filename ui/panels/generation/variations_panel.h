#pragma once

#include "core/edit/variations.h"
#include "ui/document/draft_preview.h"
#include "ui/panels/panel.h"

#include <QTimer>

class QCheckBox;
class QLabel;
class QPushButton;

namespace undercroft {

class PictureButton;

/// A gallery of candidates for the selected room or subregion, or the whole map. Pointing at one previews it
/// on the canvas, and a click takes it. The gallery stays after a click, so that another can be tried.
class VariationsPanel : public Panel {
    Q_OBJECT

public:
    explicit VariationsPanel(Workspace& workspace);

    /// It works only while it can be seen.
    void setShown(bool shown);
    /// New candidates, for a subject of any size.
    void roll();

protected:
    void documentSwitched() override { reset(); }
    void layoutChanged(const Diff& changes) override;
    void selectionChanged() override { reset(); }
    void themeChanged() override { reset(); }

private:
    struct Candidate {
        PictureButton* button = nullptr;
        Seed seed{};
    };

    PictureButton* addCandidate();
    void reset();
    void makeCandidate(std::size_t index, int triesLeft);
    Document::Operation taking(Seed seed) const;

    QLabel* m_title;
    QCheckBox* m_anyShape;
    QPushButton* m_more;
    std::vector<Candidate> m_candidates;

    bool m_shown = false;
    bool m_taking = false;
    std::optional<VariationSubject> m_subject;
    Layout m_base; ///< What the candidates are variations of.
    std::uint32_t m_nextSeed = std::uint32_t(freshSeed());
    QTimer m_pause; ///< Lets a run of edits finish before candidates are made.
    Job m_maker;
    DraftPreview m_preview;
};

} // namespace undercroft
