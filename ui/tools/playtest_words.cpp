#include "ui/tools/playtest_words.h"

#include "core/base/text.h"

namespace undercroft {
namespace {

QString notesUnderfoot(const Playtest& play)
{
    QStringList texts;
    for (const ThingHandle handle : play.known().thingsIn(Rect::of(play.position()))) {
        if (const Thing& thing = play.known()[handle]; thing.kind == kinds::note && !thing.text.isEmpty())
            texts << thing.text;
    }
    return texts.join(u' ');
}

} // namespace

QString wordsForStep(const Playtest& play, Playtest::Event event, Cell from, Cell direction)
{
    switch (event) {
    case Playtest::Event::Moved:
        return notesUnderfoot(play);
    case Playtest::Event::Unlocked:
        return Text::tr("Unlocked.");
    case Playtest::Event::FoundSecret:
        return Text::tr("Found a secret passage.");
    case Playtest::Event::WrongWay:
        return Text::tr("This passage only leads the other way.");
    case Playtest::Event::Locked:
        return filled(Text::tr("Locked. It needs: %1."),
                      keysText(play.known()[play.known().passageAt(Edge::between(from, from + direction))]));
    case Playtest::Event::Wall:
        break;
    }
    return {};
}

QString wordsForProgress(const Playtest& play)
{
    QStringList keys;
    for (const auto& [name, held] : play.keys())
        keys << (held.reusable ? name.text() : filled(QStringLiteral("%1 ×%2"), name, held.singleUse));
    QStringList parts{counted(play.steps(), Text::tr("%1 step"), Text::tr("%1 steps")),
                      keys.isEmpty()
                          ? Text::tr("No keys")
                          : filled(Text::tr("Keys: %1"), keys.join(QStringLiteral(", ")).simplified())};
    if (play.hasWon())
        parts.prepend(Text::tr("Won"));
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace undercroft
