#include "core/formats/import/import.h"

#include "core/base/text.h"
#include "core/formats/import/importers.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/rules/check.h"

namespace undercroft {
namespace {

struct Importer {
    const char* name;
    std::string_view rootKey; ///< The key that marks a JSON file as this format's.
    Result<Outcome> (*read)(const QByteArray&, const QString&);
};

constexpr std::array jsonImporters{
    Importer{"Watabou One Page Dungeon", "rects", importWatabou},
    Importer{"donjon", "cells", importDonjon},
};
constexpr Importer textImporter{"a text grid", {}, importTextGrid};

/// Null for a layout file, and for JSON that no importer knows.
const Importer* importerFor(const QByteArray& text)
{
    const QByteArrayView content = QByteArrayView(text).trimmed();
    if (!content.isEmpty() && !content.startsWith('{') && !content.startsWith('[') &&
        !content.startsWith('/') && !content.startsWith("<<<<<<<"))
        return &textImporter;

    const Importer* found = nullptr;
    const auto watch = [&](JsonValue value) {
        while (value.depth() > 1)
            value = value.parent();
        const std::string_view key = value.key();
        const auto* const match = std::ranges::find(jsonImporters, key, &Importer::rootKey);
        found = match != jsonImporters.end() ? match : nullptr;
        // Only a fault stops the reading, and the rest is not needed.
        if (found || key == "format")
            value.fail({});
        return true;
    };
    // Lists in the root are dropped as they come. No importer's key follows a long list that lies deeper.
    const auto mayBeLong = [&](JsonValue list) { return watch(list) && list.depth() <= 1; };
    // Whoever reads the text next reports its faults.
    std::ignore = readJson(text, {}, [](JsonValue) {}, {watch, mayBeLong});
    return found;
}

/// Says what came in, and warns of any lock that it lets a player get around.
Opened announced(Outcome outcome, const Importer& importer)
{
    const CheckReport report = checkLayout(outcome.layout);
    const QString name = QString::fromLatin1(importer.name);
    outcome.notes.prepend(
        filled(Text::tr("Imported %1 and %2 from %3."),
               counted(report.figures.rooms, Text::tr("%1 room"), Text::tr("%1 rooms")),
               counted(report.figures.corridors, Text::tr("%1 corridor"), Text::tr("%1 corridors")), name));
    if (const int bypassed = report.count(ProblemCode::LockBypassed); bypassed > 0)
        outcome.notes << counted(
            bypassed, Text::tr("%1 lock has a way round, as in the original; the check shows it."),
            Text::tr("%1 locks have a way round, as in the original; the check shows each."));
    if (const int cutOff = report.count(ProblemCode::UnreachableRoom); cutOff > 0)
        outcome.notes << counted(cutOff, Text::tr("%1 room cannot be reached."),
                                 Text::tr("%1 rooms cannot be reached."));
    return {std::move(outcome), name};
}

} // namespace

Result<Opened> readAnyLayout(const QByteArray& bytes, const QString& source)
try {
    if (const Result<> allowed = validateFileSize(bytes.size(), source); !allowed)
        return failure(allowed);
    const QByteArray text = asUtf8(bytes);
    if (const Importer* importer = importerFor(text))
        return importer->read(text, source).transform([&](Outcome outcome) {
            return announced(std::move(outcome), *importer);
        });
    return readLayout(text, source).transform([](Layout layout) { return Opened{{std::move(layout)}}; });
} catch (const std::bad_alloc&) {
    return tooLargeForMemory(source);
}

QStringList openFilters()
{
    return {Text::tr("Layouts and maps to import (*.json *.txt *.tsv)"),
            Text::tr("Undercroft layouts (*.dungeon.json)"), Text::tr("Watabou and donjon dungeons (*.json)"),
            Text::tr("Text grids (*.txt *.tsv)"), Text::tr("All files (*)")};
}

} // namespace undercroft
