#pragma once

#include "core/base/parameter.h"

#include <QWidget>

class QFormLayout;

namespace undercroft {

/// The control for one parameter, chosen by its type: a check box, a number (a share from 0 to 1 gets a
/// slider), a list of choices, a line of text, or for weights a number for each of the spec's `choices`.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    ParameterEditor(const ParameterSpec& spec, const ParameterValue& value, QWidget* parent = nullptr);

    ParameterValue value() const { return m_read(); }
    /// Emits nothing.
    void setValue(const ParameterValue& value);
    /// For a whole number whose lowest value means something else: shown in its place.
    void setLowestText(const QString& text);

signals:
    /// While a slider is dragged: for a live preview.
    void edited();
    /// The gesture is over: for an undo step.
    void committed();

private:
    void buildCheckBox();
    void buildWholeNumber(const ParameterSpec& spec);
    void buildNumber(const ParameterSpec& spec);
    void buildChoice(const ParameterSpec& spec);
    void buildText();
    void buildWeights(const ParameterSpec& spec);
    void add(QWidget* control);

    std::function<ParameterValue()> m_read;
    std::function<void(const ParameterValue&)> m_write;
};

/// Labelled rows of parameter editors.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(QWidget* parent = nullptr);

    /// The editor's object name is the parameter's name.
    void addRow(const ParameterSpec& spec, const ParameterValue& value);
    void setRowVisible(const QString& name, bool visible);
    /// Null if there is no such row.
    ParameterEditor* editor(const QString& name) const;

    /// Shows a struct's values in the rows that were added for its parameters.
    template <typename Owner>
    void load(const Owner& owner)
    {
        for (const Parameter<Owner>& parameter : Owner::parameters()) {
            if (ParameterEditor* row = editor(parameter.spec.name))
                row->setValue(parameter.get(owner));
        }
    }

signals:
    void edited(const QString& name, const undercroft::ParameterValue& value);
    void committed(const QString& name, const undercroft::ParameterValue& value);

private:
    QFormLayout* m_rows;
};

} // namespace undercroft
