#pragma once

#include "core/formats/export/tiles/skin.h"

#include <QDir>
#include <QScrollArea>

class QFormLayout;
class QLineEdit;

namespace undercroft {

/// A Godot scene for each kind of thing and passage that a layout or a skin knows.
class SceneForm : public QScrollArea {
    Q_OBJECT

public:
    /// Paths that are typed start from `folder`.
    SceneForm(const Layout& layout, const Skin& skin, const QDir& folder, QWidget* parent = nullptr);

    void storeIn(Skin& skin) const;

private:
    using Fields = std::map<QString, QLineEdit*>;

    Fields addRows(QFormLayout& form, const QString& heading, const std::map<QString, QString>& scenes);
    std::map<QString, QString> scenesIn(const Fields& fields) const;

    QDir m_folder;
    Fields m_things;
    Fields m_passages;
};

} // namespace undercroft
