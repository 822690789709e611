#pragma once

#include "core/base/result.h"
#include "core/formats/fingerprint.h"
#include "core/model/layout.h"

#include <QLockFile>

namespace undercroft {

/// One document's copy of its unsaved work. While this object lives, the copy is locked against other
/// editors.
class RecoveryCopy {
public:
    /// Where the work came from.
    struct Source {
        QString title;
        QString path;
        Fingerprint known;
    };

    /// A new one, with nothing written yet.
    explicit RecoveryCopy(const QString& folder);
    /// Those whose editors are no longer running.
    static std::vector<std::unique_ptr<RecoveryCopy>> abandoned(const QString& folder);

    QString layoutPath() const;
    Source source() const;
    Result<> write(const Layout& layout, const Source& source);
    void discard();

private:
    RecoveryCopy(const QString& folder, const QString& name);

    QString m_stem;
    QLockFile m_lock;
};

} // namespace undercroft
