#include "tests/bench/window/virtual_screen.h"

#include "core/base/text.h"

#include <QThread>

#include <ctime>

namespace undercroft {

VirtualScreen::VirtualScreen(QSize size) : m_framebuffer(m_folder.filePath("Xvfb_screen0"))
{
    m_server.start("Xvfb", {"-displayfd", "1", "-noreset", "-fbdir", m_folder.path(), "-screen", "0",
                            filled("%1x%2x24", size.width(), size.height())});
    // It prints its display's number, and then a line's end, once it is ready.
    while (!m_server.canReadLine() && m_server.waitForReadyRead()) {
    }
    m_display = u':' + QString::fromUtf8(m_server.readLine().trimmed());
    if (!m_framebuffer.open(QIODevice::ReadOnly))
        return;
    // The pixels are the end of an XWD file.
    const qint64 bytes = qint64(sizeof(QRgb)) * size.width() * size.height();
    const uchar* first = m_framebuffer.map(m_framebuffer.size() - bytes, bytes);
    m_pixels = QImage(first, size.width(), size.height(), QImage::Format_RGB32);
}

VirtualScreen::~VirtualScreen()
{
    m_server.terminate();
    m_server.waitForFinished();
}

QProcessEnvironment VirtualScreen::environment(const QString& home) const
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("DISPLAY", m_display);
    variables.insert("QT_QPA_PLATFORM", "xcb");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        variables.insert(folder, home);
    return variables;
}

void VirtualScreen::xdotool(const QStringList& arguments) const
{
    QProcess tool;
    tool.setProcessEnvironment(environment(m_folder.path()));
    tool.start("xdotool", arguments);
    if (!tool.waitForFinished() || tool.exitCode() != 0)
        qWarning("xdotool %s failed", qPrintable(arguments.join(u' ')));
}

WatchedProgram::WatchedProgram(const VirtualScreen& screen, const QStringList& command, const QString& home)
    : m_screen(screen)
{
    m_process.setProcessEnvironment(screen.environment(home));
    m_process.start(command.front(), command.mid(1));
    m_process.waitForStarted();
}

WatchedProgram::~WatchedProgram()
{
    m_process.kill();
    m_process.waitForFinished();
}

void WatchedProgram::waitUntilIdle() const
{
    for (double before = -2; status("State").startsWith(u'R') || processorMilliseconds() > before + 1;) {
        before = processorMilliseconds();
        QThread::msleep(150);
    }
}

void WatchedProgram::tellWindow(const QString& verb, const QStringList& arguments) const
{
    m_screen.xdotool(QStringList{"search", "--sync", "--all", "--onlyvisible", "--pid",
                                 toText(m_process.processId()), "--name", ".", verb} +
                     arguments);
    waitUntilIdle();
}

double WatchedProgram::press(const QString& keys) const
{
    const double before = processorMilliseconds();
    m_screen.xdotool(QStringList{"key"} + keys.split(u' ', Qt::SkipEmptyParts));
    waitUntilIdle();
    return processorMilliseconds() - before;
}

double WatchedProgram::peakMebibytes() const
{
    return status("VmHWM").section(u' ', 0, 0).toDouble() / 1024;
}

double WatchedProgram::processorMilliseconds() const
{
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(pid_t(m_process.processId()), &clock) == 0)
        clock_gettime(clock, &used);
    return 1e3 * double(used.tv_sec) + 1e-6 * double(used.tv_nsec);
}

QString WatchedProgram::status(const QString& field) const
{
    QFile file(filled("/proc/%1/status", m_process.processId()));
    const QString all = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return all.section(field + u':', 1).section(u'\n', 0, 0).trimmed();
}

} // namespace undercroft
