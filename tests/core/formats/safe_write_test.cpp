#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifndef _WIN32
#include "tests/core/formats/full_disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace undercroft {

class SafeWriteTest : public QObject {
    Q_OBJECT

private slots:
    void failuresNameTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        VERIFY_FAILS(writeFile(folder.path(), "new"), "it is a folder");
        VERIFY_FAILS(writeFile(folder.filePath("gone/map"), "new"), "no folder " + folder.filePath("gone"));
        VERIFY_FAILS(readFile(folder.filePath("нет")), "Cannot read " + folder.filePath("нет"));
        VERIFY_OK(writeFile(folder.filePath("file"), ""));
        VERIFY_FAILS(makeFolder(folder.filePath("file")), "a file has that name");
    }

    void aNameThatIsNotUtf8ReachesNoOtherFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(QString::fromUtf8("gr\xfc"
                                                               "ft"));
        VERIFY_FAILS(writeFile(path, "new"), "not in UTF-8");
        VERIFY_FAILS(makeFolder(path), "not in UTF-8");
        VERIFY_FAILS(readFile(path), "not in UTF-8");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aFileOverTheLimitIsRefusedUnread()
    {
        const QTemporaryDir folder;
        QFile sparse(folder.filePath("huge"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(maxFileBytes + 1));
        VERIFY_FAILS(readFile(sparse.fileName()), "limit of 256 MiB");
    }

#ifndef _WIN32
    void aShortWriteLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map");
        VERIFY_OK(writeFile(path, "old"));
        // The smaller write fits Qt's buffer, and so fails only when it is flushed.
        for (const int size : {2'000, 2'000'000}) {
            const Result<> written = [&] {
                const auto full = withoutSpace();
                return writeFile(path, QByteArray(size, 'x'));
            }();
            VERIFY_FAILS(written, qt_error_string(EFBIG));
            QCOMPARE(readFile(path).value(), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"map"});
        }
    }

    void linksAndPermissionsAreKept()
    {
        const QTemporaryDir folder;
        const QString real = folder.filePath("real");
        VERIFY_OK(writeFile(real, "old"));
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeGroup);
        const QFile::Permissions before = QFile::permissions(real);
        QVERIFY(QFile::link("real", folder.filePath("link")));

        VERIFY_OK(writeFile(folder.filePath("link"), "new"));
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
        QCOMPARE(readFile(real).value(), "new");
        QCOMPARE(QFile::permissions(real), before);
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
        const QTemporaryDir folder;
        const QByteArray path = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(mkfifo(path, 0600), 0);
        const int reader = open(path, O_RDONLY | O_NONBLOCK);
        const auto closing = qScopeGuard([&] { close(reader); });
        VERIFY_OK(writeFile(folder.filePath("pipe"), "new"));
        std::array<char, 8> received{};
        QCOMPARE(read(reader, received.data(), received.size()), 3);
    }
#endif
};

UNDERCROFT_SUITE(SafeWriteTest)

} // namespace undercroft

#include "safe_write_test.moc"
