#include "tests/ui/support/driver.h"

#include "app/exporters/exporter_table.h"
#include "core/edit/change.h"
#include "core/formats/layout_file.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/theme.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTimer>

namespace undercroft {

Driver::Driver()
{
    QCoreApplication::setOrganizationName(QStringLiteral("undercroft-tests"));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
    reopen();
}

Driver::Driver(Layout layout) : Driver()
{
    m_window->files().adopt(std::move(layout));
    QCoreApplication::processEvents();
    canvas().zoomToFit();
}

Driver::~Driver()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        QTest::qFail("A dialog that the test was to answer never opened", __FILE__, __LINE__);
}

void Driver::reopen()
{
    m_window.reset();
    applyChosenTheme();
    m_window = std::make_unique<MainWindow>(
        Services{.exporters = exporterTable(),
                 .recovery = {scratchPath("recovery"), std::chrono::milliseconds(50)},
                 .claimFolder = scratchPath("claims")});
    QObject::connect(&m_window->workspace(), &Workspace::opened, m_window.get(), [this](Document& opened) {
        QObject::connect(&opened, &Document::noted, [this](const QString& text) { m_message = text; });
        QObject::connect(&opened, &Document::refused,
                         [this](const Error& error) { m_message = error.message; });
    });
    applyStyleSheet();
    m_window->resize(1400, 900);
    m_window->show();
    activate();
}

void Driver::activate()
{
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patienceMilliseconds));
}

QWidget& Driver::window() const
{
    return *m_window;
}

Shell& Driver::shell() const
{
    return *m_window;
}

void Driver::send(QEvent::Type type, Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QWidget* viewport = canvas().viewport();
    if (type != QEvent::MouseMove)
        m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
    if (type == QEvent::MouseButtonPress)
        canvas().setFocus(Qt::MouseFocusReason);
    const QPointF point = canvas().viewportPoint(spot.position);
    QMouseEvent event(type, point, viewport->mapToGlobal(point), button, m_buttons, modifiers);
    QCoreApplication::sendEvent(viewport, &event);
    settle();
}

void Driver::hover(Spot spot, Qt::KeyboardModifiers modifiers)
{
    send(QEvent::MouseMove, spot, modifiers, Qt::NoButton);
}

void Driver::press(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    hover(spot, modifiers);
    send(QEvent::MouseButtonPress, spot, modifiers, button);
}

void Driver::release(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    hover(spot, modifiers);
    send(QEvent::MouseButtonRelease, spot, modifiers, button);
}

void Driver::click(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    press(spot, modifiers, button);
    send(QEvent::MouseButtonRelease, spot, modifiers, button);
}

void Driver::doubleClick(Spot spot)
{
    click(spot);
    send(QEvent::MouseButtonDblClick, spot, {}, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, spot, {}, Qt::LeftButton);
}

void Driver::drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    press(from, modifiers, button);
    hover((from.position + to.position) / 2, modifiers);
    release(to, modifiers, button);
}

void Driver::key(const QString& sequence)
{
    if (!QApplication::activeWindow())
        activate();
    const QKeyCombination keys = QKeySequence(sequence)[0];
    QWidget* target = QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get();
    QTest::keyClick(target, keys.key(), keys.keyboardModifiers());
    settle();
}

void Driver::enter(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QKeyEvent typing(QEvent::KeyPress, text.isEmpty() ? Qt::Key_Delete : Qt::Key_unknown, Qt::NoModifier,
                     text);
    QCoreApplication::sendEvent(&field, &typing);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void Driver::command(const QString& id)
{
    shell().refreshCommands();
    QAction* action = shell().action(id);
    QVERIFY2(action && action->isEnabled(), qPrintable(id));
    action->trigger();
    settle();
}

void Driver::onNextDialog(std::function<void(QWidget&)> answer)
{
    m_answers.push_back(std::move(answer));
    if (m_answers.size() > 1)
        return;
    auto* poll = new QTimer(m_window.get());
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, answered = QPointer<QWidget>()]() mutable {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == answered)
            return;
        answered = dialog;
        // The answer may open another dialog, and a timer does not fire again from within its own slot.
        QTimer::singleShot(0, dialog, [open = answered, next = std::move(m_answers.front())] {
            next(*open);
            // A failed check ends the answer early, and would leave the test waiting on the dialog.
            if (open && QTest::currentTestFailed())
                open->close();
        });
        m_answers.pop_front();
        if (m_answers.empty()) {
            poll->stop();
            poll->deleteLater();
        }
    });
    poll->start(2);
}

void Driver::answerNextBox(const QString& button)
{
    onNextDialog([this, button](QWidget& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        m_message = box.text();
        for (QAbstractButton* each : box.buttons()) {
            if (each->text().remove(u'&').contains(button))
                return QTest::mouseClick(each, Qt::LeftButton);
        }
        qFatal("No button says \"%s\" under \"%s\"", qPrintable(button), qPrintable(m_message));
    });
}

void Driver::answerNextFileDialog(const QString& path)
{
    onNextDialog([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QString Driver::openSaved(const Layout& layout)
{
    QString path = scratchPath("crypt.dungeon.json");
    [&] { VERIFY_OK(saveLayout(layout, path)); }();
    shell().openFile(path);
    settle();
    return path;
}

void Driver::renameLayout(const QString& name) const
{
    document().apply("Rename to " + name,
                     changeSettings(layout(), [&](LayoutSettings& settings) { settings.name = name; }));
}

void Driver::settle()
{
    const auto idle = [this] {
        const Document* current = m_window->workspace().document();
        return !m_window->files().isBusy() && !(current && current->job().isRunning());
    };
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor(idle, 120'000));
}

} // namespace undercroft
