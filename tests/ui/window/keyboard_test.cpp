#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>

namespace undercroft {

class KeyboardTest : public QObject {
    Q_OBJECT

    /// The texts whose underlined letter an earlier one has too.
    static QStringList clashesIn(const QStringList& texts)
    {
        QStringList clashes;
        QList<QKeySequence> taken;
        for (const QString& text : texts) {
            if (const QKeySequence key = QKeySequence::mnemonic(text); taken.contains(key))
                clashes << text;
            else if (!key.isEmpty())
                taken << key;
        }
        return clashes;
    }

    static QStringList captionsOf(const QWidget& dialog)
    {
        QStringList captions;
        for (const QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            captions << button->text();
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            captions << label->text();
        return captions;
    }

    /// Where Tab stops, from where the focus starts until it is back there.
    static QString tabStopsOf(QWidget& dialog)
    {
        QStringList stops;
        const QWidget* first = dialog.focusWidget();
        do {
            const auto* button = qobject_cast<QAbstractButton*>(dialog.focusWidget());
            const QString name = dialog.focusWidget()->objectName();
            stops << (name.isEmpty() && button ? button->text().remove(u'&') : name);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        } while (dialog.focusWidget() != first && stops.size() < 30);
        return stops.join(u' ');
    }

private slots:
    void noMenuUnderlinesALetterTwice()
    {
        const Driver editor;
        QCOMPARE(clashesIn({"&Open", "&Save", "Cl&ose"}), QStringList{"Cl&ose"});
        const QList<QMenu*> menus = editor.window().findChildren<QMenu*>();
        QVERIFY(!menus.isEmpty());
        for (const QMenu* menu : menus) {
            QStringList texts;
            for (const QAction* action : menu->actions())
                texts << action->text();
            QCOMPARE(clashesIn(texts), QStringList());
        }
    }

    void tabGoesDownTheInspector()
    {
        Driver editor(sketch({"ab."}));
        editor.click({0, 0});
        editor.find("name").setFocus();
        const QString stops = tabStopsOf(editor.window());
        QVERIFY2(stops.startsWith("name shape id kept pinned addProperty"), qPrintable(stops));
    }

    void aDialogIsWorkedByKeysAlone_data()
    {
        QTest::addColumn<QString>("stops");
        QTest::newRow("file.new") << "name width height preset thinWalls Create Cancel";
        QTest::newRow("edit.resize") << "width height ↖ Resize Cancel";
        QTest::newRow("edit.crop") << "Crop Cancel";
        QTest::newRow("help.shortcuts") << "filter actions none default close";
        QTest::newRow("file.export")
            << "format path browse walls skin editSkin browseSkin remember onSave Export Cancel";
    }

    void aDialogIsWorkedByKeysAlone()
    {
        QFETCH(QString, stops);
        Driver editor(sketch({"ab."}));
        editor.onNextDialog([&](QWidget& dialog) {
            const auto escape = qScopeGuard([&] { QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape); });
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog, patienceMilliseconds));
            QTRY_VERIFY(std::ranges::all_of(dialog.findChildren<QAbstractButton*>(), &QWidget::isEnabled));
            QCOMPARE(tabStopsOf(dialog), stops);
            QCOMPARE(clashesIn(captionsOf(dialog)), QStringList());
        });
        editor.command(QTest::currentDataTag());
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(editor.layout() == sketch({"ab."}) && !editor.document().isModified());
    }
};

UNDERCROFT_SUITE(KeyboardTest)

} // namespace undercroft

#include "keyboard_test.moc"
