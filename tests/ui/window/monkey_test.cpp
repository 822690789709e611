#include "core/formats/layout_file.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/model/invariants.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopeGuard>
#include <QTimer>

namespace undercroft {

/// Random mouse and key events on a real window, without waiting for its background jobs.
/// UNDERCROFT_MONKEY_EVENTS and UNDERCROFT_MONKEY_SEED choose a longer or another run.
class MonkeyTest : public QObject {
    Q_OBJECT

    Random m_random{Seed(qEnvironmentVariableIntValue("UNDERCROFT_MONKEY_SEED")), "monkey"};
    QPointF m_position;
    Qt::MouseButtons m_buttons;

    Qt::KeyboardModifiers someModifiers()
    {
        constexpr std::array all{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        return m_random.chance(0.25) ? m_random.pick(all) : Qt::NoModifier;
    }

    QPoint somePointOf(const QWidget& widget)
    {
        const int x = m_random.between(0, widget.width());
        return {x, m_random.between(0, widget.height())};
    }

    void useMouse(QWidget& viewport)
    {
        const QPointF goal = somePointOf(viewport);
        m_position += (goal - m_position) * (m_buttons ? 0.15 : 1);
        Qt::MouseButton button = Qt::NoButton;
        QEvent::Type type = QEvent::MouseMove;
        if (m_random.chance(0.6)) {
            button = m_random.chance(0.9) ? Qt::LeftButton
                                          : m_random.pick(std::array{Qt::RightButton, Qt::MiddleButton});
            m_buttons ^= button;
            const QEvent::Type down =
                m_random.chance(0.05) ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress;
            type = m_buttons.testFlag(button) ? down : QEvent::MouseButtonRelease;
            viewport.parentWidget()->setFocus();
        }
        QMouseEvent event(type, m_position, viewport.mapToGlobal(m_position), button, m_buttons,
                          someModifiers());
        QCoreApplication::sendEvent(&viewport, &event);
    }

    void useCommand(Driver& editor)
    {
        // These would leave the scratch folder, or this window.
        static const QStringList barred{"file.quit", "file.newWindow", "view.lightTheme", "help.shortcuts"};
        const QList<QAction*> actions = editor.window().actions();
        if (QAction* action = m_random.pick(actions); !barred.contains(action->objectName()))
            action->trigger();
    }

    void useKey(Driver& editor)
    {
        constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,
                                  Qt::Key_Escape, Qt::Key_R,     Qt::Key_Return, Qt::Key_Space,
                                  Qt::Key_Z,      Qt::Key_S,     Qt::Key_Tab,    Qt::Key_7};
        const Qt::Key key = m_random.pick(keys);
        QWidget* focused = editor.window().focusWidget();
        QTest::keyClick(focused ? focused : &editor.window(), key, someModifiers());
    }

    void useControl(Driver& editor)
    {
        QList<QWidget*> controls = editor.window().findChildren<QWidget*>();
        controls.removeIf([](QWidget* widget) {
            return !widget->isVisible() ||
                   !(qobject_cast<QAbstractButton*>(widget) || qobject_cast<QAbstractItemView*>(widget) ||
                     qobject_cast<QAbstractSpinBox*>(widget) || qobject_cast<QComboBox*>(widget) ||
                     qobject_cast<QLineEdit*>(widget));
        });
        const QPointer control = m_random.pick(controls);
        control->setFocus();
        if (auto* view = qobject_cast<QAbstractItemView*>(control))
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, somePointOf(*view->viewport()));
        else if (control)
            QTest::keyClick(control,
                            m_random.pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_2}));
    }

    void dismissPopups()
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            const QList<QAbstractButton*> buttons = box->buttons();
            m_random.pick(buttons)->click();
        } else if (dialog) {
            dialog->reject();
        }
    }

    void openALevel(Driver& editor)
    {
        const Seed seed = m_random.seed();
        Result<Layout> plan = gatedLayout(Layout({72, 48}), m_random.below(4), seed);
        VERIFY_OK(plan);
        plan->editSettings().thinWalls = m_random.chance(0.7);
        const Result<Outcome> level = generate(*plan, {.seed = seed});
        VERIFY_OK(level);
        editor.shell().openUntitled(level->layout);
    }

    static void verifySound(const Document& document)
    {
        VERIFY_OK(checkInvariants(document.layout()));
        QVERIFY(document.selection() == document.selection().within(document.layout()));
        const Result<Layout> reread = readLayout(writeLayout(document.layout()));
        VERIFY_OK(reread);
        QVERIFY2(*reread == document.layout(), qPrintable(document.history().current().name));
    }

private slots:
    void randomEventsKeepTheInvariants()
    {
        const int events = runLength("UNDERCROFT_MONKEY_EVENTS", 1500);
        Driver editor;
        const auto restore = qScopeGuard([folder = QDir::currentPath()] { QDir::setCurrent(folder); });
        QDir::setCurrent(editor.scratchPath({}));
        Workspace& workspace = editor.shell().workspace();
        int changes = 0;
        connect(&workspace, &Workspace::layoutChanged, this, [&] {
            ++changes;
            verifySound(*workspace.document());
        });
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, this,
                [this] { QTimer::singleShot(0, this, &MonkeyTest::dismissPopups); });
        dismisser.start(10);

        for (int event = 0; event < events && !QTest::currentTestFailed(); ++event) {
            const int roll = m_random.below(1000);
            if (!workspace.document() || roll == 0)
                openALevel(editor);
            else if (roll < 640)
                useMouse(*editor.canvas().viewport());
            else if (roll < 820)
                useCommand(editor);
            else if (roll < 920)
                useKey(editor);
            else
                useControl(editor);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            dismissPopups();
        }
        workspace.disconnect(this);
        qInfo("%d events made %d changes", events, changes);
        QVERIFY(changes > events / 100);
    }
};

UNDERCROFT_SUITE(MonkeyTest)

} // namespace undercroft

#include "monkey_test.moc"
