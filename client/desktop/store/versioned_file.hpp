#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace redoubt {

/// A TOML file with a `version`. One list of field() calls both loads and saves it, and keys that this
/// release does not know are kept. Everything throws FileError, naming the file and the cause.
class VersionedFile {
public:
    enum class Purpose : std::uint8_t { Load, Save, Recall };

    /// Reads the file, if there is one. A damaged or newer file throws, and so is never written over.
    VersionedFile(std::filesystem::path path, int version, Purpose purpose);
    ~VersionedFile();

    /// `key` is dotted, such as "sound.volume". In loading, a missing key leaves `value` as it is.
    void field(std::string_view key, int& value, int low, int high);
    void field(std::string_view key, bool& value);
    void field(std::string_view key, std::string& value);

    /// For a value that is saved as its name. `valueOf` gives an empty optional for a name it does not know.
    template <class Value, class NameOf, class ValueOf>
    void namedField(std::string_view key, Value& value, NameOf nameOf, ValueOf valueOf) {
        std::string name{nameOf(value)};
        field(key, name);
        const auto found = valueOf(name);
        if (!found) refuse(key, "has an unknown value");
        value = *found;
    }

    /// `fields` gives the values as this program last knew them. Saving then writes only those that have
    /// changed since, and keeps what another window or an editor has done to the others.
    template <class Fields>
    void recall(Fields fields) {
        const Purpose purpose = std::exchange(purpose_, Purpose::Recall);
        fields();
        purpose_ = purpose;
    }

    /// Atomically, making its folder if need be.
    void save() const;

private:
    struct Content;

    template <class Value>
    void exchange(std::string_view key, Value& value, std::string_view complaint);
    [[noreturn]] void refuse(std::string_view key, std::string_view complaint) const;

    std::filesystem::path path_;
    Purpose purpose_ = Purpose::Load; ///< At first, to read the version.
    std::unique_ptr<Content> content_;
};

} // namespace redoubt
