#pragma once

#include "client/bots/load_run.hpp"

namespace redoubt {

/// Carries out the whole plan, and blocks meanwhile. Whatever goes wrong with the server is in the result.
LoadResult runLoadTest(const LoadPlan& plan, const LoadHooks& hooks = {});

} // namespace redoubt
