#include "core/edit/change.h"
#include "ui/panels/inspector/record_section.h"
#include "ui/panels/inspector/sections.h"

namespace undercroft {

Section* createThingSection(Workspace& workspace)
{
    using ThingSection = RecordSection<Thing>;
    const ThingSection::Condition allKeys = [](const ThingSection::Records& things) {
        return std::ranges::all_of(things, [](const Thing* thing) { return thing->kind == kinds::key; });
    };
    std::vector<ChoiceField::Choice> choices;
    choices.reserve(kinds::builtIn.size());
    for (const ThingKind& kind : kinds::builtIn)
        choices.push_back({kind.text(), kind.text()});

    auto* section = new ThingSection(workspace, changeThings, Text::tr("Thing"), Text::tr("%1 things"));
    section->add("name", Text::tr("Name"), &Thing::name);
    section
        ->add(
            "kind", Text::tr("Kind"), new ChoiceField(choices, true),
            [](const Thing& thing) { return thing.kind.text(); },
            [](Thing& thing, const QString& kind) { thing.kind = ThingKind::fromText(kind); })
        ->setToolTip(Text::tr("Choose a kind, or type one of your own."));
    section->addName("key", Text::tr("Key"), &Thing::key, allKeys);
    section->add("singleUse", Text::tr("Single use"), &Thing::singleUse, allKeys);
    section->add("text", Text::tr("Text"), new ProseField, &Thing::text,
                 [](Thing& thing, const QString& text) { thing.text = text; });
    section->addName("id", Text::tr("Id"), &Thing::id, ThingSection::single);
    section->add("pinned", Text::tr("Pinned"), &Thing::pinned);
    return section;
}

} // namespace undercroft
