#pragma once

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

namespace undercroft {

/// For as long as this lives no file can grow past a few bytes, as on a full disk.
[[nodiscard]] inline auto withoutSpace()
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{16, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([=] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
}

} // namespace undercroft
