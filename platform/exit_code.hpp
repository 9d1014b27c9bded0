#pragma once

namespace redoubt {

inline constexpr int exitSuccess = 0;
inline constexpr int exitFailure = 1;
inline constexpr int exitBadUsage = 2; ///< Also a bad file.
inline constexpr int exitInvalidLoadTest = 3;

} // namespace redoubt
