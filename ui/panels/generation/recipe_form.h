#pragma once

#include "core/model/recipe.h"

#include <QWidget>

class QVBoxLayout;

namespace undercroft {

class ParameterForm;

/// A row for each of a recipe's values that matters to its method.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// `prefabNames` is asked for those that may be added, each time their list opens.
    explicit RecipeForm(std::function<QStringList()> prefabNames, QWidget* parent = nullptr);

    /// Emits nothing.
    void load(const Recipe& recipe);

signals:
    /// While a slider is dragged.
    void edited(const undercroft::Recipe& recipe);
    void committed(const undercroft::Recipe& recipe, const QString& label);

private:
    void rebuildRows();
    Recipe with(const QString& name, const ParameterValue& value) const;

    Recipe m_recipe;
    QVBoxLayout* m_column;
    ParameterForm* m_rows = nullptr;
    QStringList m_prefabRows;
};

} // namespace undercroft
