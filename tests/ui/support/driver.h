#pragma once

#include "tests/support/suite.h"
#include "ui/window/shell.h"

#include <QPointF>
#include <QTemporaryDir>
#include <QWidget>

namespace undercroft {

class MainWindow;

/// A real editor window with fresh settings, worked through mouse and key events. Every action waits for the
/// document's background edits. Positions are in cells: a Cell means its middle.
class Driver {
public:
    struct Spot {
        Spot(Cell cell) : position(cell.x + 0.5, cell.y + 0.5) {}
        Spot(int x, int y) : Spot(Cell{x, y}) {}
        Spot(Edge edge) : position((Spot(edge.cell).position + Spot(edge.otherCell()).position) / 2) {}
        Spot(QPointF point) : position(point) {}
        QPointF position;
    };

    /// On the start page.
    Driver();
    /// With the layout open, unmodified and wholly in view.
    explicit Driver(Layout layout);
    ~Driver();

    /// Replaces the window with a new one that has the same settings, as a restart would.
    void reopen();
    QWidget& window() const;
    Shell& shell() const;
    Document& document() const { return shell().document(); }
    Canvas& canvas() const { return shell().canvas(); }
    const Layout& layout() const { return document().layout(); }
    const Selection& selection() const { return document().selection(); }
    /// The last note or refusal shown by the canvas, or the text of the last box that was answered.
    const QString& message() const { return m_message; }
    /// A path in a folder that is removed with the driver.
    QString scratchPath(const QString& name) const { return m_folder.filePath(name); }

    void hover(Spot spot, Qt::KeyboardModifiers modifiers = {});
    void press(Spot spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Spot spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Spot spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Spot spot);
    void drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// Presses keys such as "Ctrl+Shift+Z" or "G" on whatever has the focus, so shortcuts fire.
    void key(const QString& sequence);
    /// Replaces a field's text by typing, and presses Enter.
    void enter(QWidget& field, const QString& text);
    /// Chooses a command from its menu; the test fails if it is missing or disabled.
    void command(const QString& id);
    /// Does `answer` to the next modal dialog, once it opens. Several answers wait their turn, and the test
    /// fails if one is never called for.
    void onNextDialog(std::function<void(QWidget& dialog)> answer);
    /// Answers the next message box with the button whose text contains this, and keeps what the box said.
    void answerNextBox(const QString& button);
    /// Types a path into the next file dialog.
    void answerNextFileDialog(const QString& path);
    /// Saves a layout in the scratch folder as crypt.dungeon.json, opens that, and gives its path.
    QString openSaved(const Layout& layout);
    /// An undo step, "Rename to NAME", that changes nothing but the layout's name.
    void renameLayout(const QString& name) const;
    /// Waits for files being opened or saved and for background edits.
    void settle();

    /// The visible widget of that object name. The test aborts if there is none.
    template <typename Widget = QWidget>
    Widget& find(const QString& name = {}) const
    {
        for (Widget* widget : window().findChildren<Widget*>(name.isEmpty() ? QString() : name)) {
            if (widget->isVisible())
                return *widget;
        }
        qFatal("No visible widget is named \"%s\"", qPrintable(name));
    }

private:
    void activate();
    void send(QEvent::Type type, Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button);

    QTemporaryDir m_folder;
    QString m_message;
    Qt::MouseButtons m_buttons;
    std::deque<std::function<void(QWidget&)>> m_answers;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace undercroft
