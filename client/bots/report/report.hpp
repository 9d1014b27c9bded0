#pragma once

#include "client/bots/result.hpp"

namespace redoubt {

/// One second of a running test, on one line of under 80 columns.
std::string progressLine(const TimelineEntry& second, const Tally& total);

std::string textReport(const LoadPlan& plan, const LoadResult& result);
std::string jsonReport(const LoadPlan& plan, const LoadResult& result);
/// One page with plots, which loads nothing and runs no script.
std::string htmlReport(const LoadPlan& plan, const LoadResult& result);

// Wording that the text and the page share.

/// Such as "16 bots against 127.0.0.1:7350 for 30 s".
std::string describeTest(const LoadPlan& plan, const LoadResult& result);

struct SummaryRow {
    std::string_view label;
    std::string text;
};
std::vector<SummaryRow> summaryRows(const Tally& tally);

} // namespace redoubt
