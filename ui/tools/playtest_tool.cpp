#include "ui/tools/playtest_tool.h"

#include "core/base/text.h"
#include "core/rules/sight.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/marks.h"
#include "ui/controls/keys.h"
#include "ui/controls/labels.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/tools/options.h"
#include "ui/tools/playtest_words.h"

#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

namespace undercroft {
namespace {

constexpr auto fogKey = "playtest/fog";
constexpr auto oneRoomKey = "playtest/oneRoom";
constexpr double playingCellPixels = 24;

std::optional<Cell> directionOfKey(const QKeyEvent& event)
{
    const std::optional<Cell> arrow = stepOfKey(event);
    return arrow ? arrow : stepOfKey(event, {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A});
}

void paintPlayer(QPainter& painter, Cell cell, Cell facing, const MapStyle& style, double cellPixels)
{
    const double size = legibleSize(cellPixels);
    const QPointF centre = centreOf(cell);
    painter.setPen(QPen(style.ink, 0.16 * size));
    painter.drawEllipse(centre, 0.42 * size, 0.42 * size);
    painter.setPen(QPen(Qt::white, 0.08 * size));
    painter.setBrush(style.accent.darker(130));
    painter.drawEllipse(centre, 0.41 * size, 0.41 * size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    paintArrowhead(painter, {centre, centre + QPointF(facing.x, facing.y) * 0.26 * size}, 0.4 * size);
}

} // namespace

PlaytestTool::PlaytestTool(Workspace& workspace, Playtest playtest)
    : Tool(workspace),
      m_beginning(playtest),
      m_play(std::move(playtest)),
      m_fog(QSettings().value(fogKey, true).toBool()),
      m_oneRoom(QSettings().value(oneRoomKey).toBool())
{
    m_pace.setInterval(30);
    connect(&m_pace, &QTimer::timeout, this, &PlaytestTool::walkOn);
}

QStringList PlaytestTool::hints() const
{
    return {tr("Arrows, WASD or click: walk"),
            tr("Shift: leave keys lying"),
            tr("F: fog"),
            tr("V: view"),
            tr("R: restart"),
            tr("Esc: stop")};
}

QList<QWidget*> PlaytestTool::createOptions()
{
    auto* fog = new QCheckBox(tr("Fog of war"));
    auto* oneRoom = new QCheckBox(tr("One room at a time"));
    QToolButton* again =
        actionOption(QStringLiteral("playtest.restart"), tr("Restart"), [this] { restart(); });
    QToolButton* stop =
        actionOption(QStringLiteral("playtest.stop"), tr("Stop"), [this] { emit finished(); });
    QLabel* progress = plainLabel();
    fog->setObjectName(QStringLiteral("playtest.fog"));
    oneRoom->setObjectName(QStringLiteral("playtest.oneRoom"));
    progress->setObjectName(QStringLiteral("playtest.progress"));
    connect(fog, &QCheckBox::clicked, this, &PlaytestTool::setFog);
    connect(oneRoom, &QCheckBox::clicked, this, &PlaytestTool::setOneRoom);
    const auto refresh = [this, fog, oneRoom, progress] {
        fog->setChecked(m_fog);
        oneRoom->setChecked(m_oneRoom);
        progress->setText(wordsForProgress(m_play));
    };
    connect(this, &Tool::changed, progress, refresh);
    refresh();

    const QList<QWidget*> options{fog, oneRoom, again, stop, progress};
    for (QWidget* option : options)
        option->setFocusPolicy(Qt::NoFocus);
    return options;
}

void PlaytestTool::activated()
{
    m_centreBefore = canvas().visibleArea().center();
    m_zoomBefore = canvas().cellPixels();
    // Its outline would show through the fog, and hide the gaps in its walls.
    m_selectionBefore = document().selection();
    document().setSelection({});
    canvas().setCellPixels(std::max(m_zoomBefore, playingCellPixels));
    restart();
}

void PlaytestTool::deactivated()
{
    stopWalking();
    canvas().setCellPixels(m_zoomBefore);
    canvas().centreOn(m_centreBefore);
    if (document().selection().empty())
        document().setSelection(m_selectionBefore);
}

void PlaytestTool::press(const Pointer& pointer)
{
    stopWalking();
    const Cell direction = pointer.cell - m_play.position();
    if (pointer.button != Qt::LeftButton || direction == Cell{})
        return;
    m_keysOnPath = pointer.modifiers.testFlag(Qt::ShiftModifier) ? Keys::Left : Keys::Taken;
    // A click on the next cell pushes, which is how a mouse finds a secret.
    if (stepsBetween(pointer.cell, m_play.position()) == 1) {
        step(direction, m_keysOnPath);
    } else if (const auto path = m_play.pathTo(pointer.cell, !m_fog)) {
        m_path.assign(path->begin(), path->end());
        m_pace.start();
    } else {
        document().note(tr("No known way leads there."));
    }
}

bool PlaytestTool::claimsKey(const QKeyEvent& event) const
{
    const int key = event.key();
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (directionOfKey(event) || key == Qt::Key_F || key == Qt::Key_V || key == Qt::Key_R);
}

bool PlaytestTool::keyPress(QKeyEvent& event)
{
    if (!claimsKey(event))
        return false;
    stopWalking();
    if (const std::optional<Cell> direction = directionOfKey(event))
        step(*direction, event.modifiers().testFlag(Qt::ShiftModifier) ? Keys::Left : Keys::Taken);
    else if (event.key() == Qt::Key_F)
        setFog(!m_fog);
    else if (event.key() == Qt::Key_V)
        setOneRoom(!m_oneRoom);
    else
        restart();
    return true;
}

void PlaytestTool::paint(QPainter& painter, Rect visible, double cellPixels)
{
    const MapStyle& style = canvas().mapStyle();
    if (m_fog || m_oneRoom) {
        const std::array<QRgb, 3> veils{0, washOf(style.backdrop, 0.4), style.backdrop.rgb()};
        const std::set<RoomHandle> framed{m_framedRoom};
        const std::set<RoomHandle>& shown = m_oneRoom ? framed : m_play.roomsSeen();
        paintCellColours(painter, visible.grown(1), cellPixels, [&](Cell cell) {
            return veils.at(std::size_t(sightOf(m_play.known(), shown, cell)));
        });
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(style.accent, 0.6));
    for (const Cell cell : m_path) {
        if (visible.contains(cell))
            painter.drawEllipse(centreOf(cell), 0.12, 0.12);
    }
    paintPlayer(painter, m_play.position(), m_facing, style, cellPixels);
}

void PlaytestTool::restart()
{
    stopWalking();
    m_play = m_beginning;
    m_play.pickUpKeys();
    m_framedRoom = {};
    showLevel();
}

bool PlaytestTool::step(Cell direction, Keys keys)
{
    const Cell from = m_play.position();
    const bool hadWon = m_play.hasWon();
    const Playtest::Event event = m_play.step(direction);
    m_facing = direction;
    QString words = wordsForStep(m_play, event, from, direction);
    if (keys == Keys::Taken) {
        for (const KeyName& key : m_play.pickUpKeys())
            words += u' ' + filled(tr("Picked up the %1 key."), key);
    }
    if (m_play.hasWon() && !hadWon)
        words = counted(m_play.steps(), tr("You won, in %1 step."), tr("You won, in %1 steps."));
    showLevel();
    if (!words.isEmpty())
        document().note(words.trimmed());
    return m_play.position() != from;
}

void PlaytestTool::walkOn()
{
    // A long way is walked faster, so that no click takes more than a few seconds.
    for (std::size_t steps = 1 + m_path.size() / 40; steps > 0 && !m_path.empty(); --steps) {
        const Cell next = m_path.front();
        m_path.pop_front();
        if (!step(next - m_play.position(), m_keysOnPath))
            m_path.clear();
    }
    if (m_path.empty())
        stopWalking();
}

void PlaytestTool::stopWalking()
{
    m_pace.stop();
    m_path.clear();
}

void PlaytestTool::showLevel()
{
    document().preview(m_play.known());
    frameView();
    emit changed();
}

void PlaytestTool::frameView()
{
    const RoomHandle room = m_play.known().roomAt(m_play.position());
    if (m_oneRoom && std::exchange(m_framedRoom, room) != room) {
        canvas().zoomTo(m_play.known()[room].cells.bounds().grown(1));
        canvas().setCellPixels(std::max(canvas().cellPixels(), Canvas::actualCellPixels));
    }
    // A room too large to show whole is followed, like the map.
    if (!m_oneRoom || !canvas().visibleArea().contains(toQRectF(m_play.known()[room].cells.bounds())))
        canvas().centreOn(centreOf(m_play.position()));
}

void PlaytestTool::setFog(bool on)
{
    m_fog = on;
    QSettings().setValue(fogKey, on);
    emit changed();
}

void PlaytestTool::setOneRoom(bool on)
{
    m_oneRoom = on;
    QSettings().setValue(oneRoomKey, on);
    m_framedRoom = {};
    if (!on)
        canvas().setCellPixels(std::max(m_zoomBefore, playingCellPixels));
    showLevel();
}

} // namespace undercroft
