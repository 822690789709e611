#pragma once

#include "core/formats/export/tiles/skin.h"

#include <QTreeWidget>

namespace undercroft {

/// Every tile role, pictured as the built-in tiles have it, beside the tiles that a look gives it.
class RoleList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RoleList(QWidget* parent = nullptr);

    /// `roles::none` on a heading.
    RoleIndex currentRole() const;
    void selectNextRole();
    void showLook(const Look& look, const QImage& image, Size tile);

private:
    std::map<RoleIndex, QTreeWidgetItem*> m_rows;
};

} // namespace undercroft
