#include "client/bots/report/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

// In the drawing's own units.
constexpr double width = 520;
constexpr double height = 200;
constexpr double left = 44;
constexpr double right = width - 20;
constexpr double top = 10;
constexpr double bottom = height - 24;

constexpr std::size_t mostPoints = 400;

struct PlotPoint {
    double seconds{};
    std::optional<double> value;
};

/// From zero, in round steps.
struct Axis {
    explicit Axis(double highest) {
        const double rough = highest > 0 ? highest / 5 : 1;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        for (const double factor : {10, 5, 2, 1}) {
            if (factor * power >= rough) step = factor * power;
        }
        steps = std::max(static_cast<int>(std::ceil(highest / step)), 1);
    }

    double step{};
    int steps{};
};

/// Where seconds must share a point it takes their highest, so that no spike is lost.
std::vector<PlotPoint> pointsOf(const PlotLine& line, std::span<const TimelineEntry> timeline) {
    const std::size_t secondsPerPoint = timeline.size() / mostPoints + 1;
    std::vector<PlotPoint> points;
    for (std::size_t index = 0; index < timeline.size(); ++index) {
        if (index % secondsPerPoint == 0) points.emplace_back();
        points.back().seconds = toSeconds(timeline[index].end);
        if (const auto value = timeline[index].figures[line.metric]) {
            points.back().value = std::max(points.back().value.value_or(0), *value * line.scale);
        }
    }
    return points;
}

class Drawing {
public:
    Drawing(double seconds, double highest) : seconds_(seconds), values_(highest) {}

    std::string axes() const {
        std::string svg;
        for (int step = 0; step <= values_.steps; ++step) {
            const double value = step * values_.step;
            svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", left, yOf(value), right);
            svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{}</text>)", left - 6,
                               yOf(value) + 4, figureText(value));
        }
        const Axis time{seconds_};
        for (int step = 0; step * time.step <= seconds_; ++step) {
            svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{} s</text>)",
                               xOf(step * time.step), height - 6, figureText(step * time.step));
        }
        return svg;
    }

    /// A second without samples breaks the line. A lone point shows as a dot.
    std::string line(std::span<const PlotPoint> points, std::size_t colour) const {
        std::string path;
        bool joined = false;
        for (const auto& [seconds, value] : points) {
            if (value)
                path += fmt::format("{}{:.1f} {:.1f}h0", joined ? 'L' : 'M', xOf(seconds), yOf(*value));
            joined = value.has_value();
        }
        return fmt::format(R"(<path class="line colour{}" d="{}"/>)", colour, path);
    }

private:
    double xOf(double seconds) const { return left + (right - left) * seconds / seconds_; }
    double yOf(double value) const {
        return bottom - (bottom - top) * value / (values_.step * values_.steps);
    }

    double seconds_;
    Axis values_;
};

} // namespace

std::string drawPlot(const Plot& plot, std::span<const TimelineEntry> timeline) {
    if (timeline.empty()) return {};
    std::vector<std::vector<PlotPoint>> lines;
    double highest = 0;
    for (const PlotLine& line : plot.lines) {
        lines.push_back(pointsOf(line, timeline));
        for (const PlotPoint& point : lines.back()) highest = std::max(highest, point.value.value_or(0));
    }

    const Drawing drawing{std::max(toSeconds(timeline.back().end), 1.0), highest};
    std::string legend;
    std::string paths;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        legend += fmt::format(R"(<span class="key colour{}">{}</span>)", index, plot.lines[index].label);
        paths.insert(0, drawing.line(lines[index], index));
    }
    return fmt::format(
        R"(<figure><figcaption><b>{0} <small>{1}</small></b>{2}</figcaption>)"
        R"(<svg viewBox="0 0 {3} {4}" role="img" aria-label="{0} over time">{5}{6}</svg></figure>)"
        "\n",
        plot.title, plot.unit, legend, width, height, drawing.axes(), paths);
}

} // namespace redoubt
