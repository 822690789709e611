#pragma once

#include "core/model/layout.h"
#include "tests/support/process.h"
#include "tests/support/scratch_folder.h"

namespace undercroft {

/// A temporary folder to run the real command line in.
class Workshop : public ScratchFolder {
public:
    /// The arguments after `undercroft-cli`, split at spaces; double quotes group.
    Finished run(const QString& arguments, const QByteArray& input = {}) const;
    /// A bash script that stops at the first failure, in a pipe too, with `undercroft-cli` on its path.
    Finished shell(const QString& script) const;

    Layout layout(const QString& name) const;
    /// Copies a file from tests/samples.
    void putSample(const QString& name, const QString& sample) const;
};

} // namespace undercroft

/// Fails with what the program said unless it ended with this status.
#define VERIFY_STATUS(finished, expected)                                                                    \
    do {                                                                                                     \
        const Finished& ended = (finished);                                                                  \
        QVERIFY2(ended.status == (expected),                                                                 \
                 ("status " + QByteArray::number(ended.status) + ": " + ended.err + ended.out.left(600))     \
                     .constData());                                                                          \
    } while (false)
