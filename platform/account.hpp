#pragma once

#include "platform/descriptor.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>

// What the user who runs this program has, and may do.

namespace redoubt {

using UserId = unsigned;
using Environment = std::map<std::string, std::string, std::less<>>;

UserId currentUser();

/// Leaves out the variables that are empty.
Environment currentEnvironment();

/// Why no file can be made in `folder`, even after creating it, with path and UID. Changes nothing.
std::optional<std::string> whyUnwritable(const std::filesystem::path& folder);

/// Creates `folder` and keeps other processes that ask the same waiting while the result lives.
/// Throws FileError.
Descriptor lockFolder(const std::filesystem::path& folder);

} // namespace redoubt
