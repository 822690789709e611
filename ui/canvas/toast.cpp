#include "ui/canvas/toast.h"

#include "ui/canvas/canvas.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr QMargins toastPadding(32, 9, 16, 9);
constexpr int toastGap = 18;
constexpr int toastTextFlags = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;

} // namespace

Toast::Toast(Canvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setObjectName("toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Toast::dismiss);
}

void Toast::showNote(const QString& text)
{
    showText(text, false, {});
}

void Toast::showRefusal(const Error& error)
{
    showText(error.message, true, error.cell);
}

void Toast::showText(const QString& text, bool refusal, std::optional<Cell> cell)
{
    m_text = text;
    m_refusal = refusal;
    m_cell = cell;
    setAccessibleName(text);
    // Long enough to read at an easy pace.
    m_timer.start(int(std::min<qsizetype>(2500 + 50 * text.size(), 15000)));
    place();
    setVisible(!text.isEmpty());
    update();
    m_canvas.updateOverlays();
}

void Toast::dismiss()
{
    showText({}, false, {});
    m_timer.stop();
}

void Toast::place()
{
    const QRect space = m_canvas.rect() - QMargins(toastGap, toastGap, toastGap, toastGap);
    const QRect limit(0, 0, std::min(600, (space - toastPadding).width()), space.height());
    const QSize wanted = fontMetrics().boundingRect(limit, toastTextFlags, m_text).size();
    QRect box({}, wanted.boundedTo(limit.size()).grownBy(toastPadding));
    box.moveCenter(space.center());
    box.moveBottom(space.bottom());
    if (m_cell &&
        box.adjusted(-24, -24, 24, 24).contains(m_canvas.viewportPoint(centreOf(*m_cell)).toPoint()))
        box.moveTop(space.top());
    setGeometry(box);
}

void Toast::paintEvent(QPaintEvent* /*event*/)
{
    const QColor accent = m_refusal ? m_canvas.mapStyle().danger : m_canvas.mapStyle().accent;
    const QColor ground = palette().color(QPalette::Window);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(ground, accent, 0.7));
    painter.setBrush(ground);
    painter.drawRoundedRect(rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawEllipse(QPointF(17, toastPadding.top() + fontMetrics().height() / 2.0), 4.5, 4.5);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect() - toastPadding, toastTextFlags, m_text);
}

void Toast::paint(QPainter& painter, Rect /*visible*/, double cellPixels)
{
    if (!m_cell)
        return;
    const QColor danger = m_canvas.mapStyle().danger;
    const double radius = std::max(1.1, 12 / cellPixels);
    painter.fillRect(toQRectF(Rect::of(*m_cell)), translucent(danger, 0.7));
    painter.setPen(pixelPen(danger, 2, cellPixels));
    painter.drawEllipse(centreOf(*m_cell), radius, radius);
}

} // namespace undercroft
