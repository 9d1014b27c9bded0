#include "levels/level_file.hpp"

#include "levels/encoding.hpp"
#include "platform/files.hpp"
#include "shared/level/format.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoubt {
namespace {

constexpr std::size_t maxFilesInFolder = 1000;
constexpr int longestFileName = 255;

std::string readLevelText(const std::filesystem::path& file) {
    // Twice the limit, because UTF-16 takes twice the room.
    std::string bytes = readFile(file, 2 * maxLevelBytes);
    if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return bytes;
    const std::optional text = decodeToUtf8(bytes, "UTF-16");
    if (!text) throw LevelError{fmt::format("{}:1:1: the file begins as UTF-16 but is not", file.string())};
    return *text;
}

std::string foldedName(const std::filesystem::path& file) {
    return comparisonKey(visibleText(file.filename().string(), longestFileName));
}

bool isClutter(const std::filesystem::path& file) {
    constexpr std::array starts{".",       "#",       "readme",    "license",
                                "licence", "copying", "thumbs.db", "desktop.ini"};
    constexpr std::array ends{"~", ".bak", ".draft", ".md"};
    const std::string name = foldedName(file);
    return std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](const char* end) { return name.ends_with(end); });
}

/// Sorts as people do: whatever the case, and with numbers by their value.
std::string naturalKey(const std::filesystem::path& file) {
    constexpr std::string_view digits = "0123456789";
    std::string key = foldedName(file);
    for (auto start = key.find_first_of(digits); start != std::string::npos;) {
        const auto length = std::min(key.find_first_not_of(digits, start), key.size()) - start;
        const auto padding = std::max<std::size_t>(length, 20) - length;
        key.insert(start, padding, '0');
        start = key.find_first_of(digits, start + padding + length);
    }
    return key;
}

} // namespace

LevelFile::LevelFile(const std::filesystem::path& file)
    : path(file), text(readLevelText(file)), level(parseLevel(text, file.string())) {}

std::string LevelFile::describe(const Problem& problem) const {
    return fmt::format("{}: {} ({})", locateTile(text, path.string(), problem.corner), problem.cause,
                       nameOf(problem.mode));
}

std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<std::pair<std::string, std::filesystem::path>> sorted;
    for (const auto& entry : std::filesystem::directory_iterator{folder, error}) {
        std::error_code ignored;
        if (!entry.is_regular_file(ignored) || isClutter(entry.path())) continue;
        if (sorted.size() == maxFilesInFolder) {
            throw FileError{
                fmt::format("{} holds more than the limit of {} levels", folder.string(), maxFilesInFolder)};
        }
        sorted.emplace_back(naturalKey(entry.path()), entry.path());
    }
    if (error) throw FileError{fmt::format("cannot read {}: {}", folder.string(), error.message())};

    std::ranges::sort(sorted);
    std::vector<std::filesystem::path> files;
    files.reserve(sorted.size());
    for (const auto& [key, file] : sorted) files.push_back(file);
    return files;
}

} // namespace redoubt
