#include "app/exporters/exporter_table.h"
#include "core/formats/export/export_layout.h"
#include "core/model/upkeep.h"
#include "tests/support/suite.h"
#include "tests/ui/support/showcase.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

namespace undercroft {
namespace {

Result<Export> exportedPicture(const Layout& layout, const ExportTarget& target,
                               const Progress& progress = {})
{
    return makeExport(layout, target, exporterTable(), progress);
}

QByteArray pictureBytes(const Layout& layout, const ExportTarget& target)
{
    return exportedPicture(layout, target).value().files.front().bytes;
}

/// The edges under a line that runs along the grid.
void addEdgesUnder(std::multiset<Edge>& edges, const nlohmann::json& a, const nlohmann::json& b)
{
    const Cell one{a.at("x"), a.at("y")};
    const Cell other{b.at("x"), b.at("y")};
    QVERIFY(one.x == other.x || one.y == other.y);
    for (int x = std::min(one.x, other.x); x < std::max(one.x, other.x); ++x)
        edges.insert(Edge::between({x, one.y - 1}, {x, one.y}));
    for (int y = std::min(one.y, other.y); y < std::max(one.y, other.y); ++y)
        edges.insert(Edge::between({one.x - 1, y}, {one.x, y}));
}

/// The showcase far from the origin of a lopsided map, against its right edge.
Layout farShowcase()
{
    const Cell by{109, 58};
    const Layout near = showcase();
    Layout layout({131, 77});
    for (const auto& [handle, room] : near.rooms())
        layout.add(Room{.id = room.id, .cells = room.cells.translated(by)});
    for (const auto& [handle, passage] : near.passages()) {
        Passage moved = passage;
        moved.from = passage.from + by;
        moved.to = passage.to + by;
        layout.add(moved);
    }
    return layout;
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aPngHasItsScaleAndItsStyle()
    {
        const QImage editor = QImage::fromData(pictureBytes(showcase(), {.path = "a.png", .scale = 10}));
        QCOMPARE(editor.size(), QSize(240, 120));
        QVERIFY(editor.pixelColor(155, 95).lightness() < 60);
        const QImage print = QImage::fromData(pictureBytes(showcase(), {.path = "a.png", .style = "print"}));
        QCOMPARE(print.pixelColor(15 * 32, 9 * 32), QColor(Qt::white));
        const QImage besideAWall =
            print.copy(48, 96, 10, 96).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(besideAWall.pixelColor(0, 0).lightness() < 230);
    }

    void aPrintTooSmallForWallsIsNotBlank()
    {
        const QImage image =
            QImage::fromData(pictureBytes(showcase(), {.path = "a.png", .style = "print", .scale = 2}));
        QCOMPARE(image.pixelColor(11, 11), QColor(Qt::white));
        QCOMPARE(image.pixelColor(31, 19), QColor(Qt::black));
    }

    void aPlayersMapIsTheSameWithOrWithoutTheSecrets()
    {
        Layout plain = showcase();
        clearCells(plain, plain.rooms().get(RoomId("s"))->cells);
        dropUnsupported(plain, CellSet(plain.bounds()));
        for (const char* id : {"pit", "orc", "sign", "key"})
            plain.remove(plain.things().find(ThingId(id)));
        Layout secretive = showcase();
        secretive.add(Passage{.from = {8, 6}, .to = {9, 6}, .kind = PassageKind::Secret});
        for (const char* path : {"a.png", "a.svg", "a.uvtt"}) {
            for (const char* style : {"editor", "print"}) {
                ExportTarget target{.path = path, .style = style, .audience = "players", .scale = 12};
                QVERIFY(pictureBytes(secretive, target) == pictureBytes(plain, target));
                target.audience = "referee";
                QVERIFY(pictureBytes(secretive, target) != pictureBytes(plain, target));
            }
        }
    }

    void playersWhoStartInASecretRoomSeeOnlyThat()
    {
        Layout layout = showcase();
        layout.change(layout.things().find(ThingId("in")), [](Thing& start) { start.at = {3, 9}; });
        const QImage image =
            QImage::fromData(pictureBytes(layout, {.path = "a.png", .audience = "players", .scale = 10}));
        QVERIFY(image.pixelColor(55, 95).lightness() > 180);
        QVERIFY(image.pixelColor(55, 55).lightness() < 60);
    }

    void aPictureTooLargeIsRefusedWithTheScaleThatFits()
    {
        const Layout strip({4096, 3});
        VERIFY_FAILS(exportedPicture(strip, {.path = "a.png", .scale = 5}), "scale of 4 would fit");
        VERIFY_OK(exportedPicture(strip, {.path = "a.png", .scale = 4}));
        VERIFY_FAILS(exportedPicture(Layout({4096, 4096}), {.path = "a.uvtt", .scale = 512}),
                     "scale of 2 would fit");
        VERIFY_FAILS(exportedPicture(Layout({1024, 1024}), {.path = "a.svg"}), "scale of 8 would fit");
    }

    void itCanBeCancelled()
    {
        // While it is painted, and while it is encoded.
        for (const double limit : {0.0, 0.5}) {
            const Result<Export> result = exportedPicture(
                showcase(), {.path = "a.png"}, Progress([&](double share) { return share < limit; }));
            QVERIFY(!result && result.error().kind == Error::Kind::Cancelled);
        }
    }

    void anSvgIsTheSamePictureAndKeepsNamesAsText()
    {
        Layout layout = showcase();
        layout.change(layout.roomAt({3, 3}), [](Room& room) { room.name = "<b>&\n\x01Зал"; });
        const QByteArray svg = pictureBytes(layout, {.path = "a.svg"});
        QStringList texts;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY2(texts.join(QString()).contains("<b>& Зал"), qPrintable(texts.join(u'|')));

        const QImage png = QImage::fromData(pictureBytes(layout, {.path = "a.png"}));
        QImage drawn(png.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        for (const QPoint point : {QPoint(80, 208), {464, 144}, {496, 304}, {64, 176}, {288, 128}})
            QCOMPARE(drawn.pixelColor(point), png.pixelColor(point));
    }

    void uvttWallsAllowTheSameStepsAsTheLayout()
    {
        const Layout layout = farShowcase();
        const Result<Export> made = exportedPicture(layout, {.path = "a.dd2vtt", .scale = 4});
        VERIFY_OK(made);
        QVERIFY(made->notes.join(u' ').contains("1 secret passage"));
        const QByteArray& bytes = made->files.front().bytes;
        const nlohmann::json file = nlohmann::json::parse(bytes.begin(), bytes.end());
        QCOMPARE(file.at("format").get<double>(), 0.3);
        QCOMPARE(file.at("resolution").at("map_size").at("x").get<int>(), 131);
        const std::string image = file.at("image");
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(image.c_str())).size(), QSize(131, 77) * 4);

        std::multiset<Edge> walls;
        for (const nlohmann::json& line : file.at("line_of_sight")) {
            for (std::size_t n = 1; n < line.size(); ++n)
                addEdgesUnder(walls, line[n - 1], line[n]);
        }
        std::multiset<Edge> doors;
        for (const nlohmann::json& portal : file.at("portals")) {
            const nlohmann::json& ends = portal.at("bounds");
            addEdgesUnder(doors, ends[0], ends[1]);
            QVERIFY(portal.at("closed").get<bool>());
            QCOMPARE(portal.at("rotation").get<double>() > 1.57, ends[0].at("x") == ends[1].at("x"));
        }
        for (const Cell cell : CellSet(layout.bounds().grown(1))) {
            for (const Edge edge : {Edge{cell, Edge::Side::East}, Edge{cell, Edge::Side::South}}) {
                const Passage* passage = layout.passages().get(layout.passageAt(edge));
                QCOMPARE(int(walls.count(edge)),
                         int(!passage && layout.roomAt(cell) != layout.roomAt(edge.otherCell())));
                QCOMPARE(int(doors.count(edge)), int(passage && passage->kind != PassageKind::Open));
            }
        }
    }

    void aNameTooWideForItsRoomTakesTwoLines()
    {
        Layout layout({12, 8});
        layout.add(
            Room{.id = RoomId("a"), .name = "Sanctum of the Void", .cells = CellSet(Rect{1, 1, 6, 3})});
        const QByteArray svg = pictureBytes(layout, {.path = "a.svg"});
        QVERIFY(svg.contains(">Sanctum of<") || svg.contains(">Sanctum<"));
        QVERIFY(svg.contains("the Void<"));
    }
};

UNDERCROFT_SUITE(PicturesTest)

} // namespace undercroft

#include "pictures_test.moc"
