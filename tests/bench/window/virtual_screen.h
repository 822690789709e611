#pragma once

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace undercroft {

/// An X server of its own, with no window manager, whose pixels can be read at no cost to its clients.
class VirtualScreen {
public:
    explicit VirtualScreen(QSize size);
    ~VirtualScreen();
    Q_DISABLE_COPY_MOVE(VirtualScreen)

    /// A live view, to be copied. It is null if Xvfb did not start.
    const QImage& pixels() const { return m_pixels; }
    /// For a program that is to show here, with its settings in `home`.
    QProcessEnvironment environment(const QString& home) const;
    void xdotool(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QString m_display;
    QFile m_framebuffer;
    QImage m_pixels;
};

/// A program on a virtual screen, watched from outside until this object goes.
class WatchedProgram {
public:
    WatchedProgram(const VirtualScreen& screen, const QStringList& command, const QString& home);
    ~WatchedProgram();
    Q_DISABLE_COPY_MOVE(WatchedProgram)

    void waitUntilIdle() const;
    /// Runs an xdotool command, such as `windowsize`, on its window, and waits for what follows.
    void tellWindow(const QString& verb, const QStringList& arguments = {}) const;
    /// Presses keys such as "ctrl+g", and returns the processor time that they cost it, in milliseconds.
    double press(const QString& keys) const;
    double processorMilliseconds() const;
    double peakMebibytes() const;

private:
    QString status(const QString& field) const;

    const VirtualScreen& m_screen;
    QProcess m_process;
};

} // namespace undercroft
