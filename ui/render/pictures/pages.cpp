#include "ui/render/pictures/pages.h"

#include "core/base/text.h"
#include "ui/render/labels.h"
#include "ui/render/map_painter.h"
#include "ui/render/pictures/page_text.h"
#include "ui/render/thumbnail.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr double millimetre = Pages::unitsPerMillimetre;
constexpr double pageMargin = 14 * millimetre;
constexpr double pageGutter = 5 * millimetre;
constexpr double legendHeight = 4 * millimetre;
constexpr double largestPrintedCell = 10 * millimetre;
constexpr double smallestNumber = 2.6 * millimetre;
constexpr double shortestColumn = 24 * millimetre;
/// The map makes way for the key only down to this.
constexpr double smallestSharedCell = 2.5 * millimetre;
/// With more cells a side, each would be well under a millimetre.
constexpr int longestPrintedSide = 256;

} // namespace

QRectF Pages::Plan::body() const
{
    return QRectF({}, paper).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
}

double Pages::Plan::columnWidth() const
{
    return (body().width() + pageGutter) / columns - pageGutter;
}

Result<Pages> Pages::make(const Layout& layout, const ExportTarget& target)
{
    const Size floor = floorBounds(layout).size();
    if (std::max(floor.width, floor.height) > longestPrintedSide) {
        return refusal(filled(Text::tr("The floor spans %1 cells, and a page can show %2 a side. A PNG in "
                                       "the print style can be larger."),
                              floor, longestPrintedSide));
    }
    Pages pages(pictureFor(layout, {.audience = target.audience}, {.style = "print", .scale = 32}),
                QPageSize(target.paper == u"letter" ? QPageSize::Letter : QPageSize::A4));
    if (pages.m_plan.headingHeight > pages.m_plan.body().height() / 2)
        return refusal(
            Text::tr("The layout's name and story would take over half of the page. Shorten them."));
    return pages;
}

Pages::Pages(Picture picture, const QPageSize& paper)
    : m_picture(std::move(picture)),
      m_paper(paper),
      m_cells(floorBounds(m_picture.layout).grown(1) & m_picture.layout.bounds()),
      m_heading(pageHeading(m_picture.layout, m_picture.numbered)),
      m_key(m_picture.numbered ? keyColumns(m_picture.layout) : std::make_unique<QTextDocument>())
{
    const auto merit = [](const Plan& plan) { return std::pair(plan.onePage, plan.cellSize); };
    const QSizeF upright = paper.size(QPageSize::Millimeter) * millimetre;
    const Plan onItsSide = planFor(upright.transposed(), 4);
    m_plan = planFor(upright, 3);
    if (merit(onItsSide) > merit(m_plan))
        m_plan = planFor(onItsSide.paper, onItsSide.columns);
}

Pages::Plan Pages::planFor(QSizeF paper, int columns)
{
    Plan plan{.paper = paper, .columns = columns};
    const QRectF body = plan.body();
    m_heading->setTextWidth(body.width());
    plan.headingHeight = m_heading->isEmpty() ? 0 : m_heading->size().height() + pageGutter;
    const double depth = body.height() - plan.headingHeight - legendHeight - 2 * pageGutter;
    const auto cellAbove = [&](double keyHeight) {
        return std::min(
            {largestPrintedCell, body.width() / m_cells.width, (depth - keyHeight) / m_cells.height});
    };
    plan.cellSize = cellAbove(0);
    if (m_key->isEmpty())
        return plan;

    // The shortest columns that hold the whole key.
    const double leastCell = std::min(plan.cellSize, smallestSharedCell);
    m_key->setTextWidth(plan.columnWidth());
    for (plan.keyHeight = std::max(shortestColumn, m_key->size().height() / columns);
         cellAbove(plan.keyHeight) >= leastCell; plan.keyHeight += 2 * millimetre) {
        m_key->setPageSize({plan.columnWidth(), plan.keyHeight});
        if (m_key->pageCount() <= columns) {
            plan.cellSize = cellAbove(plan.keyHeight);
            return plan;
        }
    }
    plan.onePage = false;
    plan.keyHeight = body.height();
    m_key->setPageSize({plan.columnWidth(), plan.keyHeight});
    return plan;
}

int Pages::count() const
{
    return m_plan.onePage ? 1 : 1 + (m_key->pageCount() + m_plan.columns - 1) / m_plan.columns;
}

void Pages::paint(QPainter& painter, int page) const
{
    const QRectF body = m_plan.body();
    painter.save();
    painter.translate(body.topLeft());
    if (page == 0) {
        m_heading->drawContents(&painter);
        painter.translate(0, m_plan.headingHeight);
        paintMap(painter);
        painter.translate(0, m_cells.height * m_plan.cellSize + pageGutter);
        paintLegend(painter, m_picture.layout, {body.width(), legendHeight});
        if (m_plan.onePage && !m_key->isEmpty())
            paintKeyColumns(painter, 0, legendHeight + pageGutter);
    } else {
        paintKeyColumns(painter, (page - 1) * m_plan.columns, 0);
    }
    painter.restore();
}

QImage Pages::image(int page) const
{
    QImage image(size().toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter, page);
    return image;
}

void Pages::paintMap(QPainter& painter) const
{
    const int scale = m_picture.scale;
    const QRect pixels(QPoint(m_cells.x, m_cells.y) * scale, QSize(m_cells.width, m_cells.height) * scale);
    painter.save();
    painter.translate((m_plan.body().width() - m_cells.width * m_plan.cellSize) / 2, 0);
    painter.scale(m_plan.cellSize / scale, m_plan.cellSize / scale);
    painter.translate(-pixels.topLeft());
    painter.setClipRect(pixels);
    MapPainter(m_picture.layout).paint(painter, pixels, {m_picture.style, double(scale)});
    if (m_picture.numbered) {
        const double cells = std::max(0.7, smallestNumber / m_plan.cellSize);
        paintRoomNumbers(painter, m_picture.layout, {*m_picture.style, double(scale), int(cells * scale)});
    }
    painter.restore();
}

void Pages::paintKeyColumns(QPainter& painter, int first, double top) const
{
    for (int column = 0; column < m_plan.columns; ++column) {
        const QRectF part(0, (first + column) * m_plan.keyHeight, m_plan.columnWidth(), m_plan.keyHeight);
        painter.save();
        painter.translate(column * (part.width() + pageGutter), top - part.top());
        m_key->drawContents(&painter, part);
        painter.restore();
    }
}

} // namespace undercroft
