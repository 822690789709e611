#pragma once

/// A row of a table of shapes, exporters or the like: what `Type function()` returns. The row is also the
/// function's declaration, so the file that defines it needs no header and the table no second line. The
/// table and the function must be in one namespace.
#define UNDERCROFT_ROW(Type, function)                                                                       \
    [] {                                                                                                     \
        extern Type function();                                                                              \
        return function();                                                                                   \
    }()
