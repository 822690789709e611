#pragma once

#include "core/base/text.h"
#include "core/edit/selected_records.h"
#include "ui/panels/inspector/fields.h"
#include "ui/panels/inspector/section.h"

#include <QFormLayout>

namespace undercroft {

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
        m_rowReaders.push_back([this, field, read, shown](const Records& records) -> RowFiller {
            if (shown && !shown(records))
                return [this, field] { rows().setRowVisible(field, false); };
            const typename Field::Value first = std::invoke(read, *records.front());
            const bool agree = std::ranges::all_of(
                records, [&](const Record* record) { return std::invoke(read, *record) == first; });
            return [this, field, value = agree ? std::optional(first) : std::nullopt] {
                rows().setRowVisible(field, true);
                field->showValue(value);
            };
        });
        return field;
    }

    /// A row whose entry does `write(record, value)` to each record, as one undo step.
    template <typename Field, typename Read, typename Write>
    Field* add(const QString& name, const QString& label, Field* field, Read read, Write write,
               Condition shown = nullptr)
    {
        field->entered = [this, label, write](const typename Field::Value& value) {
            commit(filled(Section::tr("Change %1"), label.toLower()),
                   [change = m_change, write, value](const Layout& before, const Selection& selection) {
                       return change(before, selection, [&](Record& record) { write(record, value); });
                   });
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

private:
    using RowFiller = std::function<void()>;

    Reader reader() override
    {
        return [this, rowReaders = m_rowReaders](const Layout& shown, const Selection& selection) -> Filler {
            const Records records = selectedRecords<Record>(shown, selection);
            if (records.empty())
                return [] { return QString(); };
            std::vector<RowFiller> rowFillers;
            rowFillers.reserve(rowReaders.size());
            for (const auto& readRow : rowReaders)
                rowFillers.push_back(readRow(records));
            return [this, rowFillers, count = records.size()] {
                for (const RowFiller& fillRow : rowFillers)
                    fillRow();
                return count == 1 ? m_one : filled(m_several, count);
            };
        };
    }

    Change m_change;
    QString m_one;
    QString m_several;
    std::vector<std::function<RowFiller(const Records&)>> m_rowReaders;
};

} // namespace undercroft
