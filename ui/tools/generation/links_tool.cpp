#include "ui/tools/generation/links_tool.h"

#include "ui/canvas/canvas.h"
#include "ui/controls/labels.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QLabel>
#include <QPainter>

namespace undercroft {

namespace {

const QColor primaryLinkColour(0xe5484d);
const QColor secondaryLinkColour(0xffc53d);
/// More would be a carpet of colour, and slow to paint.
constexpr std::size_t mostLinksInView = 25'000;

std::vector<LinksTool::DrawnLink> drawnLinks(const Layout& layout)
{
    const auto middleOf = [&](const RoomId& id) { return centreOf(layout.rooms().get(id)->cells.middle()); };
    std::vector<LinksTool::DrawnLink> drawn;
    for (Link& link : linksIn(layout, layout.bounds())) {
        const QLineF line(middleOf(link.first), middleOf(link.second));
        drawn.push_back({std::move(link), line});
    }
    return drawn;
}

double distanceToLink(QPointF point, const QLineF& line)
{
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

bool mayCross(const QLineF& line, const QRectF& area)
{
    return area.intersects(QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1));
}

QLabel* linkSwatch(const QColor& colour)
{
    QPixmap swatch(18, 4);
    swatch.fill(colour);
    QLabel* label = plainLabel();
    label->setPixmap(swatch);
    return label;
}

} // namespace

LinksTool::LinksTool(Workspace& workspace) : Tool(workspace)
{
    connect(&m_preview, &DraftPreview::refused, this, [this] {
        m_pointedIsRefused = true;
        emit changed();
    });
}

QStringList LinksTool::hints() const
{
    if (m_viewIsCrowded)
        return {tr("Zoom in to see the links")};
    if (m_pointed && m_pointedIsRefused)
        return {tr("This link cannot be built. Click: say why")};
    return {tr("Click a dashed link: build it")};
}

QList<QWidget*> LinksTool::createOptions()
{
    return {linkSwatch(primaryLinkColour), quietLabel(tr("Primary: joins the map")),
            linkSwatch(secondaryLinkColour), quietLabel(tr("Secondary: makes a loop")),
            quietLabel(tr("Dashed links are not built yet."))};
}

void LinksTool::activated()
{
    connect(&canvas(), &Canvas::viewChanged, this, &LinksTool::gatherLinksInView);
    findLinks();
}

void LinksTool::deactivated()
{
    canvas().disconnect(this);
    m_finder.cancel();
    pointAt(nullptr);
    m_inView = {};
    m_viewIsCrowded = false;
    m_links = {};
}

void LinksTool::findLinks()
{
    // The tree is that of the whole map, so that panning never changes a link's colour.
    m_finder.start([snapshot = layout()](const Progress&) { return drawnLinks(snapshot); },
                   [this](std::vector<DrawnLink> links) {
                       pointAt(nullptr);
                       m_links = std::move(links);
                       gatherLinksInView();
                   });
}

void LinksTool::gatherLinksInView()
{
    const QRectF view = canvas().visibleArea();
    m_inView.clear();
    for (const DrawnLink& drawn : m_links) {
        if (mayCross(drawn.line, view))
            m_inView.push_back(&drawn);
    }
    m_viewIsCrowded = m_inView.size() > mostLinksInView;
    if (m_viewIsCrowded)
        m_inView.clear();
    emit changed();
}

const LinksTool::DrawnLink* LinksTool::unbuiltLinkAt(const Pointer& pointer) const
{
    constexpr double reachPixels = 7;
    double nearest = reachPixels / pointer.cellPixels;
    const QRectF around(pointer.position - QPointF(nearest, nearest), QSizeF(2 * nearest, 2 * nearest));
    const DrawnLink* found = nullptr;
    for (const DrawnLink* drawn : m_inView) {
        if (drawn->link.built || !mayCross(drawn->line, around))
            continue;
        if (const double distance = distanceToLink(pointer.position, drawn->line); distance < nearest) {
            nearest = distance;
            found = drawn;
        }
    }
    // Until the links have caught up with an edit, they may name rooms that are gone.
    return m_finder.isRunning() ? nullptr : found;
}

Document::Operation LinksTool::building(const Link& link) const
{
    return [link, seed = m_seed](const Layout& snapshot, const Progress&) {
        return buildLink(snapshot, link, seed);
    };
}

void LinksTool::pointAt(const DrawnLink* link)
{
    if (std::exchange(m_pointed, link) == link)
        return;
    m_pointedIsRefused = false;
    m_preview.end();
    if (link)
        m_preview.show(document(), building(link->link));
}

void LinksTool::move(const Pointer& pointer)
{
    pointAt(unbuiltLinkAt(pointer));
}

void LinksTool::press(const Pointer& pointer)
{
    if (const DrawnLink* drawn = unbuiltLinkAt(pointer); drawn && pointer.button == Qt::LeftButton)
        document().run(tr("Build link"), building(drawn->link));
}

void LinksTool::paint(QPainter& painter, Rect /*visible*/, double cellPixels)
{
    // Far out there are too many links for dashes and outlines, and no room to see them.
    const bool detailed = cellPixels >= 4;
    const MapStyle& style = canvas().mapStyle();
    const auto stroke = [&](const QList<QLineF>& lines, const QColor& colour, double pixels, bool solid) {
        if (detailed) {
            painter.setPen(pixelPen(translucent(style.ink, solid ? 0.6 : 0.35), pixels + 1.5, cellPixels));
            painter.drawLines(lines);
        }
        painter.setPen(detailed ? pixelPen(colour, pixels, cellPixels, solid ? Qt::SolidLine : Qt::DashLine)
                                : QPen(colour, 0));
        painter.drawLines(lines);
    };
    painter.setRenderHint(QPainter::Antialiasing, detailed);

    std::array<std::array<QList<QLineF>, 2>, 2> lines;
    for (const DrawnLink* drawn : m_inView)
        lines[drawn->link.primary][drawn->link.built] << drawn->line;
    for (const bool primary : {false, true}) {
        for (const bool built : {false, true})
            stroke(lines[primary][built], primary ? primaryLinkColour : secondaryLinkColour,
                   primary ? 2.5 : 2, built);
    }
    if (m_pointed)
        stroke({m_pointed->line}, m_pointedIsRefused ? style.danger : style.accent, 4, true);
}

} // namespace undercroft
