#include "tests/support/fuzz_entry.h"

#include "core/formats/import/import.h"
#include "core/formats/import/importers.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/model/invariants.h"

namespace undercroft {
namespace {

constexpr QLatin1StringView fuzzedName{"fuzzed.file"};

Result<> survivesSaving(const Layout& layout)
{
    const Result<QByteArray> saved =
        checkInvariants(layout).and_then([&] { return writeCheckedLayout(layout); });
    if (!saved)
        return failure(saved);
    const Result<Layout> reloaded = readLayout(*saved, "saved.file");
    if (!reloaded)
        return failure(reloaded);
    if (*reloaded != layout || writeLayout(*reloaded) != *saved)
        return refusal("The layout changed on its way through this file:\n" + QString::fromUtf8(*saved));
    return {};
}

template <typename Read>
Result<bool> judged(const Result<Read>& read)
{
    if (read)
        return survivesSaving(read->layout).transform([] { return true; });
    if (read.error().kind != Error::Kind::BadInput || !read.error().message.contains(fuzzedName))
        return refusal("This is not reported as a fault of the file: " + read.error().message);
    return false;
}

Result<bool> fuzzLayoutReader(const QByteArray& bytes)
{
    const Result<Layout> read = readLayout(bytes, fuzzedName);
    const Result<Outcome> repaired = repairLayout(bytes, fuzzedName);
    if (read && !(repaired && repaired->notes.empty() && repaired->layout == *read))
        return refusal("A repair changed a sound file");
    if (!read && repaired && repaired->notes.empty())
        return refusal("A repair listed no change for: " + read.error().message);
    if (!read) {
        if (Result<bool> refused = judged(Result<Outcome>(failure(read))); !refused)
            return refused;
    }
    return judged(repaired);
}

} // namespace

void mutate(QByteArray& bytes, Random& random)
{
    constexpr std::array<std::string_view, 2> families{"0123456789", "#.+"};
    constexpr std::array words{"-",  "0",  "e9",   ".5",   "\"", ",", "]", "{",
                               "\n", "\t", "null", "\xff", "L",  "S", "<", ">"};
    const int at = random.below(int(bytes.size()) + 1);
    const int length = random.between(1, 40);
    switch (random.below(12)) {
    case 0:
        bytes.remove(at, length);
        break;
    case 1:
        bytes.insert(at, random.pick(words));
        break;
    case 2: {
        const qsizetype line = bytes.lastIndexOf('\n', at) + 1;
        bytes.insert(line, bytes.mid(line, bytes.indexOf('\n', line) + 1 - line));
        break;
    }
    default:
        for (qsizetype index = at; index < std::min<qsizetype>(at + length, bytes.size()); ++index) {
            for (const std::string_view family : families) {
                if (family.contains(bytes[index]) && random.chance(0.3))
                    bytes[index] = random.pick(family);
            }
        }
    }
}

Result<bool> fuzzReader(std::string_view reader, const QByteArray& bytes)
{
    if (reader == "layout")
        return fuzzLayoutReader(bytes);
    if (reader == "watabou")
        return judged(importWatabou(bytes, fuzzedName));
    if (reader == "donjon")
        return judged(importDonjon(bytes, fuzzedName));
    // Text is what is left when no other format is recognised, so this covers telling them apart too.
    if (reader == "text")
        return judged(readAnyLayout(bytes, fuzzedName));
    return refusal("There is no such reader");
}

} // namespace undercroft
