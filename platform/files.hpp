#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace redoubt {

/// Its message names the path and the cause.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileStream = std::unique_ptr<std::FILE, CloseFile>;

/// Throws FileError, also for a file of more than `maxBytes`, which is not read to its end.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Leaves either the old content or the new, whenever the program or the machine stops. Throws FileError.
void writeFileAtomically(const std::filesystem::path& path, std::string_view content);

} // namespace redoubt
