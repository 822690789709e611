#include "ui/document/recovery_copy.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/safe_write.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace undercroft {

RecoveryCopy::RecoveryCopy(const QString& folder)
    : RecoveryCopy(folder, QUuid::createUuid().toString(QUuid::Id128))
{
}

RecoveryCopy::RecoveryCopy(const QString& folder, const QString& name)
    : m_stem(QDir(folder).filePath(name)), m_lock(m_stem + ".lock")
{
    m_lock.setStaleLockTime(0);
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::abandoned(const QString& folder)
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (const QString& file : QDir(folder).entryList({"*" + layoutSuffix}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(folder, layoutBaseName(file)));
        if (copy->m_lock.tryLock())
            copies.push_back(std::move(copy));
    }
    return copies;
}

QString RecoveryCopy::layoutPath() const
{
    return m_stem + layoutSuffix;
}

RecoveryCopy::Source RecoveryCopy::source() const
{
    const QSettings record(m_stem + ".ini", QSettings::IniFormat);
    return {record.value("title", Text::tr("Untitled")).toString(), record.value("path").toString(),
            Fingerprint::fromText(record.value("known").toString())};
}

Result<> RecoveryCopy::write(const Layout& layout, const Source& source)
{
    return makeFolder(QFileInfo(m_stem).path()).and_then([&] {
        if (!m_lock.isLocked())
            m_lock.tryLock();
        QSettings record(m_stem + ".ini", QSettings::IniFormat);
        record.setValue("title", source.title);
        record.setValue("path", source.path);
        record.setValue("known", source.known.text());
        record.sync();
        // Unchecked: even a layout that could not be saved is worth having back, and repair can open it.
        return writeFile(layoutPath(), writeLayout(layout));
    });
}

void RecoveryCopy::discard()
{
    QFile::remove(layoutPath());
    QFile::remove(m_stem + ".ini");
}

} // namespace undercroft
