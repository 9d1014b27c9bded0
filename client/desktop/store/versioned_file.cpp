#include "client/desktop/store/versioned_file.hpp"

#include "platform/files.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <limits>
#include <sstream>

namespace redoubt {
namespace {

constexpr std::size_t maxFileBytes = std::size_t{64} * 1024;
constexpr std::string_view kept = "It is kept as it is, and nothing is saved to it";

} // namespace

struct VersionedFile::Content {
    toml::table table;
    toml::table recalled; ///< By whole dotted key.
};

VersionedFile::VersionedFile(std::filesystem::path path, int version, Purpose purpose)
    : path_(std::move(path)), content_(std::make_unique<Content>()) {
    std::error_code ignored;
    try {
        if (std::filesystem::exists(path_, ignored))
            content_->table = toml::parse(readFile(path_, maxFileBytes));
    } catch (const toml::parse_error& error) {
        refuse(fmt::format("line {}:", error.source().begin.line), error.description());
    }

    int found = version;
    field("version", found, 1, std::numeric_limits<int>::max());
    if (found > version)
        throw FileError{fmt::format("{} is from a newer release. {}.", path_.string(), kept)};
    content_->table.insert_or_assign("version", version);
    purpose_ = purpose;
}

VersionedFile::~VersionedFile() = default;

template <class Value>
void VersionedFile::exchange(std::string_view key, Value& value, std::string_view complaint) {
    toml::table* table = &content_->table;
    std::string_view rest = key;
    for (std::size_t dot = rest.find('.'); dot != std::string_view::npos; dot = rest.find('.')) {
        table = table->emplace<toml::table>(rest.substr(0, dot)).first->second.as_table();
        rest.remove_prefix(dot + 1);
        if (table == nullptr) refuse(key.substr(0, key.size() - rest.size() - 1), "must be a table");
    }

    if (purpose_ == Purpose::Recall) {
        content_->recalled.insert_or_assign(key, value);
    } else if (purpose_ == Purpose::Save) {
        const toml::node* recalled = content_->recalled.get(key);
        const bool changed = recalled == nullptr || recalled->value_exact<Value>() != value;
        if (changed || !table->contains(rest)) table->insert_or_assign(rest, value);
    } else if (const toml::node* node = table->get(rest)) {
        const std::optional<Value> found = node->value_exact<Value>();
        if (!found) refuse(key, complaint);
        value = *found;
    }
}

void VersionedFile::field(std::string_view key, int& value, int low, int high) {
    const std::string complaint = fmt::format("must be a number from {} to {}", low, high);
    std::int64_t wide = value;
    exchange(key, wide, complaint);
    if (wide < low || wide > high) refuse(key, complaint);
    value = static_cast<int>(wide);
}

void VersionedFile::field(std::string_view key, bool& value) {
    exchange(key, value, "must be true or false");
}

void VersionedFile::field(std::string_view key, std::string& value) {
    exchange(key, value, "must be text in quotes");
}

void VersionedFile::save() const {
    std::ostringstream text;
    text << toml::toml_formatter{content_->table, toml::format_flags::allow_unicode_strings} << '\n';
    std::error_code ignored; // Writing names the cause.
    std::filesystem::create_directories(path_.parent_path(), ignored);
    writeFileAtomically(path_, text.str());
}

void VersionedFile::refuse(std::string_view key, std::string_view complaint) const {
    throw FileError{fmt::format("{} is damaged ({} {}). {} until you mend or remove it.", path_.string(), key,
                                complaint, kept)};
}

} // namespace redoubt
