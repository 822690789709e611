#include "tests/app/support/workshop.h"
#include "tests/support/suite.h"

#include <QDir>

namespace undercroft {

class LocaleTest : public QObject {
    Q_OBJECT

private slots:
    void pathsInAnyScriptGoInAndComeOutUnchanged_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::newRow("C") << "export LC_ALL=C";
        QTest::newRow("none") << "unset LC_ALL LC_CTYPE LANG";
        QTest::newRow("UTF-8") << "export LC_ALL=C.UTF-8";
        QTest::newRow("Latin-1, installed or not") << "export LC_ALL=de_DE.ISO-8859-1";
    }

    void pathsInAnyScriptGoInAndComeOutUnchanged()
    {
        QFETCH(QString, setting);
        const Workshop shop;
        const QString folder = "мои карты 地下城";
        const QString level = folder + "/قبو é 🗝 100%1.dungeon.json";
        const QString exported = folder + "/ταφος ü.tmx";
        const auto run = [&](const QString& arguments) {
            return shop.shell(setting + "\nundercroft-cli " + arguments);
        };
        QVERIFY(QDir().mkdir(shop.path(folder)));
        shop.putSample(level, "v1/every-key.dungeon.json");
        const QByteArray bytes = shop.bytes(level);

        VERIFY_STATUS(run(filled("format '%1' -o '%1 2'", level)), 0);
        QCOMPARE(shop.bytes(level + " 2"), bytes);
        VERIFY_STATUS(run(filled("export '%1' -o '%2'", level, exported)), 0);
        QVERIFY(shop.bytes(exported).contains("<map "));
        QVERIFY(run(filled("check --json '%1'", level)).out.contains(level.toUtf8()));
        const Finished missing = run(filled("check '%1 3'", level));
        VERIFY_STATUS(missing, 2);
        QVERIFY2(missing.err.contains(level.toUtf8() + " 3"), missing.err.constData());
    }
};

UNDERCROFT_SUITE(LocaleTest)

} // namespace undercroft

#include "locale_test.moc"
