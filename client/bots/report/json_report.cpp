#include "client/bots/report/report.hpp"
#include "platform/release.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

using Json = nlohmann::ordered_json;

Json number(std::optional<double> value) {
    if (!value) return nullptr;
    if (*value == std::round(*value)) return std::llround(*value);
    return std::round(*value * 1e6) / 1e6;
}

/// A dot in a metric's name is a level of nesting.
Json withFigures(Json object, const Figures& figures) {
    for (const std::string& metric : metricNames()) {
        std::string path = '/' + metric;
        std::ranges::replace(path, '.', '/');
        object[Json::json_pointer{path}] = number(figures[metric]);
    }
    return object;
}

Json describe(const Losses& losses) {
    Json counts = Json::object();
    for (const auto& [cause, entry] : losses.byCause()) counts[std::string{nameOf(cause)}] = entry.count;
    return counts;
}

Json describe(const LoadPlan& plan) {
    return {{"host", plan.server.host},
            {"port", plan.server.port},
            {"count", plan.count},
            {"spectators", plan.spectators},
            {"predict", plan.predicting},
            {"skill", nameOf(plan.skill)},
            {"ramp", number(toSeconds(plan.ramp))},
            {"duration", number(toSeconds(plan.duration))},
            {"churn", number(plan.churn)},
            {"latency", number(toMilliseconds(plan.faults.latency))},
            {"jitter", number(toMilliseconds(plan.faults.jitter))},
            {"loss", number(plan.faults.lossPercent)},
            {"seed", plan.seed}};
}

Json describe(const Judgement& judgement) {
    return {{"verdict", nameOf(judgement.verdict)}, {"causes", judgement.causes}};
}

Json describe(const Capacity& capacity) {
    Json steps = Json::array();
    for (const CapacityStep& step : capacity.steps) {
        Json entry{{"players", step.players}};
        entry.update(describe(step.judgement));
        steps.push_back(withFigures(entry, step.figures));
    }
    return {{"players", capacity.players},
            {"limit", nameOf(capacity.limit)},
            {"explanation", capacity.explanation},
            {"steps", steps}};
}

} // namespace

std::string jsonReport(const LoadPlan& plan, const LoadResult& result) {
    Json report = withFigures(describe(result.judgement), Figures{result.tally});
    report["server"]["name"] = result.serverName;
    report["refused_by_cause"] = describe(result.tally.refused);
    report["dropped_by_cause"] = describe(result.tally.dropped);
    report["interrupted"] = result.interrupted;
    report["release"] = release();
    report["plan"] = describe(plan);

    report["thresholds"] = Json::array();
    for (const ThresholdCheck& check : result.judgement.checks) {
        report["thresholds"].push_back(
            {{"threshold", check.threshold.text()}, {"value", number(check.value)}, {"met", check.met()}});
    }
    if (result.capacity) report["capacity"] = describe(*result.capacity);
    report["timeline"] = Json::array();
    for (const TimelineEntry& entry : result.timeline) {
        report["timeline"].push_back(withFigures({{"time", number(toSeconds(entry.end))}}, entry.figures));
    }
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace redoubt
