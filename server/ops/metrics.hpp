#pragma once

#include "server/ops/inspection.hpp"

namespace redoubt {

/// In Prometheus' text format. No label holds anything that a player chose.
std::string formatMetrics(const ServerState& state);

} // namespace redoubt
