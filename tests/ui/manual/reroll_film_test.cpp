#include "core/base/fixed_seed.h"
#include "core/formats/layout_file.h"
#include "core/generate/generate.h"
#include "core/rules/check.h"
#include "tests/support/paths.h"
#include "tests/ui/manual/album.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

/// The README's animation: the real canvas, with a caption and with what is pinned pointed out.
class RerollFilmTest : public QObject {
    Q_OBJECT

    static constexpr Cell keyCell{10, 12};
    static constexpr Cell lairCell{35, 13};
    static constexpr QColor pinColour{0xe0, 0x2f, 0x6b};
    static constexpr int captionHeight = 48;

    static void paintPill(QPainter& painter, QPointF middle, const QString& text, const QColor& colour)
    {
        QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(text) + 20, 26);
        pill.moveCenter(middle);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(pill, 8, 8);
        painter.setPen(Qt::white);
        painter.drawText(pill, Qt::AlignCenter, text);
    }

    /// From the layout as it is now, so a pin that moved would be seen to move.
    void pointOutPins(QPainter& painter) const
    {
        const Canvas& canvas = m_driver->canvas();
        const auto circle = [&](QPointF cells, const QString& text) {
            const QPointF middle = canvas.viewportPoint(cells);
            painter.setPen(QPen(pinColour, 3));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(middle, 18, 18);
            paintPill(painter, middle + QPointF(0, 31), text, pinColour);
        };
        for (const auto& [handle, room] : m_driver->layout().rooms()) {
            if (!room.pinned)
                continue;
            const QPointF corner = canvas.viewportPoint({});
            const QTransform toPixels(canvas.cellPixels(), 0, 0, canvas.cellPixels(), corner.x(), corner.y());
            const QPainterPath outline = toPixels.map(outlinePath(room.cells));
            painter.fillPath(outline, translucent(pinColour, 0.16));
            painter.strokePath(outline, QPen(pinColour, 3));
            paintPill(painter, outline.boundingRect().center() + QPointF(0, 31), "pinned room", pinColour);
        }
        for (const auto& [handle, passage] : m_driver->layout().passages()) {
            if (passage.pinned)
                circle(lineOf(passage.edge()).center(), "pinned lock");
        }
        for (const auto& [handle, thing] : m_driver->layout().things()) {
            if (thing.pinned)
                circle(centreOf(thing.at), "pinned key");
        }
    }

    void shoot(const QString& keys, const QString& caption)
    {
        const QImage map = stillOfMap(*m_driver);
        const QPalette palette = m_driver->window().palette();
        QImage frame(map.width(), map.height() + captionHeight, QImage::Format_RGB32);
        frame.fill(palette.color(QPalette::Window));
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawImage(0, captionHeight, map);

        QFont font = m_driver->window().font();
        font.setWeight(QFont::DemiBold);
        font.setPixelSize(16);
        painter.setFont(font);
        paintPill(painter, {52, captionHeight / 2.0}, keys, palette.color(QPalette::Highlight));
        painter.drawText(QRect(104, 0, frame.width(), captionHeight), Qt::AlignVCenter, caption);

        font.setPixelSize(13);
        painter.setFont(font);
        painter.translate(QPoint(0, captionHeight) - map.offset());
        pointOutPins(painter);
        keepPicture(QString::asprintf("reroll-%02d", ++m_frames), frame);
    }

    void rollThreeTimes(const QString& keys, const QString& caption)
    {
        for (int roll = 0; roll < 3; ++roll) {
            const Layout before = m_driver->layout();
            const FixedSeed seed{Seed(m_frames)};
            m_driver->key(keys);

            const Layout& after = m_driver->layout();
            QVERIFY2(after != before, qPrintable(m_driver->message()));
            QCOMPARE(after[after.roomAt(lairCell)], before[before.roomAt(lairCell)]);
            QCOMPARE(after[after.passageAt(m_lock)], before[before.passageAt(m_lock)]);
            QCOMPARE(after[after.things().find(ThingId("key"))].at, keyCell);
            QCOMPARE(checkLayout(after).verdict(), "Solvable");
            shoot(keys, caption);
        }
    }

    std::unique_ptr<Driver> m_driver;
    Edge m_lock;
    int m_frames = 0;

private slots:
    void pinsStayInEveryFrame()
    {
        const Layout plan = loadLayout(sourcePath("tests/samples/manual/reroll.dungeon.json")).value();
        m_driver = std::make_unique<Driver>(generate(plan, {.seed = Seed{13}}).value().layout);
        m_driver->canvas().setCellPixels(18);
        for (const auto& [handle, passage] : m_driver->layout().passages()) {
            if (passage.kind == PassageKind::Locked)
                m_lock = passage.edge();
        }

        m_driver->document().setSelection({.rooms = {RoomId("lair")}, .passages = {m_lock}});
        m_driver->key("L");
        m_driver->key("Esc");
        shoot("L", "Pin what you like");
        rollThreeTimes("Ctrl+R", "Roll the rest again: the pins stay, and the level stays solvable");
        m_driver->document().setSelection({.rooms = {RoomId("cave")}});
        rollThreeTimes("R", "Or roll one room again, around its pinned key");
    }

    void cleanup() { m_driver.reset(); }
};

UNDERCROFT_SUITE(RerollFilmTest)

} // namespace undercroft

#include "reroll_film_test.moc"
