#include "core/edit/wording.h"

#include "core/base/text.h"

namespace undercroft {

QString capitalised(const QString& word)
{
    return word.left(1).toUpper() + word.mid(1);
}

QString kindInWords(const Thing& thing)
{
    return thing.key.empty() ? thing.kind.text() : filled(Text::tr("%1 key"), thing.key);
}

QString describe(const Thing& thing)
{
    const QString kind = kindInWords(thing);
    const QString title = thing.name.isEmpty() ? kind : filled(Text::tr("%1, %2"), kind, thing.name);
    return thing.text.isEmpty() ? title : filled(Text::tr("%1: %2"), title, thing.text);
}

QString describe(const Room& room)
{
    return room.name.isEmpty() ? room.shape.text() : room.name;
}

} // namespace undercroft
