#include "tests/support/installed.h"

#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <QFileInfo>

namespace undercroft {

bool hasJsonSchema()
{
    return runProgram(systemPython, {"-c", "import jsonschema"}).status == 0;
}

bool hasPhaser()
{
    return !QStandardPaths::findExecutable("node").isEmpty() &&
           QFileInfo::exists(sourcePath("tests/consumers/node_modules/phaser"));
}

} // namespace undercroft
