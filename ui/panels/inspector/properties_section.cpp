#include "core/base/text.h"
#include "core/edit/property_edits.h"
#include "ui/controls/icons.h"
#include "ui/panels/inspector/fields.h"
#include "ui/panels/inspector/section.h"
#include "ui/panels/inspector/sections.h"

#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace undercroft {
namespace {

/// Without group separators, so that a German "0.5" is an error and never 5.
QLocale numberLocale()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

QString propertyText(const PropertyValue& value)
{
    if (const auto* whole = std::get_if<qint64>(&value))
        return numberLocale().toString(*whole);
    if (const auto* number = std::get_if<double>(&value))
        return numberLocale().toString(*number, 'g', QLocale::FloatingPointShortest);
    const auto* text = std::get_if<QString>(&value);
    return text ? *text : QString();
}

Result<PropertyValue> typedNumber(const QString& text)
{
    bool valid = false;
    if (const qint64 whole = numberLocale().toLongLong(text, &valid); valid)
        return whole;
    if (const double number = numberLocale().toDouble(text, &valid); valid && std::isfinite(number))
        return numberProperty(number);
    return refusal(filled(Text::tr("\"%1\" is not a number such as 3 or %2."), text, propertyText(0.5)));
}

/// Whether it is better edited in several lines than in the end of a row.
bool isProse(const QString& text)
{
    constexpr int longestInARow = 30;
    return text.size() > longestInARow || text.contains(u'\n');
}

struct PropertyRow : QWidget {
    QString name;
    bool isNumber = false;
    TextField* nameField = new TextField;
    TextField* text = new TextField;
    ProseField* prose = new ProseField;
    FlagField* flag = new FlagField;
    QToolButton* remove = new QToolButton;

    PropertyRow()
    {
        auto* lines = new QVBoxLayout(this);
        lines->setContentsMargins({});
        lines->setSpacing(4);
        auto* row = new QHBoxLayout;
        lines->addLayout(row);
        row->addWidget(nameField, 2);
        row->addWidget(text, 3);
        row->addWidget(flag, 3);
        row->addWidget(remove);
        lines->addWidget(prose);
        remove->setIcon(icon(QStringLiteral("close")));
        remove->setToolTip(Text::tr("Remove this property."));
    }

    void showProperty(const QString& shownName, const SharedProperty& shared)
    {
        name = shownName;
        const auto* truth = std::get_if<bool>(&shared.first);
        isNumber = !truth && !std::holds_alternative<QString>(shared.first);
        nameField->setObjectName("propertyName." + name);
        text->setObjectName("property." + name);
        flag->setObjectName("property." + name);
        nameField->showValue(name);
        const auto value = shared.sameForAll ? std::optional(propertyText(shared.first)) : std::nullopt;
        const bool inProse = !isNumber && isProse(value.value_or(QString()));
        prose->setObjectName("prose." + name);
        prose->setVisible(inProse);
        prose->showValue(inProse ? value : std::nullopt);
        text->setVisible(!truth && !inProse);
        text->setAlignment(isNumber ? Qt::AlignRight : Qt::AlignLeft);
        text->setToolTip(isNumber ? Text::tr("A number") : Text::tr("Text"));
        text->showValue(value);
        flag->setVisible(truth != nullptr);
        flag->showValue(truth && shared.sameForAll ? std::optional(*truth) : std::nullopt);
    }

    QWidget* valueField() const
    {
        const std::array<QWidget*, 3> fields{text, prose, flag};
        return *std::ranges::find(fields, false, &QWidget::isHidden);
    }
};

class PropertiesSection : public Section {
public:
    explicit PropertiesSection(Workspace& workspace) : Section(workspace)
    {
        auto* add = new QPushButton(icon(QStringLiteral("add")), Text::tr("Add Property"));
        add->setObjectName(QStringLiteral("addProperty"));
        auto* types = new QMenu(add);
        types->addAction(Text::tr("&Text"), this, [this] { addProperty(QString()); });
        types->addAction(Text::tr("&Number"), this, [this] { addProperty(qint64(0)); });
        types->addAction(Text::tr("&Yes or No"), this, [this] { addProperty(false); });
        add->setMenu(types);
        layout()->addWidget(add);
    }

private:
    template <typename Function, typename... Arguments>
    void change(const QString& name, Function edit, const Arguments&... arguments)
    {
        commit(name, [edit, arguments...](const Layout& before, const Selection& selection) {
            return edit(before, selection, arguments...);
        });
    }

    void setValue(const QString& name, const Result<PropertyValue>& value)
    {
        if (value)
            change(Text::tr("Change property"), undercroft::setProperty, name, *value);
        else
            commit({}, [value](const Layout&, const Selection&) { return failure(value); });
    }

    void addProperty(const PropertyValue& value)
    {
        QString name = Text::tr("property");
        for (int number = 2; rowOf(name); ++number)
            name = Text::tr("property") + toText(number);
        change(Text::tr("Add property"), undercroft::setProperty, name, value);
        if (PropertyRow* row = rowOf(name)) {
            row->nameField->setFocus();
            row->nameField->selectAll();
        }
    }

    PropertyRow* rowOf(const QString& name) const
    {
        const auto found = std::ranges::find_if(
            m_rows, [&](const PropertyRow* row) { return !row->isHidden() && row->name == name; });
        return found == m_rows.end() ? nullptr : *found;
    }

    void appendRow()
    {
        auto* row = m_rows.emplace_back(new PropertyRow);
        rows().addRow(row);
        row->nameField->entered = [this, row](const QString& typed) {
            // The rows are sorted by name, so the focus follows the property to its value.
            const bool hadFocus = row->isAncestorOf(focusWidget());
            const QString name = typed.trimmed();
            change(Text::tr("Rename property"), renameProperty, QString(row->name), name);
            if (const PropertyRow* moved = rowOf(name); moved && hadFocus)
                moved->valueField()->setFocus(Qt::TabFocusReason);
        };
        row->text->entered = [this, row](const QString& text) {
            setValue(row->name, row->isNumber ? typedNumber(text) : Result<PropertyValue>(text));
        };
        row->prose->entered = row->text->entered;
        row->flag->entered = [this, row](bool on) { setValue(row->name, PropertyValue(on)); };
        connect(row->remove, &QToolButton::clicked, this,
                [this, row] { change(Text::tr("Remove property"), removeProperty, QString(row->name)); });
    }

    Reader reader() override
    {
        return [this](const Layout& shown, const Selection& selection) {
            return [this, properties = propertiesOf(shown, selection)] { return fill(properties); };
        };
    }

    // Rows are hidden and reused, never deleted: the one being typed in may be the cause of this call.
    QString fill(const QMap<QString, SharedProperty>& properties)
    {
        while (std::ssize(m_rows) < properties.size())
            appendRow();
        auto property = properties.begin();
        for (PropertyRow* row : m_rows) {
            rows().setRowVisible(row, property != properties.end());
            if (property != properties.end()) {
                row->showProperty(property.key(), *property);
                ++property;
            }
        }
        return Text::tr("Properties");
    }

    std::vector<PropertyRow*> m_rows;
};

} // namespace

Section* createPropertiesSection(Workspace& workspace)
{
    return new PropertiesSection(workspace);
}

} // namespace undercroft
