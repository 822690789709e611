#pragma once

#include "core/base/text.h"
#include "core/edit/selected_records.h"
#include "ui/panels/inspector/fields.h"
#include "ui/panels/panel.h"

#include <QFormLayout>
#include <QLabel>

namespace undercroft {

/// A part of the inspector: a heading over rows, shown again whenever the layout or the selection changes.
class Section : public Panel {
    Q_OBJECT

public:
    explicit Section(Workspace& workspace);

protected:
    /// Fills the rows from the document, and returns the heading; an empty one hides the section.
    virtual QString load() = 0;

    QFormLayout& rows() { return *m_rows; }
    void addRow(const QString& label, QWidget* field);
    /// Applies an edit. If it is refused or changes nothing, the fields go back to what the layout says.
    void commit(const QString& name, Result<Edited> result);
    void reload();

private:
    void documentSwitched() override { reload(); }
    void layoutChanged(const Diff& /*changes*/) override { reload(); }
    void selectionChanged() override { reload(); }

    QLabel* m_heading;
    QFormLayout* m_rows;
};

/// The fields of the selected records of one kind.
template <typename Record>
class RecordSection : public Section {
public:
    using Records = std::vector<const Record*>;
    using Change = Result<Edited> (*)(const Layout&, const Selection&, const std::function<void(Record&)>&);
    using Condition = bool (*)(const Records&);

    /// `several` has a %1 for the count.
    RecordSection(Workspace& workspace, Change change, QString one, QString several)
        : Section(workspace), m_change(change), m_one(std::move(one)), m_several(std::move(several))
    {
    }

    /// A row that shows what `read` gives for the records. The caller sets the field's `entered`.
    template <typename Field, typename Read>
    Field* addShown(const QString& name, const QString& label, Field* field, Read read,
                    Condition shown = nullptr)
    {
        field->setObjectName(name);
        addRow(label, field);
        m_loaders.push_back([this, field, read, shown](const Records& records) {
            const bool visible = !shown || shown(records);
            rows().setRowVisible(field, visible);
            if (!visible)
                return;
            const typename Field::Value first = std::invoke(read, *records.front());
            const bool agree = std::ranges::all_of(
                records, [&](const Record* record) { return std::invoke(read, *record) == first; });
            field->showValue(agree ? std::optional(first) : std::nullopt);
        });
        return field;
    }

    /// A row whose entry does `write(record, value)` to each record, as one undo step.
    template <typename Field, typename Read, typename Write>
    Field* add(const QString& name, const QString& label, Field* field, Read read, Write write,
               Condition shown = nullptr)
    {
        field->entered = [this, label, write](const typename Field::Value& value) {
            if (document())
                commit(filled(Section::tr("Change %1"), label.toLower()),
                       m_change(document()->layout(), document()->selection(),
                                [&](Record& record) { write(record, value); }));
        };
        return addShown(name, label, field, read, shown);
    }

    /// The same for a member that is text or a flag.
    template <typename Value>
    void add(const QString& name, const QString& label, Value Record::* member, Condition shown = nullptr)
    {
        using Field = std::conditional_t<std::is_same_v<Value, bool>, FlagField, TextField>;
        add(
            name, label, new Field, member,
            [member](Record& record, const Value& value) { record.*member = value; }, shown);
    }

    /// The same for an id or a keyword.
    template <typename Tag>
    void addName(const QString& name, const QString& label, Name<Tag> Record::* member, Condition shown)
    {
        add(
            name, label, new TextField, [member](const Record& record) { return (record.*member).text(); },
            [member](Record& record, const QString& text) {
                record.*member = Name<Tag>::fromText(text.trimmed());
            },
            shown);
    }

    static bool single(const Records& records) { return records.size() == 1; }
    using Section::reload;

private:
    QString load() override
    {
        const Records records = selectedRecords<Record>(document()->layout(), document()->selection());
        if (records.empty())
            return {};
        for (const auto& loader : m_loaders)
            loader(records);
        return single(records) ? m_one : filled(m_several, records.size());
    }

    Change m_change;
    QString m_one;
    QString m_several;
    std::vector<std::function<void(const Records&)>> m_loaders;
};

} // namespace undercroft
