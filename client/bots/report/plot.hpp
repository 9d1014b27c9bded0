#pragma once

#include "client/bots/result.hpp"

namespace redoubt {

struct PlotLine {
    std::string_view label;
    std::string_view metric;
    double scale = 1;
};

struct Plot {
    std::string_view title;
    std::string_view unit;
    std::vector<PlotLine> lines;
};

/// A <figure> with an SVG drawing of the metrics over time. The page's style sheet gives it its colours.
std::string drawPlot(const Plot& plot, std::span<const TimelineEntry> timeline);

} // namespace redoubt
