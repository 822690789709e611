#include "tests/support/manual.h"
#include "tests/ui/support/driver.h"

#include <QMenu>
#include <QMenuBar>

namespace undercroft {

/// Holds docs/shortcuts.md to the window's menus.
class ShortcutsPageTest : public QObject {
    Q_OBJECT

    using KeysByCommand = QMap<QString, QList<QKeySequence>>;

    /// A menu's table, in which a row may name several commands: `Cut; Copy` with `Ctrl+X; Ctrl+C`.
    static KeysByCommand documented(const QString& menu)
    {
        KeysByCommand commands;
        for (const QStringList& row : tableRows(pageText("docs/shortcuts.md"), menu)) {
            const QStringList names = row[0].split("; ");
            for (int index = 0; index < names.size(); ++index) {
                QList<QKeySequence>& keys = commands[names[index]];
                for (const QString& text : row[1].split("; ").value(index).split(" or ", Qt::SkipEmptyParts))
                    keys << QKeySequence(text);
            }
        }
        return commands;
    }

private slots:
    void everyCommandIsListedWithItsKeys()
    {
        const Driver driver;
        const QList<QAction*> menus = driver.find<QMenuBar>().actions();
        QVERIFY(!menus.isEmpty());
        QStringList faults;
        for (const QAction* menu : menus) {
            KeysByCommand listed = documented(menu->iconText());
            for (const QAction* action : menu->menu()->actions()) {
                if (action->isSeparator())
                    continue;
                const QString name = action->text().remove(u'&').remove(u'…').trimmed();
                const QList<QKeySequence> real = action->shortcuts();
                const bool hasRow = listed.contains(name);
                const QList<QKeySequence> keys = listed.take(name);
                // Platforms add keys of their own, so the page need not have them all.
                if (!hasRow || keys.isEmpty() != real.isEmpty() ||
                    !std::ranges::all_of(keys, [&](const QKeySequence& key) { return real.contains(key); }))
                    faults << filled("%1 needs the row | %2 | %3 |", menu->iconText(), name,
                                     QKeySequence::listToString(real));
            }
            for (const QString& name : listed.keys())
                faults << filled("%1 has no command \"%2\"", menu->iconText(), name);
        }
        QVERIFY2(faults.isEmpty(), qPrintable("docs/shortcuts.md:\n" + faults.join(u'\n')));
    }
};

UNDERCROFT_SUITE(ShortcutsPageTest)

} // namespace undercroft

#include "shortcuts_page_test.moc"
