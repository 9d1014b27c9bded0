#include "client/bots/report/plot.hpp"
#include "client/bots/report/report.hpp"
#include "platform/release.hpp"
#include "shared/embedded_file.hpp"

#include <fmt/core.h>

namespace redoubt {

std::span<const EmbeddedFile> reportFiles();

namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char character : text) {
        const bool special = std::string_view{"<>&\"'"}.find(character) != std::string_view::npos;
        html += special ? fmt::format("&#{};", static_cast<int>(character)) : std::string(1, character);
    }
    return html;
}

std::string badge(std::string_view kind, std::string_view text) {
    return fmt::format(R"(<span class="badge {}">{}</span>)", kind, text);
}

std::string heading(const LoadPlan& plan, const LoadResult& result) {
    const std::string_view verdict = nameOf(result.judgement.verdict);
    std::string html = fmt::format("<h1>Load test {}</h1>\n<p class=\"about\">{}</p>\n",
                                   badge(verdict, verdict), escaped(describeTest(plan, result)));
    std::vector<std::string> notes = result.judgement.causes;
    if (result.capacity && notes.empty()) notes.push_back(result.capacity->explanation);
    for (const std::string& note : notes)
        html += fmt::format("<p class=\"note {}\">{}</p>\n", verdict, escaped(note));
    return html;
}

std::string tiles(const LoadResult& result) {
    const Figures figures{result.tally};
    const auto tile = [](std::string_view label, std::string_view value, std::string_view unit) {
        return fmt::format("<div>{}<b>{} <small>{}</small></b></div>\n", label, value, unit);
    };
    return "<section class=\"tiles\">\n" +
           (result.capacity ? tile("Holds", figureText(result.capacity->players), "players")
                            : tile("Joined", figures.text("joined"), "bots")) +
           tile("Input latency, p99", figures.text("input_latency_ms.p99"), "ms") +
           tile("Snapshot gap, p99", figures.text("snapshot_gap_ms.p99"), "ms") +
           tile("Server tick, p99", figures.text("server.tick_ms.p99"), "ms") +
           tile("Down, per player", figures.text("bytes_per_player_second.down"), "bytes/s") + "</section>\n";
}

std::string tables(const LoadResult& result) {
    std::string html = "<section class=\"pair\">\n<div><h2>Summary</h2><table>\n";
    for (const SummaryRow& row : summaryRows(result.tally)) {
        html += fmt::format("<tr><th>{}<td>{}\n", row.label, escaped(row.text));
    }
    html += "</table></div>\n<div><h2>Thresholds</h2><table>\n";
    for (const ThresholdCheck& check : result.judgement.checks) {
        html += fmt::format("<tr><td><code>{}</code><td>{}<td>{}\n", escaped(check.threshold.text()),
                            figureText(check.value),
                            check.met() ? badge("pass", "met") : badge("fail", "missed"));
    }
    return html + "</table></div>\n</section>\n";
}

std::string steps(const Capacity& capacity) {
    std::string html = "<section><div><h2>Steps of the search</h2><table>\n"
                       "<tr><th>Players<th>Verdict<th>Server tick, p99<th>Input latency, p99<th>Cause\n";
    for (const auto& [players, judgement, figures] : capacity.steps) {
        const std::string_view verdict = nameOf(judgement.verdict);
        html += fmt::format("<tr><td>{}<td>{}<td>{} ms<td>{} ms<td>{}\n", players, badge(verdict, verdict),
                            figures.text("server.tick_ms.p99"), figures.text("input_latency_ms.p99"),
                            judgement.causes.empty() ? "" : escaped(judgement.causes.front()));
    }
    return html + "</table></div></section>\n";
}

std::string plots(std::span<const TimelineEntry> timeline) {
    const std::vector<Plot> all{
        {"Bots",
         "",
         {{"connected", "connected"}, {"joins", "joined"}, {"refusals", "refused"}, {"drops", "dropped"}}},
        {"Input latency",
         "ms",
         {{"p50", "input_latency_ms.p50"}, {"p99", "input_latency_ms.p99"}, {"max", "input_latency_ms.max"}}},
        {"Snapshot gap",
         "ms",
         {{"p50", "snapshot_gap_ms.p50"}, {"p99", "snapshot_gap_ms.p99"}, {"max", "snapshot_gap_ms.max"}}},
        {"Server tick",
         "ms",
         {{"p50", "server.tick_ms.p50"},
          {"p99", "server.tick_ms.p99"},
          {"late by, p99", "server.tick_lateness_ms.p99"}}},
        {"Traffic per player",
         "bytes/s",
         {{"down", "bytes_per_player_second.down"}, {"up", "bytes_per_player_second.up"}}},
        {"Play", "a second", {{"shots", "shots"}, {"kills", "kills"}}},
        {"Corrections and overruns",
         "% of ticks",
         {{"own tank corrected", "correction_rate", 100}, {"server overran", "server.overrun_rate", 100}}},
        {"The tester itself",
         "%",
         {{"of a core", "tester.cpu_share", 100}, {"behind", "tester.behind_share", 100}}},
    };
    std::string html = "<section class=\"pair\">\n";
    for (const Plot& plot : all) html += drawPlot(plot, timeline);
    return html + "</section>\n";
}

} // namespace

std::string htmlReport(const LoadPlan& plan, const LoadResult& result) {
    const std::string body = heading(plan, result) + tiles(result) + tables(result) +
                             (result.capacity ? steps(*result.capacity) : "") + plots(result.timeline) +
                             fmt::format("<footer>redoubt-bots {}, seed {}</footer>\n", release(), plan.seed);
    std::string page{reportFiles().front().content};
    return page.insert(page.find("</main>"), body);
}

} // namespace redoubt
