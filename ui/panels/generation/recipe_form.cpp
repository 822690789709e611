#include "ui/panels/generation/recipe_form.h"

#include "core/generate/shapes/shape.h"
#include "ui/controls/labels.h"
#include "ui/controls/parameter_form.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace undercroft {

RecipeForm::RecipeForm(QWidget* parent)
    : QWidget(parent),
      m_column(new QVBoxLayout(this)),
      m_addPrefab(new QPushButton(tr("Add a Prefab as a Shape")))
{
    m_addPrefab->setObjectName("recipe.addPrefab");
    m_column->setContentsMargins({});
    m_column->addWidget(m_addPrefab);
    connect(m_addPrefab, &QPushButton::clicked, this, &RecipeForm::prefabsWanted);
    rebuildRows();
}

void RecipeForm::offerPrefabs(const QStringList& names)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& name : names) {
        QAction* item = menu->addAction(plainCaption(name), this, [this, name] {
            Recipe recipe = m_recipe;
            recipe.prefabs.insert(name, 1);
            emit committed(recipe, findParameter<Recipe>("prefabs")->spec.label);
        });
        item->setEnabled(!m_recipe.prefabs.contains(name));
    }
    menu->popup(m_addPrefab->mapToGlobal(m_addPrefab->rect().bottomLeft()));
}

void RecipeForm::rebuildRows()
{
    if (m_rows) {
        // One of its own rows may be the one that is calling.
        m_rows->hide();
        m_rows->deleteLater();
    }
    m_rows = new ParameterForm;
    m_prefabRows = m_recipe.prefabs.keys();
    for (const Parameter<Recipe>& parameter : Recipe::parameters()) {
        ParameterSpec spec = parameter.spec;
        if (spec.name == u"prefabs")
            spec.choices = m_prefabRows;
        if (spec.name == u"shapes") {
            for (const Shape& shape : shapeTable())
                spec.choices << shape.name.text();
        }
        if (spec.name != u"preset")
            m_rows->addRow(spec, parameter.get(m_recipe));
    }
    m_rows->editor("room_count")->setLowestText(tr("By floor share"));
    m_column->insertWidget(0, m_rows);
    connect(m_rows, &ParameterForm::edited, this,
            [this](const QString& name, const ParameterValue& value) { emit edited(with(name, value)); });
    connect(m_rows, &ParameterForm::committed, this,
            [this](const QString& name, const ParameterValue& value) {
                emit committed(with(name, value), findParameter<Recipe>(name)->spec.label);
            });
}

Recipe RecipeForm::with(const QString& name, const ParameterValue& value) const
{
    Recipe recipe = m_recipe;
    findParameter<Recipe>(name)->set(recipe, value);
    return recipe;
}

void RecipeForm::load(const Recipe& recipe)
{
    m_recipe = recipe;
    if (recipe.prefabs.keys() != m_prefabRows)
        rebuildRows();
    m_rows->load(recipe);
    m_rows->setRowVisible("prefabs", !m_prefabRows.isEmpty());
    m_rows->setRowVisible("prune", recipe.method == u"maze");
    m_rows->editor("floor_share")->setEnabled(recipe.roomCount == 0);
}

} // namespace undercroft
