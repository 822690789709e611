#include "core/edit/change.h"
#include "core/model/limits.h"
#include "ui/panels/inspector/record_section.h"
#include "ui/panels/inspector/sections.h"

namespace undercroft {
namespace {

using PassageSection = RecordSection<Passage>;

bool allLocked(const PassageSection::Records& passages)
{
    return std::ranges::all_of(passages,
                               [](const Passage* passage) { return passage->kind == PassageKind::Locked; });
}

QString keyList(const Passage& passage)
{
    QStringList names;
    for (const KeyName& key : passage.keys)
        names << key.text();
    return names.join(QStringLiteral(", "));
}

void setKeyList(Passage& passage, const QString& list)
{
    passage.keys.clear();
    for (const QString& name : list.split(u',')) {
        if (!name.trimmed().isEmpty())
            passage.keys.push_back(KeyName::fromText(name.trimmed()));
    }
}

QString directionOf(const Passage& passage)
{
    if (!passage.oneWay)
        return QStringLiteral("both");
    return passage.from < passage.to ? QStringLiteral("forward") : QStringLiteral("back");
}

void setDirection(Passage& passage, const QString& direction)
{
    passage.oneWay = direction != u"both";
    if (directionOf(passage) != direction)
        std::swap(passage.from, passage.to);
}

} // namespace

Section* createPassageSection(Workspace& workspace)
{
    auto* section =
        new PassageSection(workspace, changePassages, Text::tr("Passage"), Text::tr("%1 passages"));
    const auto kindValue = [](PassageKind kind) { return toText(int(kind)); };
    section->add(
        "kind", Text::tr("Kind"),
        new ChoiceField({{kindValue(PassageKind::Open), Text::tr("Open")},
                         {kindValue(PassageKind::Door), Text::tr("Door")},
                         {kindValue(PassageKind::Locked), Text::tr("Locked")},
                         {kindValue(PassageKind::Secret), Text::tr("Secret")}}),
        [kindValue](const Passage& passage) { return kindValue(passage.kind); },
        [](Passage& passage, const QString& kind) { passage.kind = PassageKind(kind.toInt()); });
    section->add("keys", Text::tr("Keys"), new TextField, keyList, setKeyList, allLocked)
        ->setToolTip(Text::tr("The keys that it needs, with commas between."));
    section->add("shortcut", Text::tr("Shortcut"), &Passage::shortcut, allLocked);
    section->add("direction", Text::tr("Direction"),
                 new ChoiceField({{"both", Text::tr("Both ways")},
                                  {"forward", Text::tr("Right or down only")},
                                  {"back", Text::tr("Left or up only")}}),
                 directionOf, setDirection);
    section->add("width", Text::tr("Width"), new NumberField(1, maxSide), &Passage::width,
                 [](Passage& passage, int width) { passage.width = width; });
    section->add("type", Text::tr("Type"), &Passage::type);
    section->addName("id", Text::tr("Id"), &Passage::id, PassageSection::single);
    section->add("pinned", Text::tr("Pinned"), &Passage::pinned);
    return section;
}

} // namespace undercroft
