#pragma once

#include "core/generate/links.h"
#include "ui/document/draft_preview.h"
#include "ui/tools/tool.h"

#include <QLineF>

namespace undercroft {

/// Draws the links between neighbouring rooms, primary red and secondary yellow, and builds the one clicked.
class LinksTool : public Tool {
    Q_OBJECT

public:
    struct DrawnLink {
        Link link;
        QLineF line; ///< From the middle of one room to that of the other.
    };

    explicit LinksTool(Workspace& workspace);

    const std::vector<DrawnLink>& links() const { return m_links; }
    /// Whether there are too many in view to draw or to click.
    bool viewIsCrowded() const { return m_viewIsCrowded; }

    QStringList hints() const override;
    Qt::CursorShape cursor() const override { return m_pointed ? Qt::PointingHandCursor : Qt::ArrowCursor; }
    QList<QWidget*> createOptions() override;
    void activated() override;
    void layoutChanged() override { findLinks(); }
    void deactivated() override;
    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer&) override {}
    void move(const Pointer& pointer) override;
    void leave() override { pointAt(nullptr); }
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

private:
    void findLinks();
    void gatherLinksInView();
    const DrawnLink* unbuiltLinkAt(const Pointer& pointer) const;
    void pointAt(const DrawnLink* link);
    Document::Operation building(const Link& link) const;

    Job m_finder;
    DraftPreview m_preview;
    Seed m_seed = freshSeed();
    std::vector<DrawnLink> m_links;
    std::vector<const DrawnLink*> m_inView; ///< None while the view is crowded.
    bool m_viewIsCrowded = false;
    const DrawnLink* m_pointed = nullptr;
    bool m_pointedIsRefused = false;
};

} // namespace undercroft
