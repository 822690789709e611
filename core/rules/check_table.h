#pragma once

/// Every check: its `ProblemCode`, the name that `check --json` prints, its severity, and its function, which
/// is a file of checks/. They run in this order. `Undecided` stays last, as it tells whether any other gave
/// up.
#define UNDERCROFT_CHECKS(ROW)                                                                               \
    ROW(MissingKey, "missing-key", Error, findMissingKeys)                                                   \
    ROW(KeyBehindLock, "key-behind-lock", Error, findKeysBehindLocks)                                        \
    ROW(UnreachableExit, "unreachable-exit", Error, findUnreachableExits)                                    \
    ROW(SoftLock, "soft-lock", Error, findSoftLock)                                                          \
    ROW(GateBypassed, "gate-bypassed", Error, findBypassedGates)                                             \
    ROW(UnreachableRoom, "unreachable-room", Error, findUnreachableRooms)                                    \
    ROW(ThinWall, "thin-wall", Error, findThinWalls)                                                         \
    ROW(LockBypassed, "lock-bypassed", Warning, findBypassedLocks)                                           \
    ROW(SecretRequired, "secret-required", Warning, findRequiredSecret)                                      \
    ROW(NoStart, "no-start", Warning, findMissingStart)                                                      \
    ROW(NoExit, "no-exit", Warning, findMissingExit)                                                         \
    ROW(StraddlesSubregions, "straddles-subregions", Warning, findStraddlingRooms)                           \
    ROW(Undecided, "undecided", Error, findUndecided)
