#include "shared/level/format.hpp"

#include "shared/level/blocks.hpp"
#include "shared/level/legend.hpp"
#include "shared/level/source.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

namespace redoubt {
namespace {

using Lines = std::span<const SourceLine>;

std::vector<SourceLine> splitLines(std::string_view text, std::string_view origin) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    std::vector<SourceLine> lines;
    while (true) {
        const auto end = text.find_first_of("\r\n");
        lines.push_back({origin, static_cast<int>(lines.size()) + 1, text.substr(0, end)});
        if (end == std::string_view::npos) return lines;
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
}

bool isBlank(const SourceLine& line) {
    return withoutBlanks(line.text).empty();
}

struct Sections {
    Lines header;
    Lines grid;
    bool digits{};
};

Sections sectionsOf(Lines lines) {
    while (!lines.empty() && isBlank(lines.back())) lines = lines.first(lines.size() - 1);
    const auto isRow = [](const SourceLine& line) {
        return !isBlank(line) && line.text.find(':') == std::string_view::npos;
    };
    auto start = std::ranges::find_if(lines, isRow);
    const char first = start == lines.end() ? '\0' : withoutBlanks(start->text).front();
    const bool digits = first >= '0' && first <= '9';
    if (digits) {
        // Here a line of spaces is a row, and only empty lines before the grid are passed over.
        while (start != lines.begin() && isBlank(*(start - 1))) --start;
        while (start->text.empty()) ++start;
    }
    return {{lines.begin(), start}, {start, lines.end()}, digits};
}

void refuseOversize(const SourceLine& line, std::string_view row, std::size_t index, std::size_t limit) {
    const auto cause = [](std::string_view how) {
        return fmt::format("the field is {} than the limit of {} blocks ({} tiles)", how, maxFieldBlocks,
                           maxFieldTiles);
    };
    if (index >= limit) line.fail(row, cause("taller"));
    if (row.size() > limit) line.fail(row.substr(limit), cause("wider"));
}

/// Leading spaces are blocks, so only the end is trimmed.
std::string_view digitsOf(const SourceLine& line) {
    return line.text.substr(0, line.text.find_last_not_of(" \t") + 1);
}

Terrain parseDigits(Lines grid) {
    int columns = classicFieldBlocks;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        const std::string_view digits = digitsOf(grid[row]);
        if (const auto bad = digits.find_first_not_of(" 0123456"); bad != std::string_view::npos) {
            grid[row].fail(digits.substr(bad),
                           fmt::format("unknown {}; a digit file has only 0 to 6 and spaces",
                                       describeCharacter(digits.substr(bad))));
        }
        refuseOversize(grid[row], digits, row, maxFieldBlocks);
        columns = std::max(columns, static_cast<int>(digits.size()));
    }

    const int rows = static_cast<int>(grid.size());
    Terrain terrain{columns * tilesPerBlock, std::max(rows, classicFieldBlocks) * tilesPerBlock};
    for (int row = 0; row < rows; ++row) {
        Cell corner{0, row * tilesPerBlock};
        for (const char digit : digitsOf(grid[row])) {
            if (digit != ' ') fillBlock(terrain, corner, digitLegend[digit - '0']);
            corner.column += tilesPerBlock;
        }
    }

    wallIn(terrain, classicBase(terrain));
    for (const Cell spawn : classicSpawns(terrain, classicBase(terrain)))
        fillBlock(terrain, spawn, Material::Empty);
    for (const Cell entry : classicEntries(terrain)) fillBlock(terrain, entry, Material::Empty);
    return terrain;
}

const MarkerSign* signFor(char letter) {
    const auto* sign = std::ranges::find(markerLegend, letter, &MarkerSign::letter);
    return sign == markerLegend.end() ? nullptr : sign;
}

/// The rows of a tile grid, once they are known to be a rectangle of known characters within the limits.
std::vector<std::string> checkedRows(Lines grid) {
    std::vector<std::string> rows;
    for (const SourceLine& line : grid) {
        const std::string_view row = withoutBlanks(line.text);
        if (row.empty()) line.fail(row, "an empty line inside the grid");
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (tileLegend.find(row[column]) != std::string_view::npos || signFor(row[column]) != nullptr)
                continue;
            line.fail(row.substr(column),
                      fmt::format("unknown {}; expected a tile (. # @ % ~ -) or a marker (P E S s B b F f)",
                                  describeCharacter(row.substr(column))));
        }
        refuseOversize(line, row, rows.size(), maxFieldTiles);
        if (!rows.empty() && row.size() != rows.front().size()) {
            line.fail(
                row.substr(std::min(row.size(), rows.front().size())),
                fmt::format("this row has {} tiles, but the first has {}", row.size(), rows.front().size()));
        }
        rows.emplace_back(row);
    }
    if (rows.size() < tilesPerBlock || rows.front().size() < tilesPerBlock) {
        grid.front().fail(grid.front().text, "the field is smaller than a tank, which is 2x2 tiles");
    }
    return rows;
}

void parseTiles(Lines grid, Level& level) {
    std::vector<std::string> rows = checkedRows(grid);
    level.terrain = Terrain{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const auto takeMarker = [&](const MarkerSign& sign, Cell corner) {
        for (const Cell cell : tilesOfBlock(corner)) {
            if (!level.terrain.contains(cell) || rows[cell.row][cell.column] != sign.letter) {
                const SourceLine& line = grid[corner.row];
                line.fail(withoutBlanks(line.text).substr(corner.column),
                          fmt::format("this {} is incomplete; a marker is 2x2 tiles of '{}'", sign.name,
                                      sign.letter));
            }
            rows[cell.row][cell.column] = tileLegend.front();
        }
        level.markers.push_back({sign.kind, sign.team, corner});
    };
    for (int row = 0; row < level.terrain.rows(); ++row) {
        for (int column = 0; column < level.terrain.columns(); ++column) {
            const char character = rows[row][column];
            if (const auto material = tileLegend.find(character); material != std::string_view::npos) {
                level.terrain.set({column, row}, Tile{static_cast<Material>(material)});
            } else {
                takeMarker(*signFor(character), {column, row});
            }
        }
    }
}

} // namespace

Level parseLevel(std::string_view text, std::string_view origin) {
    if (text.size() > maxLevelBytes) {
        SourceLine{origin, 1, text}.fail(text, fmt::format("a level has at most {} bytes", maxLevelBytes));
    }
    const std::vector lines = splitLines(text, origin);
    const Sections sections = sectionsOf(lines);
    Level level;
    parseHeader(sections.header, level);
    if (sections.grid.empty()) lines.back().fail(lines.back().text, "the level has no grid");
    if (sections.digits) {
        level.terrain = parseDigits(sections.grid);
    } else {
        parseTiles(sections.grid, level);
    }
    return level;
}

bool isDigitFile(std::string_view text) {
    const std::vector lines = splitLines(text, {});
    return sectionsOf(lines).digits;
}

std::string locateTile(std::string_view text, std::string_view origin, Cell tile) {
    const std::vector lines = splitLines(text, origin);
    const Sections sections = sectionsOf(lines);
    const int firstLine = sections.grid.front().number;
    if (sections.digits) {
        return fmt::format("{}:{}:{}", origin, firstLine + tile.row / tilesPerBlock,
                           1 + tile.column / tilesPerBlock);
    }
    const auto indent = sections.grid[tile.row].text.find_first_not_of(" \t");
    return fmt::format("{}:{}:{}", origin, firstLine + tile.row, 1 + indent + tile.column);
}

std::string formatLevel(const Level& level) {
    const Terrain& terrain = level.terrain;
    std::string grid;
    for (int row = 0; row < terrain.rows(); ++row) {
        for (int column = 0; column < terrain.columns(); ++column) {
            grid += tileLegend[static_cast<std::size_t>(terrain.at({column, row}).material())];
        }
        grid += '\n';
    }
    for (const Marker& marker : level.markers) {
        const char letter = signOf(marker.kind, marker.team).letter;
        for (const Cell cell : tilesOfBlock(marker.corner)) {
            if (terrain.contains(cell)) grid[cell.row * (terrain.columns() + 1) + cell.column] = letter;
        }
    }
    return formatHeader(level) + grid;
}

} // namespace redoubt
