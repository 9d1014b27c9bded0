#pragma once

#include "platform/descriptor.hpp"

#include <filesystem>
#include <memory>
#include <string_view>

namespace redoubt {

/// A file that one holder has at a time, among all processes. The system frees it when its holder dies.
class LockedFile {
public:
    /// Null if another holds the file, or if it is gone.
    static std::unique_ptr<LockedFile> claim(const std::filesystem::path& path);
    /// A new file that only this user can read, named `prefix` and six random characters. Throws FileError.
    static std::unique_ptr<LockedFile> create(const std::filesystem::path& prefix, std::string_view content);

    LockedFile(Descriptor file, std::filesystem::path path)
        : file_(std::move(file)), path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }

private:
    Descriptor file_;
    std::filesystem::path path_;
};

} // namespace redoubt
