#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "ui/render/pictures/pages.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace undercroft {
namespace {

QStringList pdfNotes(const Pages& pages)
{
    constexpr double smallestLegibleMillimetres = 2;
    QStringList notes;
    if (pages.count() > 1)
        notes << filled(Text::tr("The room key does not fit under the map, so there are %1 pages."),
                        pages.count());
    if (pages.cellMillimetres() < smallestLegibleMillimetres)
        notes << filled(Text::tr("A cell is only %1 mm wide on %2. Larger paper would read better."),
                        QString::number(pages.cellMillimetres(), 'f', 1), pages.paper().key());
    return notes;
}

Result<Export> makePdf(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    const Result<Pages> pages = Pages::make(layout, target);
    if (!pages)
        return failure(pages);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(layout.settings().name);
    pdf.setCreator(QStringLiteral("Undercroft"));
    const QSizeF size = pages->size();
    pdf.setPageLayout(
        {pages->paper(), size.width() > size.height() ? QPageLayout::Landscape : QPageLayout::Portrait, {}});

    QPainter painter(&pdf);
    painter.scale(pdf.width() / size.width(), pdf.width() / size.width());
    for (int page = 0; page < pages->count(); ++page) {
        if (!progress.advanceTo(double(page) / pages->count()))
            return cancellation();
        if (page > 0)
            pdf.newPage();
        pages->paint(painter, page);
    }
    painter.end();
    return Export{{{target.path, file.data()}}, pdfNotes(*pages)};
}

} // namespace

Exporter pdfExporter()
{
    return {.name = "pdf",
            .label = Text::tr("Page to print, with a room key"),
            .extensions = {"pdf"},
            .options = {"audience", "paper"},
            .defaults = {.audience = "referee", .paper = "a4"},
            .kind = Exporter::Kind::Picture,
            .make = makePdf};
}

} // namespace undercroft
