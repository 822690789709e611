#include "ui/dialogs/export/role_list.h"

#include "core/base/text.h"
#include "core/formats/export/tiles/tile_art.h"
#include "ui/render/outline.h"

#include <QHeaderView>
#include <QPainter>

namespace undercroft {
namespace {

constexpr int roleIconSide = 2 * artSide;

QIcon roleIcon(const QImage& image)
{
    const QPixmap pixmap = QPixmap::fromImage(image.scaled(roleIconSide, roleIconSide, Qt::KeepAspectRatio));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QImage builtInPicture(const TileRole& role)
{
    QImage image(artSide, artSide, QImage::Format_ARGB32);
    QPainter painter(&image);
    for (const TileRole* layer : {&tileRoles()[roles::floor], &role}) {
        const Field<Pixel> art = drawTile(*layer, 0);
        painter.drawImage(0, 0,
                          QImage(reinterpret_cast<const uchar*>(art.values().data()), artSide, artSide,
                                 QImage::Format_ARGB32));
    }
    return image;
}

} // namespace

RoleList::RoleList(QWidget* parent) : QTreeWidget(parent)
{
    setHeaderLabels({tr("Role"), tr("Your tile")});
    setIconSize({roleIconSide, roleIconSide});
    setIndentation(14);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    header()->resizeSection(0, 180);

    QTreeWidgetItem* parentRow = invisibleRootItem();
    for (RoleIndex index = roles::floor; index < roles::count; ++index) {
        if (index == roles::firstThinWall || index == roles::firstWall) {
            parentRow = new QTreeWidgetItem(
                this, {index == roles::firstWall ? tr("Wall shapes (47)") : tr("Thin walls (15)")});
            parentRow->setFirstColumnSpanned(true);
        }
        auto* row = new QTreeWidgetItem(parentRow, {tileRoles()[index].name});
        // A wall with rock all round it is only darkness, so "wall" is pictured as a straight one.
        constexpr Neighbours eastAndWest = 4 + 64;
        const RoleIndex pictured = index == roles::anyWall ? roles::wall(eastAndWest) : index;
        row->setIcon(0, roleIcon(builtInPicture(tileRoles()[pictured])));
        row->setData(0, Qt::UserRole, index);
        m_rows[index] = row;
    }
    setCurrentItem(m_rows[roles::floor]);
}

RoleIndex RoleList::currentRole() const
{
    return currentItem() ? RoleIndex(currentItem()->data(0, Qt::UserRole).toInt()) : roles::none;
}

void RoleList::selectNextRole()
{
    if (const auto next = m_rows.upper_bound(currentRole()); next != m_rows.end())
        setCurrentItem(next->second);
}

void RoleList::showLook(const Look& look, const QImage& image, Size tile)
{
    for (const auto& [role, row] : m_rows) {
        const std::vector<int>* tiles = look.tilesFor(role);
        row->setIcon(1, tiles
                            ? roleIcon(image.copy(toQRectF(look.sheet.rectOf(tiles->front(), tile)).toRect()))
                            : QIcon());
        if (!tiles)
            row->setText(1, {});
        else if (!look.tiles.contains(role))
            row->setText(1, tr("stand-in"));
        else
            row->setText(1, tiles->size() > 1 ? filled(tr("%1 tiles"), tiles->size()) : QString());
    }
}

} // namespace undercroft
