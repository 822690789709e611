#include "tests/core/formats/export/export_folder.h"

#include "tests/support/process.h"

namespace undercroft {

Result<Export> ExportFolder::write(const Layout& layout, ExportTarget target) const
{
    target.path = path(target.path);
    target.skin = target.skin.isEmpty() ? QString() : path(target.skin);
    return exportLayout(layout, target, formatTable());
}

Result<QByteArray> ExportFolder::run(const QString& program, const QStringList& arguments) const
{
    const Finished finished = runProgram(
        "env", QStringList{"QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8", program} + arguments, path());
    if (finished.status != 0)
        return badInput(program + " failed: " + QString::fromUtf8(finished.err + finished.out));
    return finished.out;
}

} // namespace undercroft
