#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// An edit or a generator, called with whatever arguments a random stream picks, sensible or not.
struct RandomEdit {
    const char* name;
    Result<Outcome> (*apply)(const Layout&, Random&);
};

/// Their picks follow a layout's content, so equal layouts get equal arguments.
std::span<const RandomEdit> randomEdits();

} // namespace undercroft
