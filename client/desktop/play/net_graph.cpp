#include "client/desktop/play/net_graph.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int graphWidth = 130;
constexpr int graphHeight = 20;
constexpr double millisecondsPerPixel = 4;

/// A counter starts again with a new connection.
double growth(std::uint64_t before, std::uint64_t now) {
    return static_cast<double>(now >= before ? now - before : now);
}

Colour colourOfGap(double periods) {
    if (periods < 1.75) return palette::good;
    return periods < 3.5 ? palette::warning : palette::danger;
}

} // namespace

void NetGraph::note(std::span<const SnapshotSample> samples, const SessionStats& stats, Instant now) {
    samples_.insert(samples_.end(), samples.begin(), samples.end());
    while (samples_.size() > graphWidth) samples_.pop_front();
    ++frames_;

    const double seconds = toSeconds(now - countingSince_);
    if (seconds < 1) return;
    const double arrived = growth(counted_.snapshots, stats.snapshots);
    const double missed = growth(counted_.snapshotsMissed, stats.snapshotsMissed);
    const double kilobitsPerByte = 8 / 1000.0 / seconds;
    rates_ = {frames_ / seconds,
              growth(counted_.traffic.bytesReceived, stats.traffic.bytesReceived) * kilobitsPerByte,
              growth(counted_.traffic.bytesSent, stats.traffic.bytesSent) * kilobitsPerByte,
              100 * missed / std::max(1.0, arrived + missed)};
    countingSince_ = now;
    counted_ = stats;
    frames_ = 0;
}

void NetGraph::draw(Canvas& canvas, const SessionView& view) const {
    std::size_t bytes = 0;
    for (const SnapshotSample& sample : samples_) bytes += sample.bytes;
    const double corrected =
        growth(0, view.prediction.correctedTicks) / std::max(1.0, growth(0, view.prediction.ticks));
    const auto lines = std::to_array<std::pair<std::string_view, std::string>>({
        {"Round trip", fmt::format("{:.0f} ms", toMilliseconds(view.stats.roundTrip))},
        {"Loss", fmt::format("{:.0f}%", rates_.lossPercent)},
        {"kbit/s", fmt::format("{:.0f} in · {:.0f} out", rates_.kilobitsIn, rates_.kilobitsOut)},
        {"Snapshot", fmt::format("{} bytes", bytes / std::max<std::size_t>(1, samples_.size()))},
        {"Corrected", fmt::format("{:.1f}%", 100 * corrected)},
        {"Frames", fmt::format("{:.0f} a second", rates_.frames)},
    });

    const int height = static_cast<int>(lines.size()) * lineHeight + graphHeight + 10;
    const Rect box = canvas.bounds().inset(4).cutTop(height).cutLeft(graphWidth + 8);
    canvas.panel(box);
    Rect body = box.inset(4);
    for (const auto& [name, value] : lines) {
        const Rect row = body.cutTop(lineHeight);
        canvas.label(name, row, {palette::dim});
        canvas.label(value, row, {.align = Align::Right});
    }

    const double period = toMilliseconds(tickPeriod) * (view.welcome ? view.welcome->framesPerSnapshot : 1);
    int x = body.right() - static_cast<int>(samples_.size());
    for (const SnapshotSample& sample : samples_) {
        const double gap = toMilliseconds(sample.gap);
        const int bar = static_cast<int>(std::clamp<double>(gap / millisecondsPerPixel, 1, graphHeight));
        canvas.fill({x++, body.bottom() - bar, 1, bar}, colourOfGap(gap / period));
    }
}

} // namespace redoubt
