#include "ui/tools/generation/scatter_player.h"

#include "core/base/text.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/icons.h"
#include "ui/controls/keys.h"
#include "ui/controls/labels.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/tools/options.h"
#include "ui/tools/proposal.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace undercroft {

ScatterPlayer::ScatterPlayer(Workspace& workspace, std::optional<SubregionId> subregion, Seed seed)
    : Tool(workspace), m_subregion(std::move(subregion)), m_seed(seed)
{
    constexpr int roundMilliseconds = 90;
    m_clock.setInterval(roundMilliseconds);
    connect(&m_clock, &QTimer::timeout, this, &ScatterPlayer::advance);
}

QStringList ScatterPlayer::hints() const
{
    return {m_clock.isActive() ? tr("P: pause") : tr("P: play"), tr("Right: step"),
            tr("Enter: skip to the end"), tr("Esc: cancel")};
}

QList<QWidget*> ScatterPlayer::createOptions()
{
    QToolButton* play = actionOption("play", tr("Play"), [this] { togglePlaying(); });
    QLabel* round = quietLabel(tr("Scattering…"));
    round->setObjectName("round");
    connect(this, &Tool::changed, round, [this, play, round] {
        play->setText(m_clock.isActive() ? tr("Pause") : tr("Play"));
        play->setIcon(icon(m_clock.isActive() ? "pause" : "play"));
        if (m_film)
            round->setText(filled(tr("Round %1 of %2"), m_round, m_film->lastRound()));
    });
    return {play, actionOption("step", tr("Step"), [this] { step(); }),
            actionOption("skip", tr("Skip"), [this] { skip(); }), round};
}

void ScatterPlayer::activated()
{
    auto record = [snapshot = layout(), subregion = m_subregion, seed = m_seed](const Progress& progress) {
        return ScatterFilm::record(snapshot, subregion, seed, progress);
    };
    m_recording.start(std::move(record), [this](Result<ScatterFilm> film) {
        if (!film) {
            document().refuse(film.error());
            emit finished();
            return;
        }
        m_film = std::move(*film);
        document().preview(m_film->backdrop());
        togglePlaying();
    });
}

void ScatterPlayer::deactivated()
{
    m_recording.cancel();
    m_clock.stop();
    dropInBackground(std::exchange(m_film, std::nullopt));
}

void ScatterPlayer::togglePlaying()
{
    if (m_clock.isActive())
        m_clock.stop();
    else
        m_clock.start();
    emit changed();
}

void ScatterPlayer::step()
{
    m_clock.stop();
    advance();
}

void ScatterPlayer::advance()
{
    if (!m_film)
        return;
    if (m_round == m_film->lastRound()) {
        skip();
        return;
    }
    ++m_round;
    emit changed();
}

void ScatterPlayer::skip()
{
    if (!m_film)
        return;
    const Outcome outcome = m_film->outcome();
    emit finished();
    Proposal{.name = tr("Scatter"),
             .edit = [outcome](const Layout&) { return Edited(outcome); },
             .heavy = isCrowded(outcome.layout)}
        .applyTo(document());
}

bool ScatterPlayer::keyPress(QKeyEvent& event)
{
    if (event.key() == Qt::Key_P)
        togglePlaying();
    else if (event.key() == Qt::Key_Right)
        step();
    else if (isEnter(event))
        skip();
    else
        return false;
    return true;
}

void ScatterPlayer::paint(QPainter& painter, Rect visible, double cellPixels)
{
    if (!m_film)
        return;
    const bool detailed = cellPixels >= 4;
    const MapStyle& style = canvas().mapStyle();
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    painter.setPen(detailed ? pixelPen(style.accent, 1.5, cellPixels) : QPen(Qt::NoPen));
    painter.setBrush(translucent(style.accent, detailed ? 0.25 : 0.6));
    painter.drawRects(m_film->boxesIn(m_round, toQRectF(visible)));
}

} // namespace undercroft
