#pragma once

#include "shared/level/glyph.hpp"
#include "shared/level/level.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

namespace redoubt {

/// Where endless stages get their characters: the built-in Unifont, or a user's HZK16 file.
class StageFont {
public:
    StageFont() = default;

    /// Throws FileError.
    explicit StageFont(const std::filesystem::path& hzk16);

    /// The co-op stage that draws `character`. Throws LevelError if the font has no dots for it.
    Level stageOf(char32_t character, std::uint64_t seed) const;

    /// The character of an endless stage, counted from 0: 引路蜂软件, then Chinese characters by seed.
    char32_t characterAt(std::uint64_t index, std::uint64_t seed) const;

private:
    std::optional<Glyph> glyphOf(char32_t character) const;

    std::vector<std::pair<char32_t, Glyph>> loaded_; ///< Sorted. Empty for Unifont.
};

} // namespace redoubt
