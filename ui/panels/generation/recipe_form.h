#pragma once

#include "core/model/recipe.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace undercroft {

class ParameterForm;

/// A row for each of a recipe's values that matters to its method.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    explicit RecipeForm(QWidget* parent = nullptr);

    /// Emits nothing.
    void load(const Recipe& recipe);
    /// Pops up those that may be added, in answer to `prefabsWanted`.
    void offerPrefabs(const QStringList& names);

signals:
    void prefabsWanted();
    /// While a slider is dragged.
    void edited(const undercroft::Recipe& recipe);
    void committed(const undercroft::Recipe& recipe, const QString& label);

private:
    void rebuildRows();
    Recipe with(const QString& name, const ParameterValue& value) const;

    Recipe m_recipe;
    QVBoxLayout* m_column;
    QPushButton* m_addPrefab;
    ParameterForm* m_rows = nullptr;
    QStringList m_prefabRows;
};

} // namespace undercroft
