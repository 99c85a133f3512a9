// The files of a browser edition, gathered before any is written.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace senet::web {

/// Holds every file that is named after what is in it.
inline constexpr std::string_view hashed_folder = "files/";

/// Its bytes, or a file to copy.
using FileSource = std::variant<std::string, std::filesystem::path>;

class Files {
public:
    /// By their paths in the edition.
    std::map<std::string, FileSource> all;

    /// These return the new file's path.
    std::string add_hashed(std::string bytes, std::string_view extension);
    /// As a script that hands the bytes to the page, which can read nothing else when opened from a disk.
    std::string add_carried(std::string_view bytes);
};

/// Twenty hexadecimal digits.
std::string hash_of(std::string_view bytes);

/// Throws std::runtime_error.
std::string bytes_of(const std::filesystem::path& file);

} // namespace senet::web
