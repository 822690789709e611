#include "app/exporters/exporter_table.h"
#include "core/formats/export/export_layout.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"
#include "tests/ui/support/showcase.h"
#include "ui/dialogs/export/export_preview.h"
#include "ui/render/pictures/page_text.h"
#include "ui/render/pictures/pages.h"

namespace undercroft {

class PagesTest : public QObject {
    Q_OBJECT

    /// Three rooms and, between the last two, a corridor.
    static Layout chapel()
    {
        Layout layout = sketch({"aabbccdd", "aabb..dd"});
        layout.editSettings().name = "<b>Chapel";
        layout.editSettings().properties = {{"light", QString("Dim")}, {"story", QString("Long lost.")}};
        layout.change(layout.roomAt({0, 0}), [](Room& room) { room.name = "Nave"; });
        layout.change(layout.roomAt({4, 0}), [](Room& room) { room.shape = corridorShape; });
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}, .kind = PassageKind::Secret});
        layout.add(Passage{.from = {3, 0}, .to = {4, 0}, .kind = PassageKind::Door});
        layout.add(
            Passage{.from = {5, 0}, .to = {6, 0}, .kind = PassageKind::Locked, .keys = {KeyName("jade")}});
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {0, 0}});
        layout.add(Thing{.id = ThingId("pit"), .kind = kinds::trap, .at = {4, 0}, .text = "<i>Deep & %1"});
        return layout;
    }

    static Layout withNotes(Layout layout, int count)
    {
        for (int note = 0; note < count; ++note)
            layout.add(Thing{.id = ThingId::fromText(QString::number(note)),
                             .kind = kinds::note,
                             .at = {0, 1},
                             .text = QString::number(note) + " drips of black water."});
        return layout;
    }

    static QImage firstPage(const Layout& layout, const QString& audience)
    {
        return previewExport(layout, {.path = "a.pdf", .audience = audience}, exporterTable(), {})
            .value()
            .picture;
    }

private slots:
    void theKeyTellsWhatTheMapCannot()
    {
        QCOMPARE(pageHeading(chapel(), true)->toPlainText(), "<b>Chapel\nLong lost.\nLight: Dim");
        QCOMPARE(keyColumns(chapel())->toPlainText().split(u'\n'),
                 (QStringList{"1. Nave. Secret door to the east", "2. Secret door to the west",
                              "3. Locked door to the west (needs jade)", "4. Trap: <i>Deep & %1"}));
    }

    void aKeyTakesFurtherPagesOnlyWhenItMust()
    {
        for (const auto& [notes, onePage] : {std::pair(0, true), {60, true}, {900, false}}) {
            const Result<Export> made =
                makeExport(withNotes(chapel(), notes), {.path = "a.pdf"}, exporterTable());
            VERIFY_OK(made);
            const QByteArray& pdf = made->files.front().bytes;
            QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
            QCOMPARE(pdf.count("/Type /Page\n") == 1, onePage);
            QCOMPARE(made->notes.join(u' ').contains("pages"), !onePage);
        }
    }

    void thePaperTurnsToSuitTheMap()
    {
        const auto paperFor = [](Size size) { return Pages::make(Layout(size), {}).value().size(); };
        QCOMPARE(paperFor({40, 80}), QSizeF(210, 297) * Pages::unitsPerMillimetre);
        QCOMPARE(paperFor({80, 40}), QSizeF(297, 210) * Pages::unitsPerMillimetre);
    }

    void thePlayersPageTellsNothingOfSecretsOrNotes()
    {
        Layout plain = sketch({"aa......", "aa......"});
        plain.editSettings().name = "<b>Chapel";
        plain.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {0, 0}});
        QVERIFY(firstPage(withNotes(chapel(), 3), "players") == firstPage(plain, "players"));
        QVERIFY(firstPage(withNotes(chapel(), 3), "referee") != firstPage(withNotes(chapel(), 4), "referee"));
    }

    void whatCouldNotBeReadOnPaperIsRefused()
    {
        VERIFY_FAILS(Pages::make(roomLattice({300, 30}), {}), "a page can show 256");
        Layout wordy = chapel();
        wordy.editSettings().properties["story"] = QString("Once upon a time. ").repeated(2000);
        VERIFY_FAILS(Pages::make(wordy, {}), "Shorten");
    }
};

UNDERCROFT_SUITE(PagesTest)

} // namespace undercroft

#include "pages_test.moc"
