#include "app/exporters/exporter_table.h"
#include "core/base/text.h"
#include "ui/controls/theme.h"
#include "ui/document/job.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QStandardPaths>
#include <QThreadPool>
#include <QTimer>

using namespace undercroft;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("undercroft"));
    QApplication::setApplicationName(QStringLiteral("undercroft"));
    QApplication::setApplicationDisplayName(QStringLiteral("Undercroft"));
    QApplication::setApplicationVersion(QStringLiteral(UNDERCROFT_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("org.undercroft.Undercroft"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/undercroft.svg")));

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A dungeon level editor that draws and generates."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("FILE"), Text::tr("A layout to open, or a map to import."),
                                 QStringLiteral("[FILE...]"));
    parser.process(application);

    applyChosenTheme();
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    MainWindow window({.exporters = exporterTable(),
                       .recovery = {data.filePath(QStringLiteral("recovery"))},
                       .claimFolder = data.filePath(QStringLiteral("claims"))},
                      parser.positionalArguments());
    applyStyleSheet();
    window.ensurePolished();
    // A file that is read in a blink is in the window's first frame, which is then laid out and painted once.
    Job::pool().waitForDone(200);
    QTimer::singleShot(0, &window, [&window] {
        window.show();
        window.files().offerRecovery();
    });
    return QApplication::exec();
}
